/// A width and a height in logical pixels.
public struct Size: Hashable, Sendable {
  /// The horizontal extent.
  public var width: Double
  /// The vertical extent.
  public var height: Double

  /// No width and no height.
  public static var zero: Size { Size(0, 0) }

  /// Creates a size.
  public init(_ width: Double, _ height: Double) {
    self.width = width
    self.height = height
  }

  /// The middle of an area of this size.
  public var center: Point { Point(width / 2, height / 2) }

  /// The size `fraction` of the way to `other`.
  public func mixed(with other: Size, by fraction: Double) -> Size {
    Size(width.mixed(with: other.width, by: fraction), height.mixed(with: other.height, by: fraction))
  }

  package static var defaultWindow: Size { Size(420, 760) }
  package static var smallestWindow: Size { Size(240, 320) }
  package static var largestWindow: Size { Size(16384, 16384) }
}
