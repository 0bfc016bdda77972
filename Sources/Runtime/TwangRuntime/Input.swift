import TwangKit

/// A raw input from a device or a screen reader.
package enum Input: Hashable, Sendable {
  case down(Point)
  case move(Point)
  case up
  case cancel
  /// Two fingers on a touchpad. Positive y scrolls down, as if the content were dragged up.
  case scroll(Point)
  case scrollEnd
  case wheel(Point)
  /// The pointer moves with no button pressed. `leave` follows when it leaves.
  case hover(Point)
  case leave
  /// A press that counts as a long press immediately.
  case longPress(Point)
  /// The midpoint between two fingers, and their distance as a multiple of their initial distance.
  case pinch(Point, scale: Double)
  case pinchEnd
  case key(Key)
  case chord(Chord)
  case text(String)
  /// An input method's preedit text, and the range of bytes in it that the cursor covers.
  case composing(String, cursor: Range<Int>? = nil)
  /// An input method deletes this many bytes after the caret, or before the caret if the count is negative.
  case erase(Int)
  /// A screen reader asks for an action on the element at a point. `owners` are the ids of the parts that contain the
  /// element.
  case action(String, item: Int?, at: Point, owners: [String] = [])

  /// Whether this input can start a gesture.
  package var isOpening: Bool {
    switch self {
    case .down, .longPress, .pinch, .scroll, .wheel, .key, .chord, .text, .composing, .erase, .action: true
    default: false
    }
  }

  /// Whether this input can move a drag or a pinch that is under way.
  var isMovement: Bool {
    switch self {
    case .move, .scroll, .pinch: true
    default: false
    }
  }

  /// Whether this input ends a press or a pinch.
  package var isLifting: Bool { self == .up || self == .pinchEnd || self == .cancel }

  /// In bytes. This is more than a text field takes, so a field refuses a text that was cut here. With every byte
  /// escaped, it still fits in a line of a gesture file.
  package static let longestText: Int = 10_500
  static var coordinates: ClosedRange<Double> { -1e7...1e7 }
  static var pinchScales: ClosedRange<Double> { 0.001...1000 }

  /// The same input, with its numbers and text limited to what a gesture file can hold.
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
    case .text(let text): .text(String(decoding: text.utf8.prefix(Self.longestText), as: UTF8.self))
    case .composing(let text, let cursor):
      .composing(text.prefix(bytes: Self.longestText), cursor: cursor?.clamped(to: 0..<Self.longestText))
    case .erase(let bytes): .erase(min(max(bytes, -Self.longestText), Self.longestText))
    case .action(let name, let item, let point, let owners):
      .action(name.prefix(bytes: Self.longestText), item: item, at: limited(point), owners: owners)
    default: self
    }
  }
}
