import TwangKit

/// What a device has done.
package enum Input: Hashable, Sendable {
  case down(Point)
  case move(Point)
  case up
  case cancel
  /// Two fingers on a touchpad. Positive y scrolls down, as if the content were dragged up.
  case scroll(Point)
  case scrollEnd
  case wheel(Point)
  /// The pointer moves with nothing pressed, and leaves.
  case hover(Point)
  case leave
  /// A press that counts as long at once.
  case longPress(Point)
  /// The middle between two fingers, and their distance as a multiple of the first.
  case pinch(Point, scale: Double)
  case pinchEnd
  case key(Key)
  case chord(Chord)
  case text(String)
  /// An input method's draft, and the bytes of it that its cursor covers.
  case composing(String, cursor: Range<Int>? = nil)
  /// An input method deletes so many bytes after the caret, or with a negative count before it.
  case erase(Int)
  /// A screen reader asks for an action of the element at a place, which lies in these parts with ids.
  case action(String, item: Int?, at: Point, owners: [String] = [])

  /// Whether a gesture can start with it.
  package var isOpening: Bool {
    switch self {
    case .down, .longPress, .pinch, .scroll, .wheel, .key, .chord, .text, .composing, .erase, .action: true
    default: false
    }
  }

  /// Whether it ends a press or a pinch.
  package var isLifting: Bool { self == .up || self == .pinchEnd || self == .cancel }

  package static let longestText: Int = 4096
  static var coordinates: ClosedRange<Double> { -1e7...1e7 }
  static var pinchScales: ClosedRange<Double> { 0.001...1000 }

  /// The same input with numbers that a gesture file can hold.
  package var withinLimits: Input {
    func limited(_ point: Point) -> Point {
      point.isFinite ? Point(point.x.clamped(to: Self.coordinates), point.y.clamped(to: Self.coordinates)) : .zero
    }
    return switch self {
    case .down(let point): .down(limited(point))
    case .move(let point): .move(limited(point))
    case .hover(let point): .hover(limited(point))
    case .longPress(let point): .longPress(limited(point))
    case .pinch(let point, let scale):
      .pinch(limited(point), scale: scale.isNaN ? 1 : scale.clamped(to: Self.pinchScales))
    case .scroll(let distance): .scroll(limited(distance))
    case .wheel(let distance): .wheel(limited(distance))
    case .text(let text): .text(text.prefix(bytes: Self.longestText))
    case .composing(let text, let cursor):
      .composing(text.prefix(bytes: Self.longestText), cursor: cursor?.clamped(to: 0..<Self.longestText))
    case .erase(let bytes): .erase(min(max(bytes, -Self.longestText), Self.longestText))
    case .action(let name, let item, let point, let owners):
      .action(name.prefix(bytes: Self.longestText), item: item, at: limited(point), owners: owners)
    default: self
    }
  }
}
