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
    var frame = members.bounds
    let bar = frame.cut(.top, TopBar.height)
    members.draw { $0.fillBackground($0.appearance.page) }
    members.add(&rows, in: frame, hitArea: members.bounds)
    members.draw { canvas in
      RowStyle(canvas.palette).drawStatus(of: feed, within: frame, in: &canvas)
      canvas.fill(bar, barColor)
      TopBar.drawLabels(title: title, hint: FlowingMenu.description.hint, on: barColor, in: &canvas)
    }
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    guard case .feed(let feed) = event else { return }
    self.feed = feed
    rows.items = feed.rows
  }
}
