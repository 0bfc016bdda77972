import Testing
import Twang
import TwangTesting

/// Spots that depend on moving values, and items that ride on others.
struct SpotTests {
  /// Three items at multiples of a motion, which is listed after them.
  private struct Fan: Part {
    var items = Animated(Tile.all(0..<3))
    var spread = Motion()
    var left: Double = 0

    var dragClaim: DragClaim? { DragClaim(.vertical) }

    mutating func list(members: inout Members) {
      members.add(&items) { index, _ in
        Spot(Rect(x: left, y: spread.value * Double(index), width: 50, height: 50))
      }
      members.add(&spread)
    }

    mutating func handle(_ event: Event, in context: inout Context) {
      if case .drag(let drag) = event { spread.follow(by: drag.translation.y, during: drag) }
      if case .drag(let drag) = event, drag.translation.y > 150 { left = 200 }
    }
  }

  private struct Stack: Part {
    var cards = Animated((0..<3).map { AnimatedTests.Card(id: $0) })
    var carriers: [Int: Int] = [1: 0, 2: 1]
    var left: Double = 0

    mutating func list(members: inout Members) {
      members.add(&cards) { index, card in
        let spot = Spot(Rect(x: left, y: 100 * Double(index), width: 100, height: 100))
        return carriers[card.id].map(spot.riding) ?? spot
      }
    }
  }

  @Test func anItemFollowsAMotionInEveryFrameAndOnlyAJumpIsSprung() throws {
    var driver = drive(Fan())
    driver.update { fan, context in fan.spread.spring(to: 100, by: .bouncy, in: context) }
    for frame in 0..<40 {
      driver.wait(0.016)
      if frame == 10 { driver.update { fan, _ in fan.left = 200 } }
      let place = try #require(driver.place(of: 2))
      #expect(abs(place.y - 2 * driver.part.spread.value) < 1e-9)
      if frame == 10 { #expect(place.x == 0) }
      if frame == 14 { #expect((20..<180).contains(place.x)) }
    }
    driver.settle()
    #expect(driver.place(of: 2) == Point(200, 200))
  }

  @Test func anItemFollowsADragButSpringsWhenTheDragMakesItsSpotJump() throws {
    var driver = drive(Fan())
    driver.press(at: Point(300, 300))
    driver.move(by: Point(0, 150), seconds: 0.1)
    #expect(driver.place(of: 1) == Point(0, 150))
    #expect(driver.y(of: 2) == 300)
    driver.move(by: Point(0, 4), seconds: 0.016)
    #expect(try #require(driver.place(of: 1)).x < 10)
    driver.wait(2)
    #expect(driver.place(of: 1) == Point(200, 154))
  }

  @Test func ridersKeepTheirDistanceThroughADragItsReturnAndAMove() throws {
    var driver = drive(Stack())
    func isRigid() throws -> Bool {
      let first = try #require(driver.place(of: 0))
      return try [1, 2].allSatisfy {
        (try #require(driver.place(of: $0)) - first - Point(0, 100 * Double($0))).length < 1e-6
      }
    }
    driver.press(at: Point(50, 50))
    driver.move(by: Point(200, 100))
    #expect(driver.place(of: 0) == Point(200, 100))
    #expect(try isRigid())
    driver.release()
    for frame in 0..<30 {
      driver.wait(0.016)
      if frame == 5 { driver.update { stack, _ in stack.left = 250 } }
      #expect(try isRigid())
    }
  }

  @Test func aRiderThatGetsOffKeepsItsPlaceAndItsVelocity() throws {
    var driver = drive(Stack())
    driver.fling(from: Point(50, 50), velocity: Point(1000, 0))
    driver.wait(0.05)
    var riding = driver
    driver.update { stack, _ in stack.carriers = [:] }
    riding.wait(0.05)
    driver.wait(0.05)
    for id in [1, 2] { #expect(try (#require(driver.place(of: id)) - #require(riding.place(of: id))).length < 0.01) }
  }

  @Test(arguments: [[0: 0], [0: 1, 1: 2, 2: 0], [1: 99]])
  func aCircleOrAMissingCarrierDoesNoHarm(carriers: [Int: Int]) {
    var driver = drive(Stack(carriers: carriers))
    driver.drag(from: Point(50, 50), by: Point(200, 0))
    driver.settle()
    #expect((0..<3).map(driver.place) == [Point(0, 0), Point(0, 100), Point(0, 200)])
  }

  @Test func aListingHandsAMovingValueToAChild() {
    struct Gauge: Part {
      var level: Double = 0

      func draw(in canvas: inout Canvas) { canvas.text("0", at: Point(0, level), TextStyle()) }
    }
    struct Owner: Part {
      var level = Motion()
      var gauge = Gauge()

      mutating func list(members: inout Members) {
        members.add(&level)
        gauge.level = level.value
        members.add(&gauge)
      }
    }
    var driver = drive(Owner())
    driver.update { owner, context in owner.level.ease(to: 100, duration: 1, curve: .linear, in: context) }
    driver.wait(0.25)
    #expect(abs((driver.y(of: 0) ?? 0) - 25) < 1e-6)
  }
}
