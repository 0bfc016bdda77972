import TwangKit

/// The spinner around the ball. The arc's end runs ahead, its start catches up, and the arc rotates once a second.
struct Ring {
  /// The seconds that the ring takes to disappear when the refresh is over.
  static let unwinding: Double = 0.25
  static let growing: Double = 1.8
  static let shrinking: Double = 0.8

  /// Seconds since it appeared.
  let age: Double
  /// Seconds since the refresh ended, or `nil` while it is running.
  let sinceEnd: Double?

  func draw(around center: Point, radius: Double, width: Double, _ color: Color, in canvas: inout Canvas) {
    guard age > 0 else { return }
    let time = (age - (sinceEnd ?? 0)).truncatingRemainder(dividingBy: Self.growing + Self.shrinking) + (sinceEnd ?? 0)
    let end = Curve.easeOut.value(at: time / Self.growing)
    let unwound = Curve.easeInOut.value(at: (sinceEnd ?? 0) / Self.unwinding)
    let start = Curve.easeOut.value(at: (time - Self.growing) / Self.shrinking).mixed(with: end, by: unwound)
    guard end - start > 1e-6 else { return }
    // Round caps would leave a dot that pops in and out, so the shortest arcs get thinner too.
    let thickness = min(width, (end - start) * 2 * .pi * radius)
    canvas.stroke(Path(arcAround: center, radius: radius, from: age + start, to: age + end), color, width: thickness)
  }
}
