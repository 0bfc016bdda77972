import TwangKit

/// A rectangle of whole device pixels, without its right and bottom sides.
package struct PixelRect: Hashable, Sendable {
  package var left: Int
  package var top: Int
  package var right: Int
  package var bottom: Int

  /// Far outside any window, and small enough that no sum or area overflows.
  private static let farthest: Double = 1_000_000
  static var empty: PixelRect { PixelRect(left: 0, top: 0, right: 0, bottom: 0) }

  package init(left: Int, top: Int, right: Int, bottom: Int) {
    self.left = left
    self.top = top
    self.right = right
    self.bottom = bottom
  }

  package init(width: Int, height: Int) {
    self.init(left: 0, top: 0, right: width, bottom: height)
  }

  /// The pixels that the area between two corners touches, with `margin` all round.
  init(covering low: Point, _ high: Point, margin: Double) {
    self.init(
      left: Self.whole(low.x - margin), top: Self.whole(low.y - margin), right: Self.whole(high.x + margin) + 1,
      bottom: Self.whole(high.y + margin) + 1)
  }

  init(covering rect: Rect, margin: Double) {
    self.init(covering: rect.origin, Point(rect.maxX, rect.maxY), margin: margin)
  }

  /// An upright rectangle with each side at the nearest pixel. A sliver keeps one pixel.
  init(snapping rect: Rect, by transform: Transform) {
    let a = transform.apply(to: rect.origin)
    let b = transform.apply(to: Point(rect.maxX, rect.maxY))
    self.init(
      left: Self.nearest(min(a.x, b.x)), top: Self.nearest(min(a.y, b.y)), right: Self.nearest(max(a.x, b.x)),
      bottom: Self.nearest(max(a.y, b.y)))
    if right == left, abs(a.x - b.x) > 0.25 { right += 1 }
    if bottom == top, abs(a.y - b.y) > 0.25 { bottom += 1 }
  }

  static func whole(_ value: Double) -> Int { Int(min(max(-farthest, value), farthest).rounded(.down)) }
  /// The bias keeps rounding noise from flipping a position that lies exactly between two pixels.
  static func nearest(_ value: Double) -> Int { whole(value + 0.5001) }

  package var width: Int { right - left }
  package var height: Int { bottom - top }
  package var isEmpty: Bool { right <= left || bottom <= top }
  package var area: Int { isEmpty ? 0 : width * height }

  package func intersection(_ other: PixelRect) -> PixelRect {
    PixelRect(
      left: max(left, other.left), top: max(top, other.top), right: min(right, other.right),
      bottom: min(bottom, other.bottom))
  }

  func union(_ other: PixelRect) -> PixelRect {
    if isEmpty || other.isEmpty { return isEmpty ? other : self }
    return PixelRect(
      left: min(left, other.left), top: min(top, other.top), right: max(right, other.right),
      bottom: max(bottom, other.bottom))
  }

  func overlaps(_ other: PixelRect) -> Bool { !intersection(other).isEmpty }

  func contains(_ other: PixelRect) -> Bool {
    left <= other.left && top <= other.top && right >= other.right && bottom >= other.bottom
  }

  /// The strip of the rectangle that is no longer covered after the move.
  func uncovered(byMovingDown distance: Int) -> PixelRect {
    distance > 0
      ? PixelRect(left: left, top: top, right: right, bottom: top + distance)
      : PixelRect(left: left, top: bottom + distance, right: right, bottom: bottom)
  }

  /// With its sides at multiples of `step`, which is a power of two.
  func rounded(outTo step: Int) -> PixelRect {
    PixelRect(
      left: left & -step, top: top & -step, right: (right + step - 1) & -step, bottom: (bottom + step - 1) & -step)
  }

  func grown(by margin: Int) -> PixelRect {
    isEmpty ? self : PixelRect(left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin)
  }

  package func moved(x: Int, y: Int) -> PixelRect {
    PixelRect(left: left + x, top: top + y, right: right + x, bottom: bottom + y)
  }
}
