import TwangKit

/// A side menu that is pulled out by an elastic edge and revealed by a bubble, after Yannick Loriot's FlowingMenu.
///
/// The menu is ``SideMenu``, which goes around any two parts. Here they are a list of contacts and a page of rows.
public struct FlowingMenu: Effect {
  /// The name for `--effect`, and the summary, hint and keys that the window shows.
  public static let description: EffectDescription = .init(
    name: "flowing-menu", summary: "A side menu with an elastic edge, revealed by a bubble",
    hint: "Drag sideways to open", keys: ["M": "Open or close", "↑ ↓": "Scroll or select", "Return": "Choose"],
    hasShortNames: true)

  private var side = SideMenu<List<Row>, Page>(title: "Contacts", menu: List(), content: Page())

  /// Creates the effect with its menu closed.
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

  /// Plots how far the peak of the menu's edge has come out.
  public var plottedValues: KeyValuePairs<String, Double> { ["reach": side.reach] }

  /// Lists the menu. Choosing a contact retitles the page and closes the menu.
  public mutating func list(members: inout Members) {
    for case .menu(.chose(let contact)) in members.add(&side) {
      side.content.title = contact.title
      side.content.rows.scroll(toRow: 0)
      side.close(in: members.context)
      members.context.request(.choose(contact))
    }
  }

  /// Fills the menu with Twang's contacts.
  public mutating func handle(_ event: Event, in context: inout Context) {
    if case .feed(let feed) = event { side.menu.items = feed.menu }
  }

  /// Matches the selection and the page's bar to the menu's colours, which the theme and the parameters change.
  public mutating func updateLayout(in context: inout Context) {
    side.menu.selectionColor = .white.opacity(context.appearance.isDark ? 0.08 : 0.25)
    side.content.barColor = side.colors(in: context.appearance).edge
  }
}
