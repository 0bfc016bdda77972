/// An item that a hand has lifted out of a list or a grid. Its points are in the collection's frame.
struct ReorderSession<ID> {
  /// Within this distance of the top or the bottom the content scrolls, at up to this speed.
  private static var edgeWidth: Double { 60 }
  private static var topSpeed: Double { 1200 }

  let id: ID
  /// Where the content's top was when the item's animator was last put under the hand.
  var contentTop: Double
  /// The hand's velocity, once it has let go.
  private(set) var release: Point?
  private let start: Point
  private let grip: Point
  private let isFree: Bool
  private var travel: Point = .zero
  private var hasSetOut: Bool = false

  /// `grip` is the point of the item that is held. Unless `isFree`, it moves only up and down.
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

  mutating func letGo() {
    release = .zero
  }

  /// The item's corner in the content. At least half of it stays in `area`.
  func origin(of size: Size, within area: Rect) -> Point {
    let middle = start + travel + size.center
    let kept = Point(min(max(middle.x, area.x), area.maxX), min(max(middle.y, area.y), area.maxY))
    return kept - size.center - Point(0, contentTop)
  }

  /// How fast to scroll down, with the hand near an edge of `area`.
  func scrollingSpeed(in area: Rect) -> Double {
    guard hasSetOut, release == nil else { return 0 }
    let hand = (start + travel + grip).y
    let width = min(Self.edgeWidth, area.height / 3)
    let depth =
      hand.progress(from: area.maxY - width, to: area.maxY) - (1 - hand.progress(from: area.y, to: area.y + width))
    return Self.topSpeed * depth * (0.15 + 0.85 * abs(depth))
  }
}
