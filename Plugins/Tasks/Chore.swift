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
  private static let dot = Path(circleAt: Point(28, 28), radius: 8)

  var item: Chore

  func draw(in canvas: inout Canvas) {
    let palette = canvas.palette
    let ink = palette.ink.mixed(with: palette.background, by: item.isDone ? 0.55 : 0)
    canvas.atTextSize { canvas in
      canvas.fill(Self.dot, item.color)
      canvas.text(item.title, at: Point(52, 28), TextStyle(color: ink), maxWidth: canvas.size.width - 68)
      if item.isDone { canvas.describe(Element(.label, "done")) }
      canvas.fill(Rect(x: 52, y: 55, width: canvas.size.width - 52, height: canvas.hairline), palette.rule)
    }
  }
}
