import TwangKit

/// A sheet with three stops and a list in it, after Emil Kowalski's vaul.
public struct Sheet: Effect {
  /// The name, summary and hint.
  public static let description: EffectDescription = .init(
    name: "sheet", summary: "A sheet that rises through three stops, and then scrolls its list",
    hint: "Drag the sheet up, or fling it", keys: ["↓": "Raise, then scroll", "↑": "Scroll back, then lower"])

  private var sheet = BottomSheet<List<Row>, Sunset>(
    content: List().configured { $0.isSelectable = false }, page: Sunset())

  /// Creates the effect with the sheet at its lowest stop.
  public init() {}

  /// Flicks the sheet to the middle, drags it up until the list scrolls, and drags it all the way back.
  public static func demo(in size: Size) -> [DemoStep] {
    let x = size.width / 2
    return [
      .press(Point(x, size.height - 100)), .fling(velocity: Point(0, -0.45 * size.height)), .wait(seconds: 0.7),
      .press(Point(x, size.height * 0.9)), .glide(to: Point(x, size.height * 0.2), seconds: 1), .release,
      .wait(seconds: 0.5), .press(Point(x, size.height * 0.25)), .glide(to: Point(x, size.height * 0.7), seconds: 0.7),
      .fling(velocity: Point(0, 1.5 * size.height)),
    ]
  }

  /// Plots the sheet's height, and how far its list is scrolled.
  public var plottedValues: KeyValuePairs<String, Double> {
    ["height": sheet.height.value, "scroll": sheet.content.scroller.offset]
  }

  /// Lists the sheet.
  public mutating func list(members: inout Members) { members.add(&sheet) }

  /// Fills the list.
  public mutating func handle(_ event: Event, in context: inout Context) {
    if case .feed(let feed) = event { sheet.content.show(feed) }
  }
}

/// The page behind the sheet: a sunset, or a moon in the dark theme.
private struct Sunset: Part {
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
