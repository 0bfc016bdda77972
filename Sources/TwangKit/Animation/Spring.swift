/// A damped spring, solved in closed form: x″ + 2ζωx′ + ω²x = 0.
public struct Spring: Hashable, Sendable {
  /// ω, the undamped frequency in radians a second.
  public let frequency: Double
  /// ζ: below 1 the spring overshoots, and at 1 it just does not.
  public let dampingRatio: Double
  /// The seconds after which less than 1/2500 of a swing is left, and a ``Motion`` has arrived.
  public let settlingTime: Double

  /// Arrives in about half a second, and does not overshoot. These three are SwiftUI's of the same names.
  public static let smooth: Spring = .init(duration: 0.5, bounce: 0)
  /// Arrives a little sooner, with a trace of overshoot.
  public static let snappy: Spring = .init(duration: 0.5, bounce: 0.15)
  /// Overshoots by a twentieth of its way.
  public static let bouncy: Spring = .init(duration: 0.5, bounce: 0.3)

  /// Creates UIKit's spring, whose swing has shrunk to a thousandth after `duration` seconds.
  public init(duration: Double, dampingRatio: Double) {
    let ratio = dampingRatio.clamped(to: 0.01...1)
    // ωT = ln(ζ / (0.001·√(1 − ζ²))) / ζ diverges toward ζ = 1, where (1 + ωT)·e^(−ωT) = 0.001 gives 9.2334.
    let underdamped = log(ratio / (0.001 * (1 - ratio * ratio).squareRoot())) / ratio
    self.init(frequency: (ratio > 0.99 ? min(underdamped, 9.2334) : underdamped) / duration, dampingRatio: ratio)
  }

  /// Creates SwiftUI's spring, whose undamped period is `response` seconds (SwiftUI also calls that `duration`).
  public init(response: Double, dampingRatio: Double) {
    self.init(frequency: 2 * .pi / response, dampingRatio: dampingRatio)
  }

  /// Creates SwiftUI's spring of the same arguments. `duration` is its undamped period, and not when it has settled.
  ///
  /// `bounce` is from −1 to 1: at 0 the spring just does not overshoot, above that it does, and below it creeps.
  public init(duration: Double, bounce: Double) {
    self.init(response: duration, dampingRatio: bounce >= 0 ? 1 - bounce : 1 / max(1 + bounce, 0))
  }

  /// Creates a spring from its physical constants.
  public init(stiffness: Double, damping: Double, mass: Double = 1) {
    self.init(frequency: (stiffness / mass).squareRoot(), dampingRatio: damping / (2 * (stiffness * mass).squareRoot()))
  }

  /// The limits keep every spring finite and bring it to rest.
  private init(frequency: Double, dampingRatio: Double) {
    self.frequency = frequency.isNaN ? 1e4 : frequency.clamped(to: 0.01...1e4)
    self.dampingRatio = dampingRatio.isNaN ? 1 : dampingRatio.clamped(to: 0.01...100)
    settlingTime = Self.settlingTime(frequency: self.frequency, dampingRatio: self.dampingRatio)
  }

  /// Hands a caught value over to the pointer.
  static let handover = Spring(duration: 0.25, dampingRatio: 1)

  var withoutOvershoot: Spring { Spring(frequency: frequency, dampingRatio: max(dampingRatio, 1)) }

  /// The distance from the target, `time` seconds after being let go at `distance` with `velocity`.
  ///
  /// It is exactly zero once the swing is too small to see.
  public func displacement(from distance: Double, velocity: Double = 0, after time: Double) -> Double {
    time < settlingTime ? state(from: distance, velocity: velocity, after: time).displacement : 0
  }

  func state(from distance: Double, velocity: Double, after time: Double) -> (displacement: Double, velocity: Double) {
    let decay = dampingRatio * frequency
    let swing = frequency * abs(1 - dampingRatio * dampingRatio).squareRoot()
    // Every solution is x₀·even + (v₀ + ζωx₀)·odd.
    let even: Double
    let odd: Double
    if swing < 1e-6 * frequency {
      even = exp(-decay * time)
      odd = even * time
    } else if dampingRatio < 1 {
      even = exp(-decay * time) * cos(swing * time)
      odd = exp(-decay * time) * sin(swing * time) / swing
    } else {
      let slow = exp((swing - decay) * time)
      let fast = exp((-swing - decay) * time)
      even = (slow + fast) / 2
      odd = (slow - fast) / (2 * swing)
    }
    return (
      distance * even + (velocity + decay * distance) * odd,
      velocity * even - (decay * velocity + frequency * frequency * distance) * odd
    )
  }

  /// What is left then is a fifth of a pixel in 500.
  private static func settlingTime(frequency: Double, dampingRatio: Double) -> Double {
    let slowest = frequency * (dampingRatio - max(dampingRatio * dampingRatio - 1, 0).squareRoot())
    return (7.83 + min(-log(abs(1 - dampingRatio * dampingRatio)) / 2, 2.5).clamped(to: 0...2.5)) / slowest
  }
}
