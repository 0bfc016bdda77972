import TwangKit

/// The page behind the sheet: a sunset, or a moon in the dark theme.
struct Sunset: Part {
  func draw(in canvas: inout Canvas) {
    let size = canvas.size
    let horizon = max(size.height * 0.4, 146)
    let radius = min((horizon - 80) * 0.42, 160)
    let isDark = canvas.appearance.isDark
    canvas.fill(canvas.bounds, Color(isDark ? 0x1B1F3B : 0xF9D5B8))
    canvas.fill(
      Path(circleAt: Point(size.width / 2, horizon - radius * 0.4), radius: radius), Color(isDark ? 0xF1E4C3 : 0xF08A5D)
    )
    canvas.fill(
      Rect(x: 0, y: horizon, width: size.width, height: size.height - horizon), Color(isDark ? 0x2C3F6B : 0x6C8EBF))
    for (row, width) in [1.7, 1.25, 0.85, 0.45].enumerated() {
      let glint = Rect(
        center: Point(size.width / 2, horizon + radius * 0.2 * Double(row + 1)), size: Size(width * radius, 5))
      canvas.fill(Path(glint, cornerRadius: 2.5), Color(isDark ? 0x8F97B8 : 0xF5B48C))
    }
    let title = TextStyle(size: 24, color: Color(isDark ? 0xF1E4C3 : 0x5A3A3F), isBold: true, alignment: .center)
    let hint = TextStyle(size: 13, color: Color(isDark ? 0xB4B9D6 : 0x7C5552), alignment: .center)
    canvas.text(Paragraph("Sheet", title, width: size.width), at: Point(0, horizon * 0.2 - 4))
    canvas.text(Paragraph(Sheet.description.hint, hint, width: size.width), at: Point(0, horizon * 0.2 + 30))
  }
}
