/// A timing curve: a cubic Bézier from (0, 0) to (1, 1), as in Core Animation and CSS.
public struct Curve: Hashable, Sendable {
  package let first: Point
  package let second: Point

  /// Keeps one speed, as CSS's `linear` does.
  public static let linear: Curve = .init(1 / 3, 1 / 3, 2 / 3, 2 / 3)
  /// Starts slowly, as CSS's `ease-in` does.
  public static let easeIn: Curve = .init(0.42, 0, 1, 1)
  /// Ends slowly, as CSS's `ease-out` does.
  public static let easeOut: Curve = .init(0, 0, 0.58, 1)
  /// Starts and ends slowly.
  public static let easeInOut: Curve = .init(0.42, 0, 0.58, 1)

  /// Creates a curve from its two control points, like CSS's `cubic-bezier`. `x1` and `x2` are clamped to 0...1.
  public init(_ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double) {
    first = Point(x1.clamped(to: 0...1), y1)
    second = Point(x2.clamped(to: 0...1), y2)
  }

  /// Creates a curve that starts at `initialSpeed` times its average speed, and then runs evenly. Use it to continue
  /// from the velocity of a drag.
  public init(initialSpeed: Double) {
    let speed = initialSpeed > 0 ? min(initialSpeed, 1000) : 0
    let lead = min(0.2, 0.5 / speed)
    self.init(lead, lead * speed, 2 / 3, 2 / 3)
  }

  var withoutOvershoot: Curve {
    Curve(first.x, first.y.clamped(to: 0...1), second.x, second.y.clamped(to: 0...1))
  }

  /// The progress after `fraction` of the time: 0 before the start and 1 after the end.
  public func value(at fraction: Double) -> Double {
    guard fraction > 0 else { return 0 }
    guard fraction < 1 else { return 1 }
    var low = 0.0
    var high = 1.0
    for _ in 0..<40 {
      let middle = (low + high) / 2
      if Self.bezier(first.x, second.x, middle) < fraction { low = middle } else { high = middle }
    }
    return Self.bezier(first.y, second.y, (low + high) / 2)
  }

  private static func bezier(_ a: Double, _ b: Double, _ t: Double) -> Double {
    3 * (1 - t) * t * (a * (1 - t) + b * t) + t * t * t
  }
}
