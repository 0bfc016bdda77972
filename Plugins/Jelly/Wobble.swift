import TwangKit

/// The position of a soft card along one axis, and the swinging that its movement causes.
///
/// The card's shape is a sum of four modes: two stretch it, and two bend it. Each mode is a damped spring that the
/// card's movement drives, so all of it has a closed form.
struct Wobble {
  /// Each mode's frequency, as a multiple of the lowest. They differ, so that the swinging does not look mechanical.
  private static let overtones: [Double] = [1, 1.12, 1.35, 1.6]
  /// The swinging dies away at this rate, per second.
  private static let decay: Double = 6.7
  /// A coast slows at this rate, per second, and at up to the second rate before a wall.
  private static let friction: ClosedRange<Double> = 7.2...60
  /// A point this many pixels from the hand trails as far as the lowest mode's own spring would.
  private static let reach: Double = 210

  private(set) var position = Motion()
  /// The lowest mode's frequency, in hertz.
  var frequency: Double = 3
  /// Each mode's free swinging, in pixels.
  private var swings = [Motion](repeating: Motion(), count: 4)
  /// How strongly movement drives each mode. That depends on where the card is held.
  private var couplings: [Double] = [0, 0, 0, 0]
  /// During a coast, each mode is also bent by this share of the distance that is left.
  private var drives: [Double] = [0, 0, 0, 0]

  /// How far each mode is bent, in pixels.
  var amplitudes: SIMD4<Double> {
    var amplitudes = SIMD4<Double>.zero
    for mode in swings.indices {
      amplitudes[mode] = swings[mode].value + drives[mode] * (position.value - position.target)
    }
    return amplitudes
  }

  /// How far each mode moves a point, which is measured from the card's centre.
  static func shapes(at point: Point) -> SIMD4<Double> {
    let (x, y) = (point.x / reach, point.y / reach)
    return SIMD4(x, y, x * x, y * y)
  }

  mutating func list(members: inout Members) {
    members.add(&position)
    members.add(&swings)
  }

  /// Stops the card in a hand that holds it at `grip`, and moves it by `shift` without disturbing its shape.
  mutating func take(at grip: Point, shift: Double, in context: Context) {
    // With these weights, a point trails by the square of its distance from the grip.
    let weights = [-2 * grip.x / Self.reach, -2 * grip.y / Self.reach, 1, 1]
    couplings = zip(weights, Self.overtones).map { $0 * $1 * $1 }
    steer(slowingAt: 0, in: context) { $0.jump(to: $0.value) }
    position.jump(to: position.value + shift)
  }

  mutating func move(to place: Double, in context: Context) {
    steer(slowingAt: 0, in: context) { $0.jump(to: place) }
  }

  /// Puts the card somewhere else, without a wobble.
  mutating func reset(to place: Double) {
    position.jump(to: place)
    for mode in swings.indices { swings[mode].jump(to: 0) }
  }

  /// Coasts to a stop within `range`. Before a wall it slows harder, instead of bouncing.
  mutating func coast(velocity: Double, within range: ClosedRange<Double>, in context: Context) {
    let landing = (position.value + velocity / Self.friction.lowerBound).clamped(to: range)
    let way = landing - position.value
    let rate = way == 0 ? Self.friction.upperBound : (velocity / way).clamped(to: Self.friction)
    let spring = Spring(response: 2 * .pi / rate, dampingRatio: 1)
    steer(slowingAt: rate, in: context) { $0.spring(to: landing, by: spring, velocity: velocity, in: context) }
  }

  /// Changes the position's motion, and restarts the modes so that the rest of the card keeps its place and velocity.
  private mutating func steer(slowingAt rate: Double, in context: Context, _ change: (inout Motion) -> Void) {
    let (before, bent) = (position, amplitudes)
    change(&position)
    for mode in swings.indices {
      let omega = 2 * .pi * frequency * Self.overtones[mode]
      let amplitude = bent[mode] - couplings[mode] * (position.value - before.value)
      let velocity =
        swings[mode].velocity + drives[mode] * before.velocity - couplings[mode] * (position.velocity - before.velocity)
      // This is the steady response of a damped spring whose anchor slows exponentially.
      let gain = omega * omega / (omega * omega - 2 * Self.decay * rate + rate * rate)
      drives[mode] = couplings[mode] * (gain - 1)
      swings[mode].jump(to: amplitude - drives[mode] * (position.value - position.target))
      swings[mode].spring(
        to: 0, by: Spring(response: 2 * .pi / omega, dampingRatio: Self.decay / omega),
        velocity: velocity - drives[mode] * position.velocity, in: context)
    }
  }
}
