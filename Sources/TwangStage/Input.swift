import TwangKit
import TwangMessages

/// Everything that can happen to a stage. A list of these, with times, determines every frame.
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
  /// A screen reader asks for an action of the element at a place.
  case action(String, item: Int?, at: Point)
  case resize(Size)
  case appearance(Appearance)
  case set(Setting)
  case effect(String)
  /// The answers of an outside source.
  case rows([Row])
  case failure(String)
  /// What a source sends by itself. It answers no request.
  case menu([Row])
  case unaskedRows([Row])

  var isAnswer: Bool {
    switch self {
    case .rows, .failure: true
    default: false
    }
  }

  var isSwitch: Bool { if case .effect = self { true } else { false } }

  /// Whether it comes from a hand, and not from a window, a tool or a source.
  package var isGesture: Bool {
    switch self {
    case .resize, .appearance, .set, .effect, .rows, .unaskedRows, .failure, .menu: false
    default: true
    }
  }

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
    case .action(let name, let item, let point):
      .action(name.prefix(bytes: Self.longestText), item: item, at: limited(point))
    case .resize(let size): .resize(size.withinWindowLimits)
    default: self
    }
  }
}

/// An input, and its time in seconds.
package struct Step: Hashable, Sendable {
  package var time: Double
  package var input: Input

  package init(_ time: Double, _ input: Input) {
    self.time = time
    self.input = input
  }
}

extension Size {
  /// Reads `WxH`.
  package init(reading text: String) throws(Problem) {
    let parts = text.lowercased().split(omittingEmptySubsequences: false) { $0 == "x" || $0 == "×" }.map {
      Int($0.trimmed)
    }
    guard parts.count == 2, let width = parts[0], let height = parts[1] else {
      throw .misuse("a size is two whole numbers like 420x760, not \(text.quoted)")
    }
    self.init(Double(width), Double(height))
    guard self == withinWindowLimits else {
      throw .misuse("the size must be from \(Size.smallestWindow.text) to \(Size.largestWindow.text), not \(self.text)")
    }
  }

  /// The nearest size that a window can ask for.
  package func forWindow() throws(Problem) -> Size {
    guard width.isFinite, height.isFinite else { throw Problem("the window's size must be finite") }
    return Size(width.rounded(), height.rounded()).withinWindowLimits
  }

  package var text: String { "\(width.exact)x\(height.exact)" }

  package var withinWindowLimits: Size {
    Size(
      width.clamped(to: Size.smallestWindow.width...Size.largestWindow.width),
      height.clamped(to: Size.smallestWindow.height...Size.largestWindow.height))
  }
}
