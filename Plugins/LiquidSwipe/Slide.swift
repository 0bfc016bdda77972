import TwangKit

/// A sample page: an icon, a heading and a paragraph on a plain colour.
struct Slide: Part {
  /// An arriving page's content starts this far to the side and down, as shares of the page's size. So its heading
  /// never continues the heading of the page that it covers.
  private static let parallax = Point(0.9, 0.26)

  let colors: (light: Color, dark: Color)
  let accent: Color
  let title: String
  let text: String
  let icon: Path
  /// From 0 for the page in front, to 1 or −1 for a page that is a whole turn away.
  var distance: Double = 0

  func color(in appearance: Appearance) -> Color { appearance.isDark ? colors.dark : colors.light }

  func draw(in canvas: inout Canvas) {
    canvas.fillBackground(color(in: canvas.appearance))
    let away = canvas.reducedMotion ? 0 : distance
    let offset = Point(
      pow(away, 3) * Self.parallax.x * canvas.size.width, abs(away) * Self.parallax.y * canvas.size.height)
    canvas.pixelAligned(at: offset, drawContent)
  }

  private func drawContent(in canvas: inout Canvas) {
    let color = canvas.background
    let size = canvas.size
    let unit = min(size.width / 420, size.height / 620).clamped(to: 0.62...1.6)
    let left = max(36 * unit, size.width / 2 - 174 * unit)
    let body = TextStyle(size: max(17 * unit, 12), color: color.contrasting.opacity(0.8))
    let words = Paragraph(text, body, width: min(300 * unit, size.width - left - 76), lineHeight: 1.45)
    let heading = TextStyle(size: 36 * unit, color: color.contrasting, weight: .bold)
    let top = max((size.height - 320 * unit) * 0.42 - 40, 12)
    let grid = Rect(x: 3, y: 0, width: 24, height: 24)
    canvas.stroke(
      icon.fitted(in: Rect(x: left, y: top, width: 132 * unit, height: 132 * unit), viewBox: grid), accent,
      width: 7 * unit)
    canvas.text(Paragraph(title, heading), at: Point(left, top + 158 * unit))
    canvas.text(words, at: Point(left, top + 220 * unit))
  }
}

extension Slide {
  static let samples: [Slide] = [
    Slide(
      colors: (Color(0xFFF3E0), Color(0x2B1D16)), accent: Color(0xF0783C), title: "Pull the edge",
      text: "Drag to the left from anywhere, or tap the arrow. The next page follows your hand.",
      icon: Path(svg: "M12 2c4 5 7 8.5 7 13a7 7 0 0 1-14 0c0-4.5 3-8 7-13zM8.5 15a3.5 3.5 0 0 0 3.5 3.5")),
    Slide(
      colors: (Color(0x4F3FF0), Color(0x2F2699)), accent: Color(0xFFD166), title: "Catch it",
      text: "Let go, and take hold again on the way. Nothing jumps, and it keeps your speed.",
      icon: Path(svg: "M13 2 5 14h6l-1 8 9-12h-6z")),
    Slide(
      colors: (Color(0x0F766E), Color(0x0B4A46)), accent: Color(0x99F6E4), title: "Go back",
      text: "A drag to the right brings back the page before. The arrow keys work too.",
      icon: Path(svg: "M5 19C2 9 10 3 21 3c0 11-6 19-16 16zm-2 2L14 10")),
  ]
}
