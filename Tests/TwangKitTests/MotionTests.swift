import Testing
import TwangCheck
import TwangKit

private func context(_ time: Double = 0, reduced: Bool = false) -> Context {
  Context(time: time, size: .defaultWindow, appearance: Appearance(reducedMotion: reduced))
}

@Suite struct MotionTests {
  @Test func theNamedSpringsOvershootAsTheyPromise() {
    let overshoots = [Spring.smooth, .snappy, .bouncy].map { spring in
      (0..<200).map { -spring.displacement(from: 1000, after: Double($0) / 100) }.max()?.rounded()
    }
    #expect(overshoots == [0, 6, 46])
  }

  @Test func aProjectionTakesARate() {
    #expect(abs(10.projected(by: 1000, rate: 0.998) - 10.projected(by: 1000)) < 1e-9)
    #expect((Point.zero.projected(by: Point(0, 1000), rate: 0.99) - Point(0, 99)).length < 1e-9)
  }

  @Test(arguments: [
    (0.9, 0.57, 12.7526, 0.113), (0.9, 0.43, 15.9328, 0.224), (0.6, 0.4, 25.3277, 0.254), (1, 1, 9.2334, 0),
  ])
  func springsMatchUIKit(duration: Double, ratio: Double, frequency: Double, overshoot: Double) throws {
    let spring = Spring(duration: duration, dampingRatio: ratio)
    let lowest = try #require((0...2000).map { spring.displacement(from: 1, after: Double($0) / 1000) }.min())
    #expect(abs(spring.frequency - frequency) < 1e-4)
    #expect(abs(-lowest - overshoot) < 0.0006)
  }

  @Test(arguments: zip([0.047, 0.097, 0.147, 0.214, 0.297, 0.431], [0.776, 0.328, -0.041, -0.222, -0.111, 0.049]))
  func theBounceMatchesTheRecordingOnIOS(time: Double, left: Double) {
    #expect(abs(Spring(duration: 0.9, dampingRatio: 0.43).displacement(from: 1, after: time) - left) <= 0.01)
  }

  @Test func theOtherSpellingsAgree() {
    #expect(abs(Spring(response: 0.5, dampingRatio: 0.7).frequency - 4 * .pi) < 1e-12)
    let physical = Spring(stiffness: 200, damping: 20, mass: 2)
    #expect([physical.frequency, physical.dampingRatio] == [10, 0.5])
  }

  @Test(arguments: [0.2, 0.999_999_999, 1, 1.5, 8])
  func springsObeyTheirEquation(ratio: Double) {
    let spring = Spring(response: 0.6, dampingRatio: ratio)
    let step = 1e-5
    let x = { spring.displacement(from: 80, velocity: 900, after: $0) }
    #expect(abs((x(step) - x(-step)) / (2 * step) - 900) < 0.1)
    for time in [0.05, 0.3, 0.8] {
      let acceleration = (x(time + step) - 2 * x(time) + x(time - step)) / (step * step)
      let velocity = (x(time + step) - x(time - step)) / (2 * step)
      #expect(abs(acceleration + 2 * ratio * spring.frequency * velocity + pow(spring.frequency, 2) * x(time)) < 0.1)
    }
  }

  @Test func everyFrameRateAgrees() {
    let values = [2.0, 30, 60, 240].map { rate in
      var motion = Motion(300)
      motion.spring(to: 50, by: Spring(duration: 0.9, dampingRatio: 0.57), velocity: 700, in: context())
      for frame in 1...Int(rate / 2) { motion.advance(to: Double(frame) / rate) }
      return motion.value
    }
    #expect(Set(values).count == 1)
    #expect(values[0] != 50)
  }

  @Test func springsEndWithoutAVisibleSnap() {
    var random = SeededRandom(seed: 1)
    for _ in 0..<100 {
      var motion = Motion(400)
      motion.spring(
        to: 0, by: Spring(response: random.number(0.2...1), dampingRatio: random.number(0.1...1.6)), in: context())
      var time = 0.0
      var last = 400.0
      while !motion.isAtRest {
        time = time + 0.004
        last = motion.value
        motion.advance(to: time)
      }
      #expect(abs(last) < 0.25)
    }
  }

  @Test func aCaughtMotionKeepsItsOffsetAndLetsItFade() {
    var motion = Motion(100)
    motion.grab(at: 0, in: context())
    motion.follow(30)
    #expect(motion.value == 130)
    motion.advance(to: 0.25)
    #expect(abs(motion.value - 30.1) < 0.001)
  }

  @Test func aKnobMovesFromWhereItWas() {
    var motion = Motion(40)
    var pan = DragRecognizer(pressAt: .zero, time: 0)
    motion.follow(by: 0, during: pan.drag)
    pan.move(to: Point(7, 0), time: 0.1)
    for _ in 0..<2 { motion.follow(by: pan.drag.translation.x, during: pan.drag) }
    #expect(motion.value == 47)
    #expect(motion.isAtRest)
  }

