import TwangKit

/// The pill to the left of an item. Its coordinates are relative to the item's centre.
struct DropLabel {
  private static let height: Double = 28
  private static let padding: Double = 12
  /// The distance from the item's centre to the pill.
  private static let gap: Double = 36

  let text: String
  let width: Double
  /// From 0 to 1, as the item is highlighted.
  let highlight: Double

  static func width(of text: String, in context: Context) -> Double {
    let room = Drops.center(in: context.size).x - gap - padding
    return min(context.size(of: Paragraph(text, style(in: context.appearance))).width + 2 * padding, room)
  }

  static func frame(width: Double) -> Rect { Rect(x: -gap - width, y: -height / 2, width: width, height: height) }

  func draw(opacity: Double, accent: Color, in canvas: inout Canvas) {
    guard opacity > 0 else { return }
    let frame = Self.frame(width: width)
    let highlight = highlight.clamped(to: 0...1)
    let color = Color(canvas.appearance.isDark ? 0x3A3F4D : 0x22262F).mixed(with: accent, by: highlight)
    var style = Self.style(in: canvas.appearance)
    style.color = Color.white.mixed(with: accent.contrasting, by: highlight)
    canvas.faded(to: opacity) { canvas in
      canvas.fill(Path(frame, cornerRadius: Self.height / 2), color)
      canvas.text(text, at: frame.center, style, maxWidth: width - Self.padding)
    }
  }

  /// The text grows with the user's text size, as far as the pill allows.
  private static func style(in appearance: Appearance) -> TextStyle {
    TextStyle(size: min(13 * appearance.textScale, 19), color: .white, weight: .medium, alignment: .center)
  }
}
