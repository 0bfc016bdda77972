import TwangKit

/// How the picker's labels and messages are drawn.
struct PickerLook: Equatable {
  static let fieldStart: Double = 46
  static let countWidth: Double = 72

  var background: Color = .white
  var bar: Color = .black
  var textScale: Double = 1

  /// A smaller text size leaves the bar as it is, since a refresh header has one height.
  var barHeight: Double { TopBar.height * max(textScale, 1) }

  /// Draws everything on the bar except the field.
  func drawLabels(prompt: String, count: String, isSearch: Bool, top: Double, in canvas: inout Canvas) {
    let faint = bar.contrasting.opacity(0.85)
    let middle = (top + barHeight / 2) / textScale
    canvas.stroke(Self.symbol(isSearch: isSearch, around: Point(26, middle)), faint, width: 1.75)
    let right = canvas.size.width - 16
    canvas.text(
      prompt, at: Point(Self.fieldStart, middle - 11), TextStyle(size: 12, color: faint, isBold: true),
      maxWidth: right - Self.fieldStart - (count.isEmpty ? 0 : Self.countWidth))
    canvas.text(count, at: Point(right, middle), TextStyle(size: 12, color: faint, alignment: .right))
  }

  func drawNotice(_ heading: String, detail: String, below bar: Double, in canvas: inout Canvas) {
    let top = Point(canvas.size.width / 2, bar / textScale + 64)
    let room = canvas.size.width - 32
    canvas.text(heading, at: top, TextStyle(color: canvas.palette.ink, alignment: .center), maxWidth: room)
    canvas.text(
      detail, at: top + Point(0, 22), TextStyle(size: 12, color: canvas.palette.faintInk, alignment: .center),
      maxWidth: room)
  }

  func drawFailure(_ message: String, in canvas: inout Canvas) {
    let width = canvas.size.width - 24
    let text = Paragraph(message, TextStyle(size: 13, color: .white), width: width - 32, lineLimit: 4)
    let height = canvas.size(of: text).height + 24
    let box = Rect(x: 12, y: canvas.size.height - 12 - height, width: width, height: height)
    canvas.fill(Path(box, cornerRadius: 12), Color(0xB8353F))
    canvas.text(text, at: box.origin + Point(16, 12))
  }

  /// A magnifying glass, or a prompt's chevron.
  private static func symbol(isSearch: Bool, around center: Point) -> Path {
    guard isSearch else { return Path(through: [Point(-2.5, -6), Point(3.5, 0), Point(-2.5, 6)].map { $0 + center }) }
    var glass = Path(circleAt: center + Point(-1.5, -1.5), radius: 5.75)
    glass.move(to: center + Point(3, 3))
    glass.line(to: center + Point(7, 7))
    return glass
  }
}
