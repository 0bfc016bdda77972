import TwangKit

/// A refresh of one's own, under a name that a later built-in may take.
struct Inbox: Effect {
  static let description = EffectDescription(
    name: "inbox", summary: "Dots that circle", hint: "Pull down", keys: PullToRefresh.keys)

  var list = PullToRefresh()

  var isAtRest: Bool { list.isAtRest }

  mutating func handle(_ event: Event, in context: inout Context) {
    let style = PullToRefresh.Style(trigger: 60, hold: 56, settle: 0.3, bounce: 0.6, outro: 0.2, close: 0.3)
    list.handle(event, style: style, in: &context)
  }

  mutating func advance(to time: Double) {
    list.advance(to: time)
  }

  func draw(in canvas: inout Canvas) {
    let color = Color(0x2E7D6B)
    list.drawList(in: &canvas)
    if let footer: PullToRefresh.Footer = list.footer {
      let arc = Path(arcAround: footer.frame.center, radius: 12, from: footer.turns, to: footer.turns + 0.7)
      canvas.stroke(arc, color, width: 3 * footer.progress)
    }
    let depth = list.measure { (pull: PullToRefresh.Pull) in
      pull.distance + pull.stretch / 10
    } rebound: { (refresh: PullToRefresh.Refresh) in
      let spring = Spring(duration: 0.6, dampingRatio: 0.5)
      return 56
        + spring.displacement(from: refresh.pull.distance - 56, velocity: refresh.velocity, after: refresh.elapsed)
    }
    canvas.fill(Rect(Size(canvas.size.width, TopBar.height + depth)), color)
    TopBar.drawLabels(title: "Dots", hint: Self.description.hint, on: color, in: &canvas)
    let center = Point(list.apex, TopBar.height + list.pull.distance / 2)
    let tint: Color = list.refresh?.sinceEnd == nil ? .white : .black
    for dot in [0.0, 1, 2] {
      let place = center + Point(turns: list.turns + dot / 3, length: 12 * list.progress)
      canvas.fill(Path(circleAt: place, radius: 4 * list.progress), tint)
    }
  }
}

/// A list that makes every request itself. Its type has a name that a later kit may take.
struct List: Effect {
  static let description = EffectDescription(name: "sheet", summary: "A plain list")

  var feed = Feed()
  var scroller = Scroller()

  var isAtRest: Bool { scroller.isAtRest }

  mutating func handle(_ event: Event, in context: inout Context) {
    switch event {
    case .feed(let feed): self.feed = feed
    case .key("r"): context.request(Request.refresh)
    case .key("l") where feed.hasMore: context.request(.loadMore)
    case .key(.escape): context.request(.abandon)
    case .key(.enter): context.request(.choose(Row("Sample choice", preview: feed.menu.first?.title ?? "")))
    case .key("n"): scroller.scroll(to: scroller.offset + 3 * RowStyle.height, in: context)
    default: scroller.handle(event, in: context)
    }
    scroller.fit(content: Double(feed.rows.count) * RowStyle.height, viewport: context.size.height, in: context)
  }

  mutating func advance(to time: Double) {
    scroller.advance(to: time)
  }

  func draw(in canvas: inout Canvas) {
    let background = Color(0x22303C)
    let rows = RowStyle(on: background)
    canvas.fill(canvas.bounds, background)
    rows.draw(feed.rows, top: -scroller.offset, within: canvas.bounds, in: &canvas)
    rows.drawStatus(of: feed, within: canvas.bounds, in: &canvas)
    scroller.drawIndicator(within: canvas.bounds, in: &canvas)
    let status = feed.failure ?? (feed.isLoading ? "…" : feed.menu.first?.preview ?? "")
    canvas.text(status, at: Point(canvas.size.width - 8, 8), TextStyle(size: 10, color: .white, alignment: .right))
  }
}