  @Test func reducedMotionNeverOvershoots() {
    var motion = Motion(100)
    motion.spring(to: 0, by: Spring(duration: 0.9, dampingRatio: 0.2), velocity: -8000, in: context(reduced: true))
    for frame in 0...240 {
      motion.advance(to: Double(frame) / 120)
      #expect((0...100).contains(motion.value))
    }
  }

  @Test func aFlingSlowsByTheIOSRate() {
    var motion = Motion()
    motion.coast(velocity: 2000, in: context())
    #expect(abs(motion.value) < 1e-9)
    motion.advance(to: 0.5)
    #expect(abs(motion.velocity - 2000 * pow(0.998, 500)) < 1e-6)
  }

  @Test func curvesAndKeyframes() {
    #expect(abs(Curve.easeIn.value(at: 0.5) - 0.31536) < 1e-4)
    #expect(abs(Curve.easeOut.value(at: 0.5) - 0.68464) < 1e-4)
    let frames = Keyframes([0, 10, 4], at: [0, 0.4, 1], duration: 2)
    for (time, value) in [(-1, 0), (0.4, 5), (0.8, 10), (1.4, 7), (9, 4)] as [(Double, Double)] {
      #expect(abs(frames.value(at: time) - value) < 1e-6)
    }
  }

  @Test func theRubberBandResistsButReachesTheTrigger() {
    #expect(abs(RubberBand(extent: 760, reaching: 95).offset(for: 400) - (1 - 1 / (0.55 * 400 / 760 + 1)) * 760) < 1e-9)
    #expect((140...140.2).contains(RubberBand(extent: 320, reaching: 140).offset(for: 192)))
  }

  @Test(arguments: [0, 0.1, 2.5, 200]) func aRubberBandStopsAtItsExtentInAnyUnit(extent: Double) {
    let excess = RubberBand(extent: extent).limit(1e12, to: 0...1) - 1
    #expect(abs(excess - extent) < 1e-6)
  }

  @Test(arguments: [-70, -1, 0, 250, 400, 430, 475])
  func contentThatIsCaughtOnARubberBandHoldsStill(value: Double) {
    let band = RubberBand(extent: 100)
    #expect(abs(band.limit(band.position(showing: value, beyond: 0...400), to: 0...400) - value) < 1e-9)
  }

  @Test(arguments: [(100, 475), (0, 400)])
  func contentThatIsCaughtFarOutIsBroughtWithinReach(extent: Double, held: Double) {
    let band = RubberBand(extent: extent)
    #expect(abs(band.limit(band.position(showing: 900, beyond: 0...400), to: 0...400) - held) < 1e-6)
  }

  @Test(arguments: [(400, 2200), (-1300, 1360), (3000, 3480)])
  func aCoastToAStopNeverSpeedsUpOrOvershoots(velocity: Double, stop: Double) {
    var motion = Motion(2000)
    motion.coast(velocity: velocity, to: (0...100).map { Double($0) * 40 }, in: context())
    for step in 1...500 {
      motion.advance(to: Double(step) / 100)
      #expect((0...1.001).contains(motion.velocity / velocity))
    }
    #expect(motion.isAtRest)
    #expect(motion.value == stop)
  }

  @Test(arguments: [0, 200, 370, 400]) func aCoastOvershootsItsLastStopOnlyALittle(start: Double) {
    var motion = Motion(start)
    motion.coast(velocity: 3000, to: (0...10).map { Double($0) * 40 }, in: context())
    for step in 1...200 {
      motion.advance(to: Double(step) / 100)
      #expect(motion.value <= 490)
    }
    #expect(motion.value == 400)
  }

  @Test(arguments: [0, 5, -5]) func aCoastThatStaysByItsStopSettlesPromptly(velocity: Double) {
    var motion = Motion(55)
    motion.coast(velocity: velocity, to: [0, 40, 80], in: context())
    motion.advance(to: 0.5)
    #expect(abs(motion.value - 40) < 0.25)
  }

  @Test func keyframesOvershootWithTheirCurve() {
    #expect(abs(Keyframes([0, 100], duration: 1, curve: Curve(0.3, 1.6, 0.6, 1)).value(at: 0.5) - 110.81) < 0.01)
    let anticipating = Curve(0.4, -0.6, 0.7, 1)
    #expect(
      abs(Keyframes([0, 50, 0], duration: 1, curve: anticipating).value(at: 0.2) - 100 * anticipating.value(at: 0.2))
        < 1e-9)
    #expect(anticipating.value(at: 0.2) < 0)
  }
}
