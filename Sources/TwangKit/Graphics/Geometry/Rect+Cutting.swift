/// A side of a rectangle, such as the window.
public enum Edge: Sendable {
  /// The side at `minY`.
  case top
  /// The side at `maxY`.
  case bottom
  /// The side at `minX`.
  case left
  /// The side at `maxX`.
  case right
}

/// Layout by cutting an area up.
///
///     var area = members.bounds.inset(by: 16)
///     members.add(&title, in: area.cut(.top, 40, gap: 8))
///     members.add(&list, in: area)
extension Rect {
  /// Cuts a bar of `thickness` off one side, and returns the bar. This rectangle becomes the remainder, less `gap`.
  /// Neither the bar nor the remainder gets a negative thickness.
  @discardableResult
  public mutating func cut(_ side: Edge, _ thickness: Double, gap: Double = 0) -> Rect {
    let isAcross = side == .top || side == .bottom
    let room = max(isAcross ? height : width, 0)
    let taken = min(max(thickness, 0), room)
    let left = max(room - taken - gap, 0)
    var bar = self
    bar.size = isAcross ? Size(width, taken) : Size(taken, height)
    size = isAcross ? Size(width, left) : Size(left, height)
    switch side {
    case .top: y += room - left
    case .left: x += room - left
    case .bottom: bar.y += room - taken
    case .right: bar.x += room - taken
    }
    return bar
  }

  /// Splits the rectangle into `count` rows of equal height, from the top down, with `gap` between them.
  public func rows(_ count: Int, gap: Double = 0) -> [Rect] { strips(count, of: height, from: .top, gap: gap) }

  /// Splits the rectangle into `count` columns of equal width, from left to right, with `gap` between them.
  public func columns(_ count: Int, gap: Double = 0) -> [Rect] { strips(count, of: width, from: .left, gap: gap) }

  private func strips(_ count: Int, of length: Double, from side: Edge, gap: Double) -> [Rect] {
    guard count > 0 else { return [] }
    var rest = self
    return (0..<count).map { _ in rest.cut(side, (length + gap) / Double(count) - gap, gap: gap) }
  }
}
