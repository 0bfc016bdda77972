import TwangKit

/// The list behind the menu, under a bar with the menu's button.
struct Page {
  var feed: Feed = Feed()
  var title: String = "Flowing Menu"
  var scroller: Scroller = Scroller()

  mutating func fit(in context: Context) {
    let content = Double(feed.rows.count) * RowStyle.height
    scroller.fit(content: content, viewport: context.size.height - TopBar.height, in: context)
  }

  func draw(barColor: Color, button: Rect, in canvas: inout Canvas) {
    let frame = Rect(x: 0, y: TopBar.height, width: canvas.size.width, height: canvas.size.height - TopBar.height)
    let rows = RowStyle()
    canvas.fill(canvas.bounds, .page)
    rows.draw(feed.rows, top: frame.y - scroller.offset, within: frame, in: &canvas)
    scroller.drawIndicator(within: frame, in: &canvas)
    rows.drawStatus(of: feed, within: frame, in: &canvas)
    canvas.fill(Rect(x: 0, y: 0, width: frame.width, height: TopBar.height), barColor)
    TopBar.drawLabels(title: title, hint: FlowingMenu.description.hint, on: barColor, in: &canvas)
    for offset in [-6.0, 0, 6] {
      canvas.fill(Rect(center: button.center + Point(0, offset), size: Size(18, 2)), barColor.contrasting)
    }
  }
}
