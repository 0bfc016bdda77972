import TwangKit

/// The host's rows, which do not scroll. The feed's status stays fixed in the window while the rows are pulled.
struct StillRows: Part {
  private var feed = Feed()
  private var restingHeight: Double = 0

  mutating func handle(_ event: Event, in context: inout Context) {
    if case .feed(let feed) = event { self.feed = feed }
    restingHeight = context.size.height
  }

  func draw(in canvas: inout Canvas) {
    let rows = RowStyle(canvas.palette)
    let height = restingHeight + TopBar.height
    let window = Rect(x: 0, y: canvas.visibleArea.maxY - height, width: canvas.size.width, height: height)
    canvas.atTextSize { rows.draw(feed.rows, top: 0, within: $0.visibleArea, in: &$0) }
    rows.drawStatus(of: feed, within: window, in: &canvas)
  }
}
