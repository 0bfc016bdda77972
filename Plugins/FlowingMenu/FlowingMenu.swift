import TwangKit

/// A side menu that is pulled out by an elastic edge and revealed by a bubble, after Yannick Loriot's FlowingMenu.
public struct FlowingMenu: Effect {
  /// The name, summary and hint.
  public static let description: EffectDescription = EffectDescription(
    name: "flowing-menu", summary: "A side menu with an elastic edge, revealed by a bubble",
    hint: "Drag sideways to open", keys: ["M": "Open or close", "↑ ↓": "Scroll or select", "Return": "Choose"])

  private enum Side: String, CaseIterable {
    case left, right
  }

  /// What a drag is moving.
  private enum Owner {
    case undecided, drawer, page, items
  }

  @Parameter(help: "The side that the menu comes from") private var edge: Side = .left
  @Parameter(160...600, unit: "px", help: "The menu's width, at most two thirds of the window's")
  private var width: Double = 360
  @Parameter(0.1...3, unit: "s", help: "How long the spring and the bubble take") private var duration: Double = 0.6
  @Parameter(0.1...1, help: "The spring's damping ratio; lower bounces more") private var damping: Double = 0.4
  @Parameter(0...1, help: "The page's brightness behind the open menu") private var brightness: Double = 0.4
  @Parameter(help: "The menu's colour") private var menuColor: Color = Color(0xC4ABAA)
  @Parameter(help: "The colour of the elastic edge and the bar") private var color: Color = Color(0x804C5F)

  private var drawer: Drawer = Drawer()
  private var page: Page = Page()
  private var items: MenuItems = MenuItems()
  private var owner: Owner = .undecided

  /// Creates the page, with the menu closed.
  public init() {}

  /// A pull that opens the menu, then a drag that closes it.
  public static func demo(in size: Size) -> [DemoStep] {
    let reach = min(size.width * 2 / 3, 360)
    return [
      .press(Point(16, size.height * 0.42)), .glide(to: Point(16 + reach * 0.72, size.height * 0.5), seconds: 0.7),
      .release, .wait(seconds: 1.4), .press(Point(reach * 0.85, size.height * 0.6)),
      .glide(to: Point(reach * 0.4, size.height * 0.6), seconds: 0.4), .release,
    ]
  }

  /// Whether the menu and both lists have stopped.
  public var isAtRest: Bool { drawer.isAtRest && page.scroller.isAtRest && items.scroller.isAtRest }
  /// How far the peak of the menu's edge has come out.
  public var plottedValue: Double { drawer.reach }

  /// Opens, closes and scrolls.
  public mutating func handle(_ event: Event, in context: inout Context) {
    let metrics = Drawer.Metrics(
      width: min(context.size.width * 2 / 3, width), direction: edge == .left ? 1 : -1,
      spring: Spring(duration: duration, dampingRatio: damping), bubbleTime: duration)
    drawer.fit(metrics, in: context)
    switch event {
    case .drag(let drag): route(drag, in: context)
    case .tap(let point): tap(at: point, in: &context)
    case .feed(let feed):
      page.scroller.keepPlace(from: page.feed.rows, to: feed.rows)
      page.feed = feed
      items.show(feed.menu)
    case .key("m"): if drawer.isOpen { drawer.close(in: context) } else { drawer.open(in: context) }
    case .key(.escape): drawer.close(in: context)
    case .key(.enter) where drawer.isOpen: choose(items.selection, in: &context)
    default: if drawer.isOpen { items.handle(event, in: context) } else { page.scroller.handle(event, in: context) }
    }
    page.fit(in: context)
    items.fit(in: context)
  }

  /// Moves the menu and the lists on.
  public mutating func advance(to time: Double) {
    drawer.advance(to: time)
    page.scroller.advance(to: time)
    items.scroller.advance(to: time)
  }

  /// Draws the dimmed page, and the menu inside its elastic shape.
  public func draw(in canvas: inout Canvas) {
    page.draw(barColor: color, button: button(in: canvas.size), in: &canvas)
    canvas.fill(canvas.bounds, .black.opacity((1 - brightness) * drawer.dimming))
    drawer.draw(edgeColor: color, menuColor: menuColor, in: &canvas) { items.draw(on: menuColor, within: $1, in: &$0) }
  }

  private func button(in size: Size) -> Rect {
    Rect(x: edge == .left ? 0 : size.width - TopBar.height, y: 0, width: TopBar.height, height: TopBar.height)
  }

  /// Gives a drag to the list in front until it turns out to be horizontal.
  private mutating func route(_ drag: Drag, in context: Context) {
    if drag.phase == .began { owner = .undecided }
    if owner == .undecided, let axis = drag.axis {
      let isOnMenu = drawer.frame(in: context.size).contains(drag.start)
      owner = axis == .horizontal ? .drawer : !drawer.isOpen ? .page : isOnMenu ? .items : .undecided
      if owner == .drawer { drawer.grab(drag, in: context) }
    }
    if owner == .drawer { drawer.follow(drag, in: context) }
    // Both lists stop under a press, but only the owner moves.
    page.scroller.handle(.drag(owner == .page ? drag : drag.motionless), in: context)
    items.scroller.handle(.drag(owner == .items ? drag : drag.motionless), in: context)
  }

  private mutating func tap(at point: Point, in context: inout Context) {
    if !drawer.isOpen {
      if button(in: context.size).contains(point) { drawer.open(in: context) }
    } else if drawer.frame(in: context.size).contains(point) {
      if !items.scroller.wasStoppedByPress { choose(items.index(at: point.y), in: &context) }
    } else {
      drawer.close(in: context)
    }
  }

  private mutating func choose(_ index: Int?, in context: inout Context) {
    guard let index, items.rows.indices.contains(index) else { return }
    items.selection = index
    page.title = items.rows[index].title
    page.scroller.scroll(to: 0, in: context)
    context.request(.choose(items.rows[index]))
    drawer.close(in: context)
  }
}
