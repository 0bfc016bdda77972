/// How far a softly following point lies behind a ``Motion``.
///
/// The lag is the motion's velocity times the lag time, plus a remainder. Whenever the motion's value or velocity jumps,
/// the remainder takes up the jump and then decays. So the lag is continuous, and a closed-form function of time.
struct LagFilter: Sendable {
  /// A smaller remainder, in pixels, counts as gone.
  private static let leastRemainder: Double = 0.05

  private(set) var value: Double = 0
  private(set) var isAtRest: Bool = true
  /// The remainder just after the latest jump, and the time of that jump.
  private var remainder: (size: Double, time: Double) = (0, 0)
  /// The motion as the latest advance left it.
  private var seen: (value: Double, velocity: Double, time: Double) = (0, 0, 0)

  /// Takes up what an event has done to the motion since the latest advance.
  mutating func noteJumps(of motion: Motion, lagTime: Double) {
    guard lagTime > 0, motion.value != seen.value || motion.velocity != seen.velocity else { return }
    remainder = (value + motion.value - seen.value - lagTime * motion.velocity, seen.time)
  }

  /// Leaves a jump of the motion's value out of the lag.
  mutating func ignore(_ jump: Double) {
    seen.value += jump
  }

  mutating func advance(to time: Double, following motion: Motion, lagTime: Double) {
    seen = (motion.value, motion.velocity, time)
    let left = lagTime > 0 ? remainder.size * exp((remainder.time - time) / lagTime) : 0
    isAtRest = !(abs(left) > Self.leastRemainder)
    value = (isAtRest ? 0 : left) + max(lagTime, 0) * motion.velocity
  }
}
