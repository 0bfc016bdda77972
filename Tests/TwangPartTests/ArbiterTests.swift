import Testing
import Twang
import TwangCheck
import TwangRuntime
import TwangTesting

/// A part that slides within its limits, holds others like it, and writes down every drag step that it gets.
private struct Slider: Part {
  enum Claim {
    case none, everything
    case axis(Drag.Axis, limits: ClosedRange<Double>, goesFirst: Bool)
  }

  var claim: Claim = .none
  var children: [Slider] = []
  var frames: [Rect] = []
  private(set) var steps: [Drag] = []

  var travel: Point { steps.last?.translation ?? .zero }
  var all: [Slider] { [self] + children.flatMap(\.all) }

  var isAtALimit: Bool {
    guard case .axis(let axis, let limits, _) = claim else { return false }
    let used = axis == .horizontal ? travel.x : travel.y
    return min(abs(used - limits.lowerBound), abs(used - limits.upperBound)) < 1e-6
  }

  var dragClaim: DragClaim? {
    switch claim {
    case .none: return nil
    case .everything: return .everything
    case .axis(let axis, let limits, let goesFirst):
      let held = steps.last?.isOver == false ? travel : .zero
      let used = (axis == .horizontal ? held.x : held.y).clamped(to: limits)
      let room = limits.lowerBound - used...limits.upperBound - used
      return DragClaim(axis, room: room, firstRoom: goesFirst ? room : 0...0)
    }
  }

  mutating func list(members: inout Members) {
    for index in children.indices { members.add(&children[index], in: frames.isEmpty ? nil : frames[index]) }
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    if case .drag(let drag) = event { steps.append(drag) }
  }

  static func random(depth: Int, using random: inout SeededRandom) -> Slider {
    let limits = -random.pick([0, 40, 300, .infinity])...random.pick([0, 40, 300, Double.infinity])
    let along = Claim.axis(
      random.pick([.horizontal, .vertical]), limits: limits, goesFirst: random.whole(below: 4) == 0)
    var slider = Slider(claim: random.pick([.none, .everything, along, along, along, along]))
    for _ in 0..<(depth == 0 ? 0 : random.pick([1, 1, 2])) {
      slider.children.append(.random(depth: depth - 1, using: &random))
      slider.frames.append(Rect(x: random.pick([0, 30]), y: random.pick([0, 30, 200]), width: 400, height: 600))
    }
    return slider
  }
}

@Suite struct ArbiterTests {
  @Test(arguments: [DragClaim(.horizontal), .everything], [DragClaim(.horizontal), .everything])
  func aPreferredAreaWinsOverAnyInnerClaim(outer: DragClaim, inner: DragClaim) {
    struct Frame: Part {
      let dragClaim: DragClaim?
      var content: Probe
      var travel: Point = .zero

      mutating func list(members: inout Members) { members.add(&content) }

      mutating func handle(_ event: Event, in context: inout Context) {
        if case .drag(let drag) = event { travel = drag.translation }
      }
    }
    var driver = drive(Frame(dragClaim: outer.preferred(in: Rect(Size(20, 600))), content: Probe(dragClaim: inner)))
    for (start, isOuters) in [(10.0, true), (30, false)] {
      driver.drag(from: Point(start, 100), by: Point(200, 0))
      #expect(driver.part.travel.x == (isOuters ? 200 : 0))
      #expect(driver.part.content.drags.last?.translation.x == (isOuters ? 0 : 200))
    }
  }

  @Test(arguments: 0..<300)
  func inAnyNestingOnePartMovesAtATimeAndEveryDragEnds(seed: Int) {
    var random = SeededRandom(seed: seed)
    var driver = drive(Slider.random(depth: 1 + seed % 4, using: &random))
    for _ in 0..<4 {
      var finger = Point(random.number(0...400), random.number(0...600))
      driver.send(.down(finger))
      let start = finger
      var isDecided = false
      for _ in 0..<random.whole(below: 12) {
        let before = driver.part.all.map(\.steps.count)
        let travels = driver.part.all.map(\.travel)
        isDecided = isDecided || (finger - start).length > 16
        let step = Point(turns: random.pick([0, 0.25, 0.5, 0.75]) + 0.02, length: random.pick([0.001, 3, 30, 200]))
        finger = finger + step
        driver.wait(0.01)
        driver.send(.move(finger))
        let live = driver.part.all.enumerated().filter { $1.steps.count > before[$0] && $1.steps.last?.isOver == false }
        guard isDecided, let axis = live.first?.element.steps.last?.axis else { continue }
        // A step that crosses a hand-over is cut up, so the shares go one way and add up to the step, and each
        // part has run out of room before the next one moves.
        let along: (Point) -> Double = axis == .horizontal ? \.x : \.y
        let shares = live.map { along($1.travel - travels[$0]) }
        #expect(abs(shares.reduce(0, +) - along(step)) < 1e-6)
        #expect(shares.allSatisfy { $0 * along(step) >= -1e-9 })
        #expect(zip(live, shares).count { abs($1) > 1e-8 && !$0.element.isAtALimit } <= 1)
      }
      // A press with no release before it stands for a lost one.
      if random.whole(below: 4) > 0 { driver.send(random.pick([.up, .up, .cancel])) }
    }
    driver.send(.up)
    driver.settle()
    #expect(driver.part.steps.count >= 8)
    for slider in driver.part.all {
      let letters = slider.steps.map { $0.phase == .began ? "b" : $0.isOver ? "e" : "m" }.joined()
      #expect(letters.wholeMatch(of: /(bm*e)*/) != nil, "\(letters)")
    }
  }

