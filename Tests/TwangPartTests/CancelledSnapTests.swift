import Testing
import TwangKit
import TwangTesting

/// Follows a drag in each of the ways that the manual shows, and then rests on a stop. The right arrow key flings it on.
private struct Snapper: Part {
  static let stops: [Double] = [0, 100, 200]

  var knob = Motion()
  var wheel = Motion()
  var card = MotionOf(Point.zero)
  var origin: Double = 0

  var targets: [Double] { [knob.target, wheel.target, card.target.x] }

  mutating func list(members: inout Members) {
    members.add(&knob)
    members.add(&wheel)
    members.add(&card)
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    if case .key(.right) = event { rest(velocity: 200, in: context) }
    guard case .drag(let drag) = event else { return }
    if drag.phase == .began { origin = wheel.value }
    knob.follow(by: drag.translation.x, during: drag)
    wheel.follow(origin + drag.translation.x, during: drag, in: context)
    card.follow(by: drag.translation, during: drag)
    if drag.isOver { rest(velocity: drag.velocity.x, in: context) }
  }

  private mutating func rest(velocity: Double, in context: Context) {
    knob.snap(to: Self.stops, by: .smooth, velocity: velocity, in: context)
    wheel.coast(velocity: velocity, to: Self.stops, in: context)
    card.snap(to: Self.stops.map { Point($0, 0) }, by: .smooth, velocity: Point(velocity, 0), in: context)
  }
}

struct CancelledSnapTests {
  private var driver = drive(Snapper())

  private mutating func dragAndHold(by distance: Double) {
    driver.press(at: Point(50, 50))
    driver.move(by: Point(distance, 0))
    driver.wait(0.2)
  }

  @Test(arguments: [(true, 0), (false, 200)])
  mutating func onlyAReleaseChoosesAnotherStop(isCancelled: Bool, stop: Double) {
    dragAndHold(by: 180)
    if isCancelled { driver.cancel() } else { driver.release() }
    #expect(driver.part.targets == [stop, stop, stop])
  }

  @Test mutating func aMotionThatWasCaughtGoesOnToItsStop() {
    driver.key(.right)
    driver.wait(0.02)
    dragAndHold(by: -30)
    driver.cancel()
    #expect(driver.part.targets == [100, 100, 100])
  }

  @Test mutating func aCancelDoesNotHoldBackALaterFling() {
    dragAndHold(by: 180)
    driver.cancel()
    driver.settle()
    driver.key(.right)
    #expect(driver.part.targets == [100, 100, 100])
  }
}
