import Testing
import TwangKit
import TwangRuntime
import TwangTesting

private struct Mover: Part {
  typealias Report = Double

  var frame = MotionOf<Rect>(Rect(Size(10, 10)))
  var color = MotionOf<Color>(.black)
  var place = MotionOf<Point>(.zero)
  var row: [Motion] = [Motion(), Motion(), Motion()]

  mutating func list(members: inout Members) {
    members.add(&frame)
    members.add(&color)
    members.add(&place)
    members.add(&row)
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    if case .motionEnded = event, frame.hasJustEnded { report(context.time, in: &context) }
  }
}

@Suite struct MotionOfTests {
  private let spring = Spring(duration: 0.5, bounce: 0.3)

  @Test func swiftUIsSpringHasItsDocumentedConstants() {
    // Apple's example: a duration of 0.5 and a bounce of 0.3 are a stiffness of 157.9 and a damping of 17.6.
    #expect(abs(spring.frequency * spring.frequency - 157.9) < 0.05)
    #expect(abs(2 * spring.dampingRatio * spring.frequency - 17.6) < 0.05)
    #expect([0, -0.5, -1, -7, 1].map { Spring(duration: 1, bounce: $0).dampingRatio } == [1, 2, 100, 100, 0.01])
    #expect(abs(spring.displacement(from: 2500, after: spring.settlingTime - 1e-9)) <= 1)
  }

  @Test func eachNumberSpringsAndTheEndIsToldOnce() {
    var driver = drive(Mover())
    let target = Rect(x: 0, y: 100, width: 60, height: 10)
    driver.update { $0.frame.spring(to: target, by: spring, velocity: Rect(x: 50, y: 0, width: 0, height: 0), in: $1) }
    driver.wait(0.2)
    let left = spring.displacement(from: 1, after: 0.2)
    let expected = [spring.displacement(from: 0, velocity: 50, after: 0.2), 100 - 100 * left, 60 - 50 * left, 10]
    #expect(zip(driver.part.frame.value.components, expected).allSatisfy { abs($0 - $1) < 1e-9 })
    #expect(driver.reports == [])
    #expect(!driver.isAtRest)
    driver.wait(5)
    #expect(driver.reports == [spring.settlingTime])
    #expect(driver.part.frame.value == target)
    #expect(driver.isAtRest)
  }

  @Test func aColourEasesAfterItsDelay() {
    var driver = drive(Mover())
    driver.update { $0.color.ease(to: Color(0xFF0000), duration: 1, curve: .linear, after: 1, in: $1) }
    #expect(driver.isAtRest)
    #expect(driver.partHost.dueTime == 1)
    driver.wait(1.25)
    #expect(abs(driver.part.color.value.red - 0.25) < 1e-6)
    #expect(driver.part.color.value.alpha == 1)
  }

  @Test(arguments: [(0.0, 0.0), (99, 0), (101, 100), (5000, 300)])
  func aSnapGoesWhereTheFlingWould(speed: Double, stop: Double) {
    var driver = drive(Mover())
    driver.update { mover, context in
      mover.row[0].snap(to: [300, 0, 100], by: spring, velocity: speed, in: context)
      mover.place.snap(to: [300, 0, 100].map { Point(9, $0) }, by: spring, velocity: Point(0, speed), in: context)
    }
    #expect(driver.part.row[0].target == stop)
    #expect(driver.part.row[0].velocity == speed)
    #expect(driver.part.place.target == Point(9, stop))
    #expect(driver.part.place.velocity == Point(0, speed))
  }

  @Test(arguments: [0.1, -0.1])
  func aStaggerStartsOneAfterAnother(stagger: Double) {
    var driver = drive(Mover())
    driver.update { $0.row.ease(to: 100, duration: 1, curve: .linear, stagger: stagger, in: $1) }
    driver.wait(0.15)
    #expect(driver.part.row.map { $0.value.rounded() } == (stagger > 0 ? [15, 5, 0] : [0, 5, 15]))
  }
}