  @Test func theRestOfADragGoesOutwardAndComesBack() {
    let inner = Slider(claim: .axis(.vertical, limits: 0...40, goesFirst: false))
    var driver = drive(Slider(claim: .axis(.vertical, limits: 0...500, goesFirst: false), children: [inner]))
    driver.press(at: Point(100, 100))
    driver.move(by: Point(0, 100))
    #expect(driver.part.all.map(\.travel.y) == [60, 40])
    driver.move(by: Point(0, -70))
    #expect(driver.part.all.map(\.travel.y) == [30, 0])
    #expect(driver.part.all.allSatisfy { !$0.steps.contains(where: \.isOver) }, "a hand-over is no release")
    driver.send(.up)
    #expect(driver.part.all.map { $0.steps.last?.velocity.y.rounded() } == [-350, 0])
  }

  @Test func thePartOfTheOtherAxisIsCancelledUnmoved() {
    let inner = Slider(claim: .axis(.vertical, limits: -500...500, goesFirst: false))
    var driver = drive(Slider(claim: .axis(.horizontal, limits: -500...500, goesFirst: false), children: [inner]))
    driver.drag(from: Point(100, 100), by: Point(80, 20))
    #expect(driver.part.travel == Point(80, 20))
    #expect(driver.part.children[0].steps.map(\.phase) == [.began, .cancelled])
    #expect(driver.part.children[0].travel == .zero)
  }

  @Test func aListScrollsToItsTopBeforeTheWaveStretches() throws {
    var driver = drive(WaveHeader(content: numbers(0..<100)))
    driver.drag(from: Point(100, 400), by: Point(0, -100))
    #expect(driver.y(of: "2") == 50)
    driver.press(at: Point(100, 100))
    driver.move(by: Point(0, 160))
    #expect(driver.y(of: "0") == 110)
    #expect(driver.part.content.scroller.offset == 0)
    driver.move(by: Point(0, -110))
    #expect(driver.y(of: "1") == 50)
  }

  @Test func aWheelTurnsTheListUnderThePointer() {
    struct Pair: Part {
      var left: List<Int> = numbers(0..<100)
      var right: List<Int> = numbers(0..<100)

      mutating func list(members: inout Members) {
        members.add(&left, in: Rect(x: 0, y: 0, width: 200, height: 600))
        members.add(&right, in: Rect(x: 200, y: 0, width: 200, height: 600))
      }
    }
    var driver = drive(Pair())
    driver.send(.move(Point(300, 50)), .wheel(Point(0, 64)), .move(Point(50, 50)), .wheel(Point(0, 128)))
    driver.wait(1)
    #expect([driver.part.left.scroller.offset, driver.part.right.scroller.offset] == [128, 64])
  }

  @Test func theMenuTakesAnyTwoPartsAndOpensFromCode() {
    var driver = drive(SideMenu(menu: numbers(500..<600), content: numbers(0..<100)))
    driver.update { $0.open(in: $1) }
    driver.wait(1)
    driver.drag(from: Point(100, 400), by: Point(0, -100))
    #expect([driver.part.menu.scroller.offset, driver.part.content.scroller.offset] == [100, 0])
    driver.send(.down(Point(100, 60)), .up)
    driver.update { $0.close(in: $1) }
    driver.wait(1)
    #expect(driver.reports.map { "\($0)".prefix(4) } == ["open", "menu", "clos"])
    #expect(driver.part.menu.selection == 3)
    #expect(driver.y(of: "503") == nil)
    #expect(driver.isAtRest)
  }
}
