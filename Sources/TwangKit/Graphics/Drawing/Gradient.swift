/// Evenly spaced colours that blend across a shape. The first and last colours extend beyond the gradient's ends.
public struct Gradient: Hashable, Sendable {
  package enum Course: Hashable, Sendable {
    case linear(Point, Point)
    case radial(Point, Double)
  }

  package let colors: [Color]
  package let course: Course

  /// Creates a gradient along a line.
  public init(_ colors: [Color], from start: Point, to end: Point) {
    self.colors = colors
    course = .linear(start, end)
  }

  /// Creates a gradient outward from a point.
  public init(_ colors: [Color], center: Point, radius: Double) {
    self.colors = colors
    course = .radial(center, radius)
  }
}
