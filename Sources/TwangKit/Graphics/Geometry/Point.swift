/// A position, distance or velocity in logical pixels. The y axis points down.
public struct Point: Hashable, Sendable {
  /// The horizontal coordinate, which increases to the right.
  public var x: Double
  /// The vertical coordinate, which increases downward.
  public var y: Double

  /// The top left corner, or no distance or speed.
  public static var zero: Point { Point(0, 0) }

  /// Creates a point from its coordinates.
  public init(_ x: Double, _ y: Double) {
    self.x = x
    self.y = y
  }

  /// Creates the point `length` from the origin, `turns` clockwise from twelve o'clock.
  public init(turns: Double, length: Double) {
    self.init(sin(2 * .pi * turns) * length, -cos(2 * .pi * turns) * length)
  }

  /// The distance from the origin.
  public var length: Double { (x * x + y * y).squareRoot() }

  package var isFinite: Bool { x.isFinite && y.isFinite }

  /// The dot product. If `other` has a length of 1, this is how far the point lies in that direction.
  @inlinable public func dot(_ other: Point) -> Double { x * other.x + y * other.y }
  /// Positive if `other` lies clockwise of this direction.
  @inlinable package func cross(_ other: Point) -> Double { x * other.y - y * other.x }

  /// The point `fraction` of the way to `other`.
  public func mixed(with other: Point, by fraction: Double) -> Point {
    self + (other - self) * fraction
  }

  /// The sum, coordinate by coordinate.
  public static func + (left: Point, right: Point) -> Point { Point(left.x + right.x, left.y + right.y) }

  /// The difference, coordinate by coordinate.
  public static func - (left: Point, right: Point) -> Point { Point(left.x - right.x, left.y - right.y) }

  /// Both coordinates times `factor`.
  public static func * (point: Point, factor: Double) -> Point { Point(point.x * factor, point.y * factor) }

  /// Both coordinates divided by `divisor`.
  public static func / (point: Point, divisor: Double) -> Point { Point(point.x / divisor, point.y / divisor) }
}
