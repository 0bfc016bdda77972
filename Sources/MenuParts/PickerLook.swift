import TwangKit

/// How the picker's rows, labels and messages are drawn.
struct PickerLook: Equatable {
  static let rowHeight: Double = 52
  static let margin: Double = 8
  static let fieldStart: Double = 46
  static let countWidth: Double = 72

  var background: Color = .white
  var bar: Color = .black
  var textScale: Double = 1

  /// A smaller text size leaves the bar as it is, since a refresh header has one height.
  var barHeight: Double { TopBar.height * max(textScale, 1) }

  func draw(_ entry: Entry, isSelected: Bool, in canvas: inout Canvas) {
    let size = canvas.size
    let middle = size.height / 2
    let palette = canvas.palette
    if isSelected {
      let pill = Rect(x: Self.margin, y: 2, width: size.width - 2 * Self.margin, height: size.height - 4)
      let tint = canvas.appearance.accent ?? bar.mixed(with: palette.ink, by: canvas.appearance.isDark ? 0.4 : 0.1)
      canvas.fill(
        Path(pill, cornerRadius: 12), background.mixed(with: tint, by: canvas.appearance.isDark ? 0.22 : 0.16))
    }
    let center = Point(36, middle)
    switch entry.icon {
    case .letter: RowStyle(palette).drawAvatar(of: entry.row, at: center, radius: 17, in: &canvas)
    case .image(let image): canvas.image(image, in: Rect(center: center, size: Size(Picker.iconSide, Picker.iconSide)))
    case .pending: break
    }
    let room = size.width - 66 - 20
    let hasPreview = !entry.row.preview.isEmpty
    canvas.text(
      entry.row.title, bold: entry.titleMatches, at: Point(66, hasPreview ? middle - 8 : middle),
      TextStyle(color: palette.ink),
      maxWidth: room)
    canvas.text(
      entry.row.preview, bold: entry.previewMatches, at: Point(66, middle + 10),
      TextStyle(size: 12, color: palette.faintInk),
      maxWidth: room)
  }

  /// Draws what lies on the bar besides the field.
  func drawLabels(prompt: String, count: String, isSearch: Bool, in canvas: inout Canvas) {
    let faint = bar.contrasting.opacity(0.85)
    let middle = barHeight / textScale / 2
    canvas.stroke(Self.symbol(isSearch: isSearch, around: Point(26, middle)), faint, width: 1.75)
    let right = canvas.size.width - 16
    canvas.text(
      prompt, at: Point(Self.fieldStart, middle - 11), TextStyle(size: 12, color: faint, isBold: true),
      maxWidth: right - Self.fieldStart - (count.isEmpty ? 0 : Self.countWidth))
    canvas.text(count, at: Point(right, middle), TextStyle(size: 12, color: faint, alignment: .right))
  }

  func drawNotice(_ heading: String, detail: String, in canvas: inout Canvas) {
    let top = Point(canvas.size.width / 2, barHeight / textScale + 64)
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
