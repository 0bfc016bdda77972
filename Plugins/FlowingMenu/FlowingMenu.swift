import TwangKit

/// A side menu that is pulled out by an elastic edge and revealed by a bubble, after Yannick Loriot's FlowingMenu.
///
/// The drag draws a wave out of the window's side. On release the wave springs flat at the menu's width, while a
/// growing ellipse reveals the menu inside it. ``SideMenu`` goes around any two parts, and `Drawer` is its motion.
public struct FlowingMenu: Effect {
  /// The name for `--effect`, and the summary, hint and keys that the window shows.
  public static let description: EffectDescription = .init(
    name: "flowing-menu", summary: "A side menu with an elastic edge, revealed by a bubble",
    hint: "Drag sideways to open", keys: ["M": "Open or close", "↑ ↓": "Scroll or select", "Return": "Choose"],
    hasShortNames: true)

  private var side = SideMenu<List<Row>, Page>(title: "Sample recipes", menu: List(), content: Page())
    .configured { $0.shape = WaveShape(spread: 1, foot: 0.44, shoulder: 0.71) }

  /// Creates the effect with its menu closed.
  public init() {}

  /// Lists the menu. Choosing an item retitles the page and closes the menu.
  public mutating func list(members: inout Members) {
    for case .menu(.chose(let item)) in members.add(&side) {
      side.content.title = item.title
      side.content.rows.scroll(toRow: 0)
      side.close(in: members.context)
      members.context.request(.choose(item))
    }
  }

  /// Fills the menu with the feed's items.
  public mutating func handle(_ event: Event, in context: inout Context) {
    if case .feed(let feed) = event { side.menu.items = feed.menu }
  }

  /// Matches the selection and the page's bar to the menu's colours, which the theme and the parameters change.
  public mutating func updateLayout(in context: inout Context) {
    side.menu.selectionColor = .white.opacity(context.appearance.isDark ? 0.08 : 0.25)
    side.content.barColor = side.colors(in: context.appearance).edge
  }

  /// Plots how far the peak of the menu's edge has come out.
  public var plottedValues: KeyValuePairs<String, Double> { ["reach": side.reach] }
}
