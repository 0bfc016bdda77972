import TwangKit

/// One thing to do. A deleted chore is only hidden, so that undo can restore it to its position.
struct Chore: Identifiable {
  private static let deeds: [String] = ["Clean", "Mend", "Paint", "Measure", "Photograph"]
  private static let things: [String] = ["bicycle", "garden gate", "bookshelf", "kite", "window frames", "rowing boat"]
  private static let firstColors: [Color] = [0xE4572E, 0x17BEBB, 0xFFC914].map(Color.init)
  private static let otherColors: [Color] = [0x7B6CF6, 0x76B041, 0xEF7BA8, 0x4C8BF5, 0xB08968].map(Color.init)

  static let samples: [Chore] = (0..<30).map { Chore(id: $0, title: "\(deeds[$0 % 5]) the \(things[$0 % 6])") }

  let id: Int
  let title: String
  var isDone: Bool = false
  var isDeleted: Bool = false

  var color: Color { id < 3 ? Self.firstColors[id] : Self.otherColors[id % 5] }
}

/// A dot and a title, which goes grey when its chore is done.
struct ChoreRow: ItemPart {
  var item: Chore

  func draw(in canvas: inout Canvas) {
    let palette = canvas.palette
    let ink = palette.ink.mixed(with: palette.background, by: item.isDone ? 0.55 : 0)
    canvas.atTextSize { canvas in
      // A large text size leaves little width. The dot and the margins then shrink, and the title may take two lines.
      let share = canvas.size.width.progress(from: 80, to: 200)
      let left = 8.0.mixed(with: 52, by: share * share)
      canvas.fill(Path(circleAt: Point(left * 28 / 52, 28), radius: left * 8 / 52), item.color)
      let style = TextStyle(color: ink)
      let room = canvas.size.width - left - 16 * share
      if canvas.appearance.textScale > 1, canvas.width(of: item.title, style) > room {
        let title = Paragraph(item.title, style, width: room, lineHeight: 1.2, lineLimit: 2)
        canvas.text(title, at: Point(left, 28 - canvas.size(of: title).height / 2))
      } else {
        canvas.text(item.title, at: Point(left, 28), style, maxWidth: room)
      }
      if item.isDone { canvas.describe(Element(.label, "done")) }
      canvas.fill(Rect(x: left, y: 55, width: canvas.size.width - left, height: canvas.hairline), palette.rule)
    }
  }
}
