import TwangKit

/// One of the host's rows, and whether it has been read.
struct Message {
  private static let style: RowStyle = RowStyle()
  private static let unreadMark: Path = Path(circleAt: Point(-16, RowStyle.height / 2), radius: 4.5)

  let row: Row
  var isRead: Bool

  /// A message stays read for as long as the host's rows have it.
  static func all(of rows: [Row], after old: [Message]) -> [Message] {
    let read = Set(old.lazy.filter(\.isRead).map(\.row))
    return rows.map { Message(row: $0, isRead: read.contains($0)) }
  }

  func draw(in canvas: inout Canvas) {
    let width = canvas.size.width
    Self.style.draw(row, isEmphasized: !isRead, trailingSpace: 20, in: &canvas)
    if !isRead { canvas.pixelAligned(at: Point(width, 0)) { $0.fill(Self.unreadMark, Color(0x6F71C4)) } }
  }
}
