import TwangKit

/// The host's rows under a plain bar.
struct Page: Part {
  var title: String = "Flowing Menu"
  var barColor: Color = .black
  var rows = List<Row>().configured {
    $0.isSelectable = false
    $0.scroller.overhang = TopBar.height
  }
  private var feed = Feed()

  mutating func list(members: inout Members) {
    members.add(&rows, in: frame(in: members.bounds.size), hitArea: members.bounds)
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    guard case .feed(let feed) = event else { return }
    self.feed = feed
    rows.items = feed.rows
  }

  func draw(in canvas: inout Canvas) {
    let frame = frame(in: canvas.size)
    canvas.fillBackground(canvas.appearance.page)
    canvas.draw(rows, in: frame)
    RowStyle(canvas.palette).drawStatus(of: feed, within: frame, in: &canvas)
    canvas.fill(Rect(x: 0, y: 0, width: frame.width, height: TopBar.height), barColor)
    TopBar.drawLabels(title: title, hint: FlowingMenu.description.hint, on: barColor, in: &canvas)
  }

  private func frame(in size: Size) -> Rect {
    Rect(x: 0, y: TopBar.height, width: size.width, height: size.height - TopBar.height)
  }
}
