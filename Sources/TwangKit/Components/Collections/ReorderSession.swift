/// The drag of an item that has been lifted out of a list or a grid. Points are in the collection's coordinates.
struct ReorderSession<ID> {
  /// Within `edgeWidth` px of the top or the bottom, the content scrolls at up to `topSpeed` px/s.
  private static var edgeWidth: Double { 60 }
  private static var topSpeed: Double { 1200 }

  let id: ID
  /// The y of the content's top when the item's animator was last moved under the pointer.
  var contentTop: Double
  /// The pointer's velocity at the release, in px/s. It is `nil` while the item is held.
  private(set) var release: Point?
  private let start: Point
  private let grip: Point
  private let isFree: Bool
  private var travel: Point = .zero
  /// Whether the drag has moved far enough to have an axis. Automatic scrolling waits for that.
  private var hasSetOut: Bool = false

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
    hasSetOut = drag.axis != nil
    if drag.isOver { release = allowed(drag.velocity) }
  }

  /// Drops the item with no velocity, as when Escape cancels the drag.
  mutating func letGo() {
    release = .zero
  }

  /// The item's top left corner in the content. The item's centre is kept within `area`.
  func origin(of size: Size, within area: Rect) -> Point {
    let middle = start + travel + size.center
    let kept = Point(min(max(middle.x, area.x), area.maxX), min(max(middle.y, area.y), area.maxY))
    return kept - size.center - Point(0, contentTop)
  }

  /// The speed of automatic scrolling while the pointer is near an edge of `area`, in px/s. Positive is down.
  func scrollingSpeed(in area: Rect) -> Double {
    guard hasSetOut, release == nil else { return 0 }
    let pointerY = (start + travel + grip).y
    let width = min(Self.edgeWidth, area.height / 3)
    let depth =
      pointerY.progress(from: area.maxY - width, to: area.maxY)
      - (1 - pointerY.progress(from: area.y, to: area.y + width))
    return Self.topSpeed * depth * (0.15 + 0.85 * abs(depth))
  }
}
