import TwangKit

/// One of the host's rows, and whether it has been read.
struct Message {
  private static let unreadMark = Path(circleAt: Point(-16, RowStyle.height / 2), radius: 4.5)

  let row: Row
  var isRead: Bool

  /// Makes a message of each row. A message that was read stays read for as long as its row is in `rows`.
  static func all(of rows: [Row], after old: [Message]) -> [Message] {
    let read = Set(old.lazy.filter(\.isRead).map(\.row))
    return rows.map { Message(row: $0, isRead: read.contains($0)) }
  }

  func draw(in canvas: inout Canvas) {
    let width = canvas.size.width
    RowStyle(canvas.palette).draw(row, isEmphasized: !isRead, trailingSpace: 20, in: &canvas)
    guard !isRead else { return }
    let color = canvas.appearance.accent ?? Color(canvas.appearance.isDark ? 0x9C9EF0 : 0x6F71C4)
    canvas.describe(Element(.label, "unread")) {
      $0.pixelAligned(at: Point(width, 0)) { $0.fill(Self.unreadMark, color) }
    }
  }
}
