/// The bar along the top of a page: its title, and an arrow that goes back.
public struct PageBar: Part {
  /// The text in the middle of the bar.
  public var title: String
  /// The background colour. With `nil`, the bar is transparent and has a hairline along its bottom.
  public var color: Color?
  private static let chevron: Path = Path(svg: "M3-8l-8 8l8 8")
  private let hasArrow: Bool
  private var arrow = Button("Back") { button, canvas in
    let ink = canvas.palette.ink
    canvas.fill(Path(circleAt: canvas.size.center, radius: 17), ink.opacity(0.1 * button.feel.hover))
    canvas.translated(by: canvas.size.center) { $0.stroke(PageBar.chevron, ink, width: 2.2) }
  }

  /// Creates a bar. Pass `hasArrow: false` on a root page, which has nothing to go back to.
  public init(_ title: String, color: Color? = nil, hasArrow: Bool = true) {
    self.title = title
    self.color = color
    self.hasArrow = hasArrow
  }

  /// Lists the title and the arrow.
  public mutating func list(members: inout Members) {
    members.draw { canvas in
      var area = canvas.bounds
      if let color {
        canvas.fillBackground(color)
      } else {
        canvas.fill(area.cut(.bottom, canvas.hairline), canvas.palette.rule)
      }
      // During a zoom, this title fades out before the title beneath shows through, or neither could be read.
      let ink = canvas.palette.ink.opacity(canvas.annotations.pagePresence.progress(from: 0.75, to: 1))
      let style = TextStyle(size: 16, color: ink, isBold: true, alignment: .center)
      canvas.text(title, at: canvas.size.center, style, maxWidth: canvas.size.width - 104)
    }
    guard hasArrow else { return }
    let frame = Rect(Size(50, members.bounds.height)).inset(by: 3)
    for case .pressed in members.add(&arrow, in: frame) { members.context.goBack() }
  }
}
