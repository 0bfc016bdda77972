/// A damped spring, solved in closed form: x″ + 2ζωx′ + ω²x = 0.
public struct Spring: Hashable, Sendable {
  /// ω, the undamped frequency in radians a second.
  package let frequency: Double
  /// ζ. Below 1 the spring overshoots. At 1 it is critically damped, and just avoids overshooting.
  package let dampingRatio: Double
  /// The seconds until less than 1/2500 of the amplitude is left. A ``Motion`` ends at this time.
  public let settlingTime: Double

  /// SwiftUI's `smooth`. It arrives in about half a second, and does not overshoot.
  public static let smooth: Spring = .init(duration: 0.5, bounce: 0)
  /// SwiftUI's `snappy`. It arrives a little sooner than ``smooth``, with a trace of overshoot.
  public static let snappy: Spring = .init(duration: 0.5, bounce: 0.15)
  /// SwiftUI's `bouncy`. It overshoots by about 5% of the distance.
  public static let bouncy: Spring = .init(duration: 0.5, bounce: 0.3)

  /// Creates UIKit's spring, whose amplitude has shrunk to a thousandth after `duration` seconds.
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

  /// Creates SwiftUI's `Spring(duration:bounce:)`. `duration` is the undamped period in seconds, not the settling time.
  ///
  /// `bounce` is from −1 to 1. At 0 the spring is critically damped. Above 0 it overshoots, and below 0 it creeps
  /// toward its target.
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

  /// Closes the gap between a grabbed value and the pointer.
  static let handover = Spring(duration: 0.25, dampingRatio: 1)

  var withoutOvershoot: Spring { Spring(frequency: frequency, dampingRatio: max(dampingRatio, 1)) }

  /// The distance from the target, `time` seconds after being let go at `distance` with `velocity`.
  ///
  /// The result is exactly zero from ``settlingTime`` on, when the amplitude is too small to see.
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

  /// After this time, 0.2 px is left of a movement of 500 px.
  private static func settlingTime(frequency: Double, dampingRatio: Double) -> Double {
    let slowest = frequency * (dampingRatio - max(dampingRatio * dampingRatio - 1, 0).squareRoot())
    return (7.83 + min(-log(abs(1 - dampingRatio * dampingRatio)) / 2, 2.5).clamped(to: 0...2.5)) / slowest
  }
}
