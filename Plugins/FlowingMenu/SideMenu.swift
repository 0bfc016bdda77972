import TwangKit

/// The side from which a ``SideMenu`` comes.
public enum MenuSide: String, CaseIterable, Sendable {
  /// The two sides.
  case left, right
}

/// A menu that is pulled out over any content by an elastic edge, and revealed by a bubble.
///
/// A sideways drag, its button and `m` open it. A drag back, a tap on the content, `m` and Escape close it.
public struct SideMenu<Menu: Part, Content: Part>: Part {
  /// What it tells its parent.
  @nonexhaustive
  public enum Report {
    /// The menu has reported this.
    case menu(Menu.Report)
    /// The content has reported this.
    case content(Content.Report)
    /// It has begun to open.
    case opened
    /// It has begun to close.
    case closed
  }

  /// The side that the menu comes from.
  @Parameter(help: "The side that the menu comes from") public var edge: MenuSide = .left
  /// The menu's width, at most two thirds of the window's.
  @Parameter(160...600, unit: "px", help: "The menu's width, at most two thirds of the window's") public var width:
    Double = 360
  /// How long the spring and the bubble take.
  @Parameter(0.1...3, unit: "s", help: "How long the spring and the bubble take") public var duration: Double = 0.6
  /// The spring's damping ratio; lower bounces more.
  @Parameter(0.1...1, help: "The spring's damping ratio; lower bounces more") public var damping: Double = 0.4
  /// The page's brightness behind the open menu.
  @Parameter(0...1, help: "The page's brightness behind the open menu") public var brightness: Double = 0.4
  /// The menu's colour.
  @Parameter(help: "The menu's colour") public var menuColor: Color = .init(0xC4ABAA)
  /// The colour of the elastic edge and the bar.
  @Parameter(help: "The colour of the elastic edge and the bar") public var color: Color = .init(0x804C5F)

  /// What comes out.
  public var menu: Menu
  /// What it covers.
  public var content: Content
  /// A heading above the menu, if it is not empty.
  public var title: String
  /// Whether a button lies over the corner of the content's top bar.
  public var showsButton: Bool = true
  /// The button's colour; by default what reads well on ``color``.
  public var buttonColor: Color?

  private var drawer = Drawer()
  private var wasOpen: Bool = false

  /// Creates it closed.
  public init(title: String = "", menu: Menu, content: Content) {
    self.title = title
    self.menu = menu
    self.content = content
  }

  /// Whether it is open, or on its way there.
  public var isOpen: Bool { drawer.isOpen }

  /// The colours in which the menu and its edge are drawn.
  public func colors(in appearance: Appearance) -> (menu: Color, edge: Color) {
    (_menuColor.adapted(to: appearance), _color.adapted(to: appearance))
  }

  var reach: Double { drawer.reach }

  /// Opens it, unless a hand holds it.
  public mutating func open(in context: Context) {
    drawer.open(in: context)
  }

  /// Closes it, unless a hand holds it.
  public mutating func close(in context: Context) {
    drawer.close(in: context)
  }

  /// Sideways drags that the parts inside have no room for.
  public var dragClaim: DragClaim? { drawer.claim }

  /// Lists the content and the menu. Only the one in front takes input.
  public mutating func list(members: inout Members) {
    members.add(&drawer)
    for news in members.add(&content, isEnabled: !isOpen) { report(.content(news), in: &members.context) }
    let panel = drawer.frame(in: members.bounds.size)
    for news in members.add(&menu, in: menuFrame(in: panel), hitArea: panel, isEnabled: isOpen) {
      report(.menu(news), in: &members.context)
    }
  }

  /// Opens and closes.
  public mutating func handle(_ event: Event, in context: inout Context) {
    fitDrawer(in: context)
    switch event {
    case .drag(let drag): drawer.handle(drag, in: context)
    case .tap(let point):
      context.isHandled =
        isOpen
        ? !drawer.frame(in: context.size).contains(point) : showsButton && button(in: context.size).contains(point)
      if context.isHandled { toggle(in: context) }
    case .action("toggle-menu", _):
      context.isHandled = true
      toggle(in: context)
    case .key(let key):
      forwardToMembers(event, in: &context)
      guard !context.isHandled, key == "m" || key == .escape && isOpen else { return }
      context.isHandled = true
      toggle(in: context)
    default: break
    }
  }

  /// Fits the menu to the size, and reports that it opened or closed.
  public mutating func updateLayout(in context: inout Context) {
    fitDrawer(in: context)
    if isOpen != wasOpen { report(isOpen ? .opened : .closed, in: &context) }
    wasOpen = isOpen
  }

  /// Draws the dimmed content, and the menu inside its elastic shape.
  public func draw(in canvas: inout Canvas) {
    let colors = colors(in: canvas.appearance)
    canvas.undescribed(if: isOpen) { $0.draw(content, in: $0.bounds) }
    let state: Element.State = isOpen ? .expanded : .collapsed
    canvas.describe(Element(.button, "Menu", frame: button(in: canvas.size), state: state, actions: ["toggle-menu"]))
    if showsButton { drawButton(in: &canvas) }
    canvas.fill(canvas.bounds, .black.opacity((1 - brightness) * drawer.dimming))
    drawer.draw(edgeColor: colors.edge, menuColor: colors.menu, in: &canvas) { canvas, panel in
      canvas.background = colors.menu
      canvas.undescribed(if: !isOpen) { $0.pixelAligned(at: panel.origin) { drawMenu(in: Rect(panel.size), on: &$0) } }
    }
  }

  private func drawMenu(in panel: Rect, on canvas: inout Canvas) {
    canvas.describe(Element(.group, title, frame: panel)) { canvas in
      let style = TextStyle(color: canvas.background.contrasting, isBold: true)
      canvas.text(title, at: Point(16, TopBar.height / 2), style, maxWidth: panel.width - 32)
      canvas.draw(menu, in: menuFrame(in: panel))
    }
  }

  private mutating func toggle(in context: Context) {
    if isOpen { close(in: context) } else { open(in: context) }
  }

  private mutating func fitDrawer(in context: Context) {
    let metrics = Drawer.Metrics(
      width: min(context.size.width * 2 / 3, width * context.appearance.textScale), direction: edge == .left ? 1 : -1,
      duration: duration,
      damping: damping)
    drawer.fit(metrics, in: context)
  }

  private func menuFrame(in panel: Rect) -> Rect {
    let top = title.isEmpty ? 0 : TopBar.height
    return Rect(x: panel.x, y: top, width: panel.width, height: max(panel.height - top, 0))
  }

  private func button(in size: Size) -> Rect {
    Rect(x: edge == .left ? 0 : size.width - TopBar.height, y: 0, width: TopBar.height, height: TopBar.height)
  }

  private func drawButton(in canvas: inout Canvas) {
    let center = button(in: canvas.size).center
    let ink = buttonColor ?? colors(in: canvas.appearance).edge.contrasting
    for offset in [-6.0, 0, 6] {
      canvas.fill(Rect(center: center + Point(0, offset), size: Size(18, 2)), ink)
    }
  }
}
