import TwangKit

/// Where the things on a page lie.
struct ChapterLayout {
  static let bandHeight: Double = 80
  static let widestColumn: Double = 560

  let picture: Rect
  let text: Rect

  init(size: Size) {
    let margin = (0.08 * size.width).clamped(to: 16...40)
    let width = min(size.width - 2 * margin, Self.widestColumn)
    var column = Rect(
      x: (size.width - width) / 2, y: Self.bandHeight + 0.7 * margin, width: width,
      height: size.height - Self.bandHeight - 0.7 * margin - 44)
    picture = column.cut(.top, min(0.42 * column.height, 0.75 * width), gap: 0.6 * margin)
    text = column
  }
}

/// One page of the sample book. On the pinwheel's page, the picture is a button that makes it spin.
struct ChapterPage: Part {
  private static let lineHeight: Double = 1.5

  private let chapter: Chapter
  private let number: Int
  private var blow = Button("Spin the pinwheel") { _, _ in }
  private var spin = Motion()

  init(_ chapter: Chapter, number: Int) {
    self.chapter = chapter
    self.number = number
  }

  mutating func list(members: inout Members) {
    members.add(&spin)
    let layout = ChapterLayout(size: members.bounds.size)
    members.draw { canvas in
      drawHeading(in: &canvas, left: layout.text.x)
      chapter.drawModel(in: layout.picture, turns: spin.value, on: &canvas)
      drawText(in: layout.text, on: &canvas)
    }
    guard chapter.spins else { return }
    let side = layout.picture.height
    for case .pressed in members.add(&blow, in: Rect(center: layout.picture.center, size: Size(side, side))) {
      spin.spring(to: spin.target + 4, by: Spring(response: 6, dampingRatio: 1), in: members.context)
    }
  }

  private func drawHeading(in canvas: inout Canvas, left: Double) {
    let band = Rect(Size(canvas.size.width, ChapterLayout.bandHeight))
    let size = min(26 * canvas.appearance.textScale, 36, 0.085 * band.width)
    canvas.fill(band, chapter.color)
    canvas.text(
      chapter.title, at: Point(left, band.midY),
      TextStyle(size: size, color: chapter.ink, isBold: true, family: "serif"),
      maxWidth: band.width - 2 * left)
  }

  private func drawText(in frame: Rect, on canvas: inout Canvas) {
    let size = (frame.width / 21).clamped(to: 12...19) * canvas.appearance.textScale
    var room = frame
    for (text, ink) in [(chapter.hint, canvas.palette.faintInk), (chapter.text, canvas.palette.ink)] {
      let lines = Int((room.height / (size * Self.lineHeight)).clamped(to: 0...100))
      guard lines > 0 else { break }
      let paragraph = Paragraph(
        text, TextStyle(size: size, color: ink, family: "serif"), width: room.width, lineHeight: Self.lineHeight,
        lineLimit: lines)
      canvas.text(paragraph, at: room.cut(.top, canvas.size(of: paragraph).height, gap: 0.7 * size).origin)
    }
    let folio = TextStyle(size: 12, color: canvas.palette.faintInk, family: "serif", alignment: .center)
    canvas.text("\(number)", at: Point(frame.midX, canvas.size.height - 24), folio)
  }
}
