import TwangKit

/// Shows a row as a tinted card.
enum JournalCard {
  private static let height: Double = 84
  private static let margin: Double = 12
  private static let tints: [Color] = [0x5270EB, 0xF2B134, 0x2FB596, 0xEF6F91].map(Color.init)

  static func makeList() -> List<Row> {
    List([], id: \.self, height: height, drawRow: draw).configured { $0.isSelectable = false }
  }

  private static func draw(_ row: Row, _ place: ListRow, in canvas: inout Canvas) {
    var card = canvas.bounds.inset(x: margin)
    card.cut(.top, margin)
    let tint = canvas.background.mixed(with: tints[wrapping: place.index], by: 0.16)
    canvas.fill(Path(card, cornerRadius: 16), tint)
    let area = card.inset(x: min(16, card.width / 16))
    let faint = canvas.palette.ink.opacity(0.76)
    let day = area.width > 160 ? row.detail : ""
    canvas.text(
      row.title, at: Point(area.minX, area.midY - (row.preview.isEmpty ? 0 : 11)),
      TextStyle(color: canvas.palette.ink, isBold: true), maxWidth: area.width - (day.isEmpty ? 0 : 40))
    canvas.text(
      row.preview, at: Point(area.minX, area.midY + 11), TextStyle(size: 12, color: faint), maxWidth: area.width)
    canvas.text(day, at: Point(area.maxX, area.midY - 11), TextStyle(size: 12, color: faint, alignment: .right))
  }
}
