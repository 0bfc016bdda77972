import TwangKit

/// The side from which a ``SideMenu`` comes.
public enum MenuSide: String, CaseIterable, Sendable {
  /// The menu opens from the left.
  case left
  /// The menu opens from the right.
  case right
}

/// A menu that is pulled out over any content by an elastic edge, and revealed by a bubble.
///
/// A sideways drag, the menu button and the `m` key open the menu. A drag back, a tap on the content, `m` and Escape
/// close it.
public struct SideMenu<Menu: Part, Content: Part>: Part {
  /// What the side menu reports to its parent.
  @nonexhaustive
  public enum Report {
    /// A report from the menu.
    case menu(Menu.Report)
    /// A report from the content.
    case content(Content.Report)
    /// The menu has begun to open.
    case opened
    /// The menu has begun to close.
    case closed
  }

  /// The side that the menu comes from.
  @Parameter(help: "The side that the menu comes from") public var edge: MenuSide = .left
  /// The menu's width in pixels, at most two thirds of the window's width.
  @Parameter(160...600, unit: "px", help: "The menu's width, at most two thirds of the window's") public var width:
    Double = 360
  /// How long the spring and the bubble take, in seconds.
  @Parameter(0.1...3, unit: "s", help: "How long the spring and the bubble take") public var duration: Double = 0.6
  /// The spring's damping ratio; lower bounces more.
  @Parameter(0.1...1, help: "The spring's damping ratio; lower bounces more") public var damping: Double = 0.4
  /// The page's brightness behind the open menu.
  @Parameter(0...1, help: "The page's brightness behind the open menu") public var brightness: Double = 0.7
  /// The menu's colour.
  @Parameter(help: "The menu's colour") public var menuColor: Color = .init(0xC4ABAA)
  /// The colour of the elastic edge and the bar.
  @Parameter(help: "The colour of the elastic edge and the bar") public var color: Color = .init(0x804C5F)

  /// The proportions of the elastic edge.
  public var shape: WaveShape = .init()
  /// The part that is pulled out, such as a `List`.
  public var menu: Menu
  /// The part that the menu covers.
  public var content: Content
  /// A heading above the menu. An empty title takes no space.
  public var title: String
  /// Overrides ``width``, for a menu whose items need a certain width. It is limited to four fifths of the window's
  /// width.
  public var wantedWidth: Double?
  /// Whether a button lies over the corner of the content's top bar.
  public var showsButton: Bool = true
  /// The button's colour. By default it contrasts with ``color``.
  public var buttonColor: Color?
  /// Whether the `m` key opens and closes the menu. Turn it off if your screen needs that key.
  public var usesLetterKeys: Bool = true

  private var drawer = Drawer()
  private var wasOpen: Bool = false
  private var openingTime: Double = 0

  /// Creates a closed menu.
  public init(title: String = "", menu: Menu, content: Content) {
    self.title = title
    self.menu = menu
    self.content = content
  }

  /// Whether the menu is open or opening.
  public var isOpen: Bool { drawer.isOpen }

  /// The colours of the menu and its edge, adapted to `appearance`. Use them to match your content to the menu.
  public func colors(in appearance: Appearance) -> (menu: Color, edge: Color) {
    (_menuColor.adapted(to: appearance), _color.adapted(to: appearance))
  }

  var reach: Double { drawer.reach }

  /// Opens the menu, unless it is being dragged.
  public mutating func open(in context: Context) {
    drawer.open(in: context)
  }

  /// Closes the menu, unless it is being dragged. Call it when an item is chosen, for example.
  public mutating func close(in context: Context) {
    drawer.close(in: context)
  }

  /// Claims the sideways drags that the parts inside have no room for.
  public var dragClaim: DragClaim? { drawer.claim }

  /// Lists the dimmed content, and the menu inside its elastic shape. The menu takes input while it is open, and the
  /// content otherwise.
  public mutating func list(members: inout Members) {
    members.add(&drawer)
    for news in members.add(&content, isEnabled: !isOpen, isDescribed: !isOpen) {
      report(.content(news), in: &members.context)
    }
    let size = members.bounds.size
    let panel = drawer.frame(in: size)
    members.draw { drawButtonAndShade(in: &$0) }
    members.draw { drawer.drawShadow(in: &$0) }
    // One clip around both layers leaves no fringe of the edge's colour around the menu. The group has a frame, so it
    // blocks presses wherever it is visible, even while the menu closes.
    members.group(in: members.bounds, placed: drawer.outline(in: size), isDescribed: isOpen) { members in
      members.draw { if drawer.isEdgeBare { $0.fill($0.bounds, colors(in: $0.appearance).edge) } }
      // A press hits only the area of the menu that the bubble has revealed.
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

  /// Opens and closes the menu in response to drags, taps, keys and a screen reader's action.
  public mutating func handle(_ event: Event, in context: inout Context) {
    fitDrawer(in: context)
    switch event {
    case .drag(let drag): drawer.handle(drag, in: context)
    // The second click of a double click on the button was not aimed at the menu that the first has opened.
    case .tap where isOpen && openingTime >= context.firstClickTime ?? .infinity: context.isHandled = true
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
    if isOpen, !wasOpen { openingTime = context.time }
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
      width: wanted ?? min(context.size.width * 2 / 3, width * scale), pageSize: context.size,
      direction: edge == .left ? 1 : -1,
      duration: duration, damping: damping, shape: shape, isRigid: context.reducedMotion)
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
