import TwangKit

/// One tab of a ``GlassTabBar``.
public struct GlassTab: Sendable {
  /// The label under the icon.
  public var title: String
  /// The icon's lines, on a grid of 24 by 24.
  public var icon: Path

  /// Creates a tab.
  public init(_ title: String, icon: Path) {
    self.title = title
    self.icon = icon
  }
}

/// A tab bar of glass that floats over a page. The selected tab lies under a drop, which a press swells into a lens.
public struct GlassTabBar<Page: Part>: Part {
  /// What a tab bar reports to its parent.
  @nonexhaustive
  public enum Report {
    /// The user has selected another tab.
    case selected(Int)
    /// A report from the page.
    case page(Page.Report)
  }

  /// The radius of the frosting, in pixels.
  @Parameter(0...24, unit: "px", help: "The radius of the frosting") public var blur: Double = 5
  /// How far the rim bends the picture, in pixels.
  @Parameter(0...48, unit: "px", help: "How far the rim bends the picture") public var refraction: Double = 24
  /// How many times larger the labels look through the lens.
  @Parameter(1...1.5, help: "How much the lens magnifies") public var magnification: Double = 1.25
  /// The undamped period of the drop's spring, in seconds.
  @Parameter(0.1...2, unit: "s", help: "The response of the drop's spring") public var response: Double = 0.42
  /// The damping ratio of the drop's spring; lower bounces more.
  @Parameter(0.3...1, help: "The damping ratio of the drop's spring") public var damping: Double = 0.78

  /// The tabs, from left to right.
  public var tabs: [GlassTab]
  /// What lies under the glass. It fills the frame, and should leave its last ``clearance`` pixels free at its end.
  public var page: Page
  /// The index of the selected tab. Set it to send the drop there.
  public var selection: Int = 0

  /// The drop's position, counted in tabs.
  private(set) var place = Motion()
  /// From 0 for the drop to 1 for the lens.
  private var swelling = Motion()
  /// While the drop is held, how many tabs its middle is from the hand.
  private var hold: Double?
  private var layout = BarLayout(in: .zero, tabCount: 0, textScale: 1)

  /// Creates a tab bar with its first tab selected.
  public init(tabs: [GlassTab], page: Page) {
    self.tabs = tabs
    self.page = page
  }

  /// The height at the bottom of the page that the bar may cover, in pixels.
  public static var clearance: Double { 120 }

  /// Claims every drag that starts on the bar.
  public var dragClaim: DragClaim? { DragClaim.everything.starting(in: layout.capsule).yieldingToTaps() }

  /// Lists the page under the bar's glass, and both under the lens.
  public mutating func list(members: inout Members) {
    members.add(&place)
    members.add(&swelling)
    let isPlain = members.context.reducedMotion
    let look = BarLook(
      layout: layout, place: place.value, speed: isPlain ? 0 : place.velocity, swelling: isPlain ? 0 : swelling.value,
      isDark: members.context.appearance.isDark)
    let frost = Glass(look.capsule, blur: blur, rim: 24, refraction: isPlain ? 0 : refraction)
    members.group(placed: Placement(glass: look.lens(magnification: magnification))) { members in
      for news in members.add(&page, placed: Placement(glass: frost)) { report(.page(news), in: &members.context) }
      members.draw { look.drawBar(tabs, selection: selection, in: &$0) }
    }
    members.draw { look.drawLens(in: &$0) }
    // This empty group keeps presses on the bar from the page.
    members.group(in: layout.capsule) { _ in }
  }

  /// Follows drags on the bar. The left and right arrows change the tab unless the page handles them.
  public mutating func handle(_ event: Event, in context: inout Context) {
    if case .drag(let drag) = event {
      follow(drag, in: &context)
      return
    }
    forwardToMembers(event, in: &context)
    guard !context.isHandled, hold == nil else { return }
    switch event {
    case .key(.left): select(selection - 1, in: &context)
    case .key(.right): select(selection + 1, in: &context)
    case .action("select-tab", let item?): select(item, in: &context)
    default: return
    }
    context.isHandled = true
  }

  /// Sends the drop to the selected tab, and swells it while it is held.
  public mutating func updateLayout(in context: inout Context) {
    if layout.capsule.width <= 0 { place.jump(to: Double(selection)) }
    layout = BarLayout(in: context.size, tabCount: tabs.count, textScale: context.appearance.textScale)
    selection = max(min(selection, tabs.count - 1), 0)
    swelling.aim(at: hold == nil ? 0 : 1, by: Spring(response: 0.34, dampingRatio: hold == nil ? 1 : 0.62), in: context)
    if hold == nil { place.aim(at: Double(selection), by: spring, in: context) }
  }

  private var spring: Spring { Spring(response: response, dampingRatio: damping) }

  private mutating func follow(_ drag: Drag, in context: inout Context) {
    let hand = layout.place(at: drag.location.x)
    if drag.phase == .began {
      // A press on the drop takes it where it is. A press elsewhere calls it over.
      hold = abs(hand - place.value) < 0.5 ? place.value - hand : hand.rounded() - hand
    }
    guard let offset = hold else { return }
    guard drag.isOver else {
      // The drop is on a spring even in the hand, so that its speed, and so its stretch, never jumps.
      let isInHand = abs(hand + offset - place.value) < 0.75 && drag.axis != nil
      place.spring(to: hand + offset, by: Spring(response: isInHand ? 0.08 : 0.26, dampingRatio: 1), in: context)
      return
    }
    hold = nil
    let landing =
      drag.axis == nil
      ? layout.place(at: drag.start.x) : (hand + offset).projected(by: drag.velocity.x / layout.tabWidth)
    if drag.phase == .ended { select(Int(landing.clamped(to: -1...Double(tabs.count)).rounded()), in: &context) }
    place.spring(to: Double(selection), by: spring, in: context)
  }

  private mutating func select(_ index: Int, in context: inout Context) {
    let wanted = max(min(index, tabs.count - 1), 0)
    guard wanted != selection else { return }
    selection = wanted
    report(.selected(wanted), in: &context)
  }
}
