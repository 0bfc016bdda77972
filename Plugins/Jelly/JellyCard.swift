import TwangKit

/// A card over a page, which wobbles as it is dragged, and pours into its icon in a dock.
public struct JellyCard<Content: Part, Page: Part>: Part {
  /// What the content and the page report.
  public typealias Report = OverlayReport<Content.Report, Page.Report>

  /// The frequency of the slowest wobble, in hertz. Lower is softer.
  @Parameter(1.5...10, unit: "Hz", help: "The wobble's frequency; lower is softer") public var frequency: Double = 3
  /// How long the card takes to pour into its icon, in seconds.
  @Parameter(0.2...2, unit: "s", help: "How long the pouring takes") public var duration: Double = 0.45

  /// What the card shows. It draws its own background.
  public var content: Content
  /// What lies behind the card.
  public var page: Page
  /// The card's icon in the dock. Without one, there is no dock, and the card cannot be minimised.
  public var icon: Button?
  /// The card's size. It is smaller in a window that is too small for it.
  public var cardSize: Size = .init(280, 180)
  /// The radius of the card's corners, in pixels.
  public var cornerRadius: Double = 20
  /// Whether the card is in its icon, or on its way there. Set it to pour the card in or out.
  public var isMinimized: Bool = false
  /// Whether `m` minimises the card and brings it back.
  public var usesLetterKeys: Bool = true

  var x = Wobble()
  var y = Wobble()
  /// From 0 for the open card to 1 for the card in its icon.
  var poured = Motion()
  /// The point that the hand holds or last held, from the card's centre.
  var grip: Point = .zero
  var hold: Hold?
  var area: Size = .zero
  private var dormancy = Dormancy()

  /// Creates a card in the middle of its frame.
  public init(content: Content, page: Page, icon: Button? = nil) {
    self.content = content
    self.page = page
    self.icon = icon
  }

  /// Lists the page, the dock, the bent card, and the icon that it pours behind.
  public mutating func list(members: inout Members) {
    x.list(members: &members)
    y.list(members: &members)
    members.add(&poured)
    for news in members.add(&page) { report(.page(news), in: &members.context) }
    if icon != nil { members.draw { dock.drawShelf(in: &$0) } }
    var dormancy = dormancy
    members.dormant(if: poured.value >= 1, &dormancy) { listCard(members: &$0) }
    self.dormancy = dormancy
    guard var button = icon else { return }
    // The icon swells as it swallows the card.
    let swelling = members.context.reducedMotion ? 0 : 0.14 * pow(sin(.pi * poured.value.progress(from: 0.3, to: 1)), 2)
    for case .pressed in members.add(&button, in: dock.icon, placed: Placement(scale: 1 + swelling)) {
      isMinimized.toggle()
    }
    icon = button
  }

  /// Keeps the card inside the frame, and pours it as ``isMinimized`` says.
  public mutating func updateLayout(in context: inout Context) {
    x.frequency = frequency
    y.frequency = frequency
    if area != context.size { fit(to: context.size) }
    if icon == nil { isMinimized = false }
    if hold == nil, poured.target != (isMinimized ? 1 : 0) { pour(velocity: poured.velocity, in: context) }
  }

  var center: Point { Point(x.position.value, y.position.value) }
  var frame: Rect {
    Rect(center: center, size: Size(min(cardSize.width, area.width - 16), min(cardSize.height, area.height - 16)))
  }
  var dock: Dock { Dock(in: area) }

  /// The rectangle in which the card's centre may rest. It keeps the card off the dock, if there is room.
  var restingArea: (x: ClosedRange<Double>, y: ClosedRange<Double>) {
    let inset = frame.size.center + Point(8, 8)
    let floor = icon == nil ? area.height : dock.shelf.minY
    return (inset.x...max(area.width - inset.x, inset.x), inset.y...max(floor - inset.y, inset.y))
  }

  func shape(in context: Context) -> JellyShape {
    let amplitudes = context.reducedMotion ? (.zero, .zero) : (x.amplitudes, y.amplitudes)
    return JellyShape(
      frame: frame, grip: grip, amplitudes: amplitudes, window: Rect(area), icon: dock.icon.inset(by: 8),
      poured: poured.value.clamped(to: 0...1))
  }

  private mutating func listCard(members: inout Members) {
    let placement =
      members.context.reducedMotion
      ? Placement(opacity: 1 - poured.value, isPixelAligned: true) : Placement(warp: shape(in: members.context).warp)
    let moves = ["move-left", "move-right", "move-up", "move-down"]
    let element = Element(.group, "Card", actions: icon == nil ? moves : moves + ["minimize"])
    members.group(
      in: frame, placed: placement, isEnabled: !isMinimized, isDescribed: !isMinimized, describedAs: element
    ) { members in
      let shadow = Color.black.opacity(0.3 * (1 - poured.value.progress(from: 0, to: 0.8)))
      members.draw {
        $0.shadow(of: Path($0.bounds, cornerRadius: cornerRadius), shadow, radius: 12, offset: Point(0, 10))
      }
      for news in members.add(&content, placed: Placement(clip: .rounded(cornerRadius))) {
        report(.content(news), in: &members.context)
      }
    }
  }

  private mutating func fit(to size: Size) {
    let share =
      area.width > 0 && area.height > 0 ? Point(center.x / area.width, center.y / area.height) : Point(0.5, 0.5)
    area = size
    hold = nil
    x.reset(to: (share.x * size.width).clamped(to: restingArea.x))
    y.reset(to: (share.y * size.height).clamped(to: restingArea.y))
  }
}
