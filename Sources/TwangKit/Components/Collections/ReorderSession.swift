/// The drag of an item that has been lifted out of a list or a grid. Points are in the collection's coordinates.
struct ReorderSession<ID> {
  /// Within `edgeWidth` px of the top or the bottom, the content scrolls at up to `topSpeed` px/s.
  private static var edgeWidth: Double { 60 }
  private static var topSpeed: Double { 1200 }
  /// An edge scrolls only after the pointer has moved more than this many pixels toward it.
  private static var leastApproach: Double { 16 }

  let id: ID
  /// The y of the content's top when the item's animator was last moved under the pointer.
  var contentTop: Double
  /// The pointer's velocity at the release, in px/s. It is `nil` while the item is held.
  private(set) var release: Point?
  private let start: Point
  private let grip: Point
  private let isFree: Bool
  private var travel: Point = .zero
  /// Whether the pointer has moved farther than a slip. Until then the item keeps its place in the order.
  private(set) var hasSetOut: Bool = false
  /// The least and the greatest vertical travel since the lift, or since `area` last changed.
  private var travelRange: ClosedRange<Double> = 0...0
  private var area: Rect = .zero

  /// `grip` is the pointer's position within the item. Unless `isFree`, the item moves only vertically.
  init(_ id: ID, at origin: Point, grip: Point, contentTop: Double, isFree: Bool) {
    self.id = id
    start = origin + Point(0, contentTop)
    self.grip = grip
    self.contentTop = contentTop
    self.isFree = isFree
  }

  mutating func follow(_ drag: Drag) {
    func allowed(_ way: Point) -> Point { Point(isFree ? way.x : 0, way.y) }
    travel = allowed(drag.translation)
    travelRange = min(travelRange.lowerBound, travel.y)...max(travelRange.upperBound, travel.y)
    hasSetOut = drag.isAxisFinal
    if drag.isOver { release = allowed(drag.velocity) }
  }

  /// Drops the item with no velocity, as when Escape cancels the drag.
  mutating func letGo() {
    release = .zero
  }

  /// Sets the collection's visible area. An edge that has come to the pointer does not count as approached.
  mutating func fit(to area: Rect) {
    if area != self.area { travelRange = travel.y...travel.y }
    self.area = area
  }

  /// The item's top left corner in the content. The pointer cannot take the item's centre out of the visible area. For
  /// a tall item, that holds for the point by which it is held.
  func origin(of size: Size) -> Point {
    let kept = start + (size.height > area.height / 2 ? grip : size.center)
    let x = travel.x.clamped(to: min(area.x - kept.x, 0)...max(area.maxX - kept.x, 0))
    let y = travel.y.clamped(to: min(area.y - kept.y, 0)...max(area.maxY - kept.y, 0))
    return start + Point(x, y - contentTop)
  }

  /// The speed of automatic scrolling while the pointer is near an edge, in px/s. Positive is down.
  var scrollingSpeed: Double {
    let pointerY = (start + travel + grip).y
    let width = min(Self.edgeWidth, area.height / 3)
    var depth = 0.0
    if travel.y - travelRange.lowerBound > Self.leastApproach {
      depth += pointerY.progress(from: area.maxY - width, to: area.maxY)
    }
    if travelRange.upperBound - travel.y > Self.leastApproach {
      depth -= 1 - pointerY.progress(from: area.y, to: area.y + width)
    }
    return Self.topSpeed * depth * (0.15 + 0.85 * abs(depth))
  }
}
