/// An axis-aligned rectangle, in logical pixels.
public struct Rect: Hashable, Sendable {
  /// The left side.
  public var x: Double
  /// The top side.
  public var y: Double
  /// The horizontal extent.
  public var width: Double
  /// The vertical extent.
  public var height: Double

  /// An empty rectangle at the origin.
  public static var zero: Rect { Rect(Size.zero) }

  /// Creates a rectangle from its top left corner and its extent.
  public init(x: Double, y: Double, width: Double, height: Double) {
    self.x = x
    self.y = y
    self.width = width
    self.height = height
  }

  /// Creates a rectangle at the origin.
  public init(_ size: Size) {
    self.init(x: 0, y: 0, width: size.width, height: size.height)
  }

  /// Creates a rectangle around a point.
  public init(center: Point, size: Size) {
    self.init(x: center.x - size.width / 2, y: center.y - size.height / 2, width: size.width, height: size.height)
  }

  /// The top left corner.
  public var origin: Point {
    get { Point(x, y) }
    set {
      x = newValue.x
      y = newValue.y
    }
  }

  /// The width and the height. Setting it keeps the top left corner.
  public var size: Size {
    get { Size(width, height) }
    set {
      width = newValue.width
      height = newValue.height
    }
  }

  /// The left side.
  public var minX: Double { x }
  /// The top side.
  public var minY: Double { y }
  /// The x of the middle.
  public var midX: Double { x + width / 2 }
  /// The y of the middle.
  public var midY: Double { y + height / 2 }
  /// The right side.
  public var maxX: Double { x + width }
  /// The bottom side.
  public var maxY: Double { y + height }
  /// The middle of the rectangle.
  public var center: Point { origin + size.center }

  var isFinite: Bool { origin.isFinite && width.isFinite && height.isFinite }

  /// The rectangle with `usableLength` applied to each number.
  var usable: Rect {
    Rect(x: x.usableLength, y: y.usableLength, width: width.usableLength, height: height.usableLength)
  }

  /// Whether `point` is inside. The left and top sides count as inside, and the right and bottom sides do not.
  public func contains(_ point: Point) -> Bool {
    point.x >= x && point.x < maxX && point.y >= y && point.y < maxY
  }

  /// The rectangle moved by `offset`.
  public func moved(by offset: Point) -> Rect { Rect(x: x + offset.x, y: y + offset.y, width: width, height: height) }

  /// The rectangle with every side moved inward, or outward by a negative `distance`.
  public func inset(by distance: Double) -> Rect { inset(x: distance, y: distance) }

  /// The rectangle with its left and right sides moved inward by `x`, and its top and bottom by `y`.
  public func inset(x: Double = 0, y: Double = 0) -> Rect {
    Rect(x: self.x + x, y: self.y + y, width: width - 2 * x, height: height - 2 * y)
  }

  /// The rectangle `fraction` of the way to `other`.
  public func mixed(with other: Rect, by fraction: Double) -> Rect {
    Rect(size.mixed(with: other.size, by: fraction)).moved(by: origin.mixed(with: other.origin, by: fraction))
  }

  /// The area that both rectangles cover, or `.zero` if they do not overlap.
  public func intersection(_ other: Rect) -> Rect {
    let corner = Point(max(x, other.x), max(y, other.y))
    let shared = Rect(
      x: corner.x, y: corner.y, width: min(maxX, other.maxX) - corner.x, height: min(maxY, other.maxY) - corner.y)
    return shared.isEmpty ? .zero : shared
  }

  /// The smallest rectangle that contains both.
  public func union(_ other: Rect) -> Rect {
    let corner = Point(min(x, other.x), min(y, other.y))
    return Rect(
      x: corner.x, y: corner.y, width: max(maxX, other.maxX) - corner.x, height: max(maxY, other.maxY) - corner.y)
  }

  /// The rectangle with its sides rounded outward to multiples of `step`, and then clipped to `Rect(room)`.
  package func rounded(outTo step: Double, within room: Size) -> Rect {
    func place(_ value: Double, _ rule: FloatingPointRoundingRule, _ limit: Double) -> Double {
      ((value / step).rounded(rule) * step).clamped(to: 0...limit)
    }
    let corner = Point(place(x, .down, room.width), place(y, .down, room.height))
    return Rect(
      x: corner.x, y: corner.y, width: place(maxX, .up, room.width) - corner.x,
      height: place(maxY, .up, room.height) - corner.y)
  }

  package var isEmpty: Bool { !(width > 0 && height > 0) }
}
