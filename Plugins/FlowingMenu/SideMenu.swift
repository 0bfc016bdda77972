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
  /// A width that the menu's content needs, in place of ``width``. It may take four fifths of the window's.
  public var wantedWidth: Double?
  /// Whether a button lies over the corner of the content's top bar.
  public var showsButton: Bool = true
  /// The button's colour; by default what reads well on ``color``.
  public var buttonColor: Color?
  /// Whether `m` opens and closes it.
  public var usesLetterKeys: Bool = true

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

  /// Lists the dimmed content, and the menu inside its elastic shape. Only the one in front takes input.
  public mutating func list(members: inout Members) {
    members.add(&drawer)
    for news in members.add(&content, isEnabled: !isOpen, isDescribed: !isOpen) {
      report(.content(news), in: &members.context)
    }
    let size = members.bounds.size
    let panel = drawer.frame(in: size)
    members.draw { drawButtonAndShade(in: &$0) }
    // One clip around both layers leaves no fringe of the edge's colour around the menu. The group has a frame, so it
    // stops the presses on all that it shows, also while the menu closes.
    members.group(in: members.bounds, placed: drawer.outline(in: size), isDescribed: isOpen) { members in
      members.draw { if drawer.isEdgeBare { $0.fill($0.bounds, colors(in: $0.appearance).edge) } }
      // A press finds only as much of the menu as the bubble has revealed.
      let revealed = drawer.revealing(in: members.context)
      members.group(placed: revealed, hitArea: revealed.opacity < 0.5 ? .zero : nil) { members in
        members.draw { $0.fillBackground(colors(in: $0.appearance).menu) }
        members.group(in: panel, placed: Placement(isPixelAligned: true), describedAs: Element(.group, title)) {
          listMenu(in: &$0)
        }
      }
    }
    members.draw { drawer.markEdge(in: &$0) }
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
      guard !context.isHandled, key == "m" && usesLetterKeys || key == .escape && isOpen else { return }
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

  private mutating func listMenu(in members: inout Members) {
    members.draw { canvas in
      let style = TextStyle(color: canvas.background.contrasting, isBold: true)
      canvas.text(title, at: Point(16, TopBar.height / 2), style, maxWidth: canvas.size.width - 32)
    }
    var frame = members.bounds
    if !title.isEmpty { frame.cut(.top, TopBar.height) }
    for news in members.add(&menu, in: frame, hitArea: members.bounds, isEnabled: isOpen) {
      report(.menu(news), in: &members.context)
    }
  }

  private mutating func toggle(in context: Context) {
    if isOpen { close(in: context) } else { open(in: context) }
  }

  private mutating func fitDrawer(in context: Context) {
    let scale = context.appearance.textScale
    let wanted = wantedWidth.map { min(context.size.width * 4 / 5, max($0, 1) * scale).rounded() }
    let metrics = Drawer.Metrics(
      width: wanted ?? min(context.size.width * 2 / 3, width * scale), direction: edge == .left ? 1 : -1,
      duration: duration,
      damping: damping)
    drawer.fit(metrics, in: context)
  }

  private func button(in size: Size) -> Rect {
    Rect(x: edge == .left ? 0 : size.width - TopBar.height, y: 0, width: TopBar.height, height: TopBar.height)
  }

  private func drawButtonAndShade(in canvas: inout Canvas) {
    let frame = button(in: canvas.size)
    canvas.describe(
      Element(.button, "Menu", frame: frame, state: isOpen ? .expanded : .collapsed, actions: ["toggle-menu"]))
    let ink = buttonColor ?? colors(in: canvas.appearance).edge.contrasting
    for offset in [-6.0, 0, 6] where showsButton {
      canvas.fill(Rect(center: frame.center + Point(0, offset), size: Size(18, 2)), ink)
    }
    canvas.fill(canvas.bounds, .black.opacity((1 - brightness) * drawer.dimming))
  }
}
