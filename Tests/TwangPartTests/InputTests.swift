import Testing
import TwangKit
import TwangRuntime
import TwangTesting

/// It reports each input that it gets but the moves of a drag.
private struct Listener: Part {
  typealias Report = String

  let name: String
  var wantedInputs: InputKinds = []
  var cursor: CursorShape?

  mutating func handle(_ event: Event, in context: inout Context) {
    let words: String? =
      switch event {
      case .hover(let point): point.map { "hover \(Int($0.x))" } ?? "left"
      case .longPress(let point): "long \(Int(point.x)) at \(context.time)"
      case .pinch(let pinch): "pinch \(pinch.phase) \(Int(pinch.location.x)) \(pinch.scale)"
      case .drag(let drag) where drag.isOver: "drag \(drag.phase) \(Int(drag.translation.x))"
      case .tap: "tap"
      default: nil
      }
    if let words { report("\(name) \(words)", in: &context) }
  }
}

/// Two listeners side by side, 200 wide each, under a parent that takes sideways drags. A key swaps them.
private struct Pair: Part {
  typealias Report = String

  var asking = Listener(name: "a", wantedInputs: [.hover, .longPress, .pinch], cursor: .pointingHand)
  var deaf = Listener(name: "d")
  var askingX: Double = 200

  var dragClaim: DragClaim? { DragClaim(.horizontal) }

  mutating func list(members: inout Members) {
    let left = members.add(&deaf, in: Rect(x: 200 - askingX, y: 0, width: 200, height: 600))
    let right = members.add(&asking, in: Rect(x: askingX, y: 0, width: 200, height: 600))
    for news in left + right { report(news, in: &members.context) }
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    if case .key = event { askingX = 200 - askingX }
  }
}

@Suite struct InputTests {
  /// What is heard of the inputs, a quarter of a second apart.
  private func heard(_ inputs: Input...) -> [String] {
    var driver = drive(Pair())
    for input in inputs {
      driver.send(input)
      driver.wait(0.25)
    }
    return driver.reports
  }

  @Test func hoverEntersMovesAndLeaves() {
    let moves = heard(.hover(Point(50, 9)), .hover(Point(250, 9)), .hover(Point(260, 9)), .hover(Point(50, 9)))
    #expect(moves == ["a hover 50", "a hover 60", "a left"])
    #expect(heard(.hover(Point(250, 9)), .leave, .leave) == ["a hover 50", "a left"])
  }

  @Test func aPartThatMovesUnderAStillPointerIsHovered() {
    #expect(heard(.hover(Point(50, 9)), .key("a"), .key("a")) == ["a hover 50", "a left"])
  }

  @Test func theCursorIsThatOfThePartUnderThePointerAndStaysThroughADrag() {
    var driver = drive(Pair())
    let inputs: [Input] = [
      .hover(Point(50, 9)), .hover(Point(250, 9)), .down(Point(250, 9)), .move(Point(50, 9)), .up, .hover(Point(50, 9)),
    ]
    let cursors = inputs.map { input in
      driver.send(input)
      return driver.partHost.hostRequests.cursor
    }
    #expect(cursors == [nil, .pointingHand, .pointingHand, .pointingHand, .pointingHand, nil])
  }

  @Test func aLongPressComesAtItsTimeKeepsTheDragAndIsNoTap() {
    let press = Input.down(Point(250, 9))
    #expect(heard(press, .move(Point(252, 9)), .up) == ["a long 50 at 0.5", "a drag ended 2"])
    #expect(heard(press, .move(Point(252, 9)), .move(Point(100, 9)), .up) == ["a long 50 at 0.5", "a drag ended -150"])
    #expect(heard(press, .up) == ["a drag ended 0", "a tap"])
    #expect(heard(press, .move(Point(300, 9)), .move(Point(301, 9)), .up) == ["a drag cancelled 0"])
    #expect(heard(.down(Point(50, 9)), .move(Point(51, 9)), .move(Point(52, 9)), .up) == ["d drag ended 0", "d tap"])
    var driver = drive(Pair())
    driver.send(.longPress(Point(250, 9)))
    #expect(driver.reports == ["a long 50 at 0.0"])
  }

  @Test func fingersThatRestOnATouchpadAreNoLongPress() {
    #expect(heard(.move(Point(250, 9)), .scroll(.zero), .scroll(.zero), .scroll(.zero)) == ["a hover 50"])
  }

  @Test func aPinchCancelsTheDragOnlyIfAPartTakesIt() {
    let taken = heard(
      .down(Point(250, 9)), .pinch(Point(260, 9), scale: 1), .pinch(Point(90, 9), scale: 2), .pinchEnd, .up)
    #expect(
      taken == ["a drag cancelled 0", "a pinch began 60 1.0", "a pinch moved -110 2.0", "a pinch ended -110 2.0"])
    var driver = drive(Pair())
    driver.send(.down(Point(50, 9)), .pinch(Point(60, 9), scale: 2), .pinchEnd, .up)
    #expect(driver.reports == ["d drag ended 0", "d tap"])
    for signalWatcher in [Input.cancel, .down(Point(50, 9)), .scroll(.zero)] {
      let steps = heard(.pinch(Point(260, 9), scale: 1), signalWatcher, .pinchEnd)
      #expect(steps == ["a pinch began 60 1.0", "a pinch cancelled 60 1.0"])
    }
  }

  @Test func aTreeThatAsksForNothingWishesForNothing() {
    var driver = drive(Listener(name: "d"))
    driver.send(.hover(Point(9, 9)), .down(Point(9, 9)))
    #expect(driver.partHost.hostRequests.inputs == [])
    #expect(driver.partHost.dueTime == nil)
    #expect(driver.reports == [])
  }
}
