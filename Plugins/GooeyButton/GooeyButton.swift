import TwangKit

/// A floating button whose items leave it like drops, after Takuma Yoshida's LiquidFloatingActionButton.
///
/// Each item is a circle on a spring, and starts a moment after the one before. `canvas.goo` merges circles that are
/// near each other, which makes the necks. ``GooeyMenu`` goes over any content, and `Drops` moves and draws the circles.
public struct GooeyButton: Effect {
  /// The name, summary and hint.
  public static let description: EffectDescription = .init(
    name: "gooey-button", summary: "A floating button whose items leave it like drops of a liquid",
    hint: "Tap or hold the button", keys: ["Return": "Open, or choose", "↑ ↓": "Select an item", "Esc": "Close"])
  private static let items: [GooeyItem] = [
    GooeyItem("Write", icon: Path(svg: "M5 19l1-4L16 5a2.1 2.1 0 0 1 3 3L9 18zm9.5-12.5 3 3")),
    GooeyItem("Photo", icon: Path(svg: "M4 8h3.5L9 5.5h6L16.5 8H20v10H4zm8 1.5a3 3 0 1 0 .01 0z")),
    GooeyItem("Favourite", icon: Path(svg: "M12 19l-6.5-6.5a4 4 0 1 1 6.5-4.5 4 4 0 1 1 6.5 4.5z")),
  ]
  private static let barColor = Color(0x2C3A78)

  private var button = GooeyMenu(items: items, content: JournalCard.makeList())
  private var hint: String = description.hint

  /// Creates the effect with its menu closed.
  public init() {}

  /// Lists the button over its list, and shows the chosen item's label in the bar.
  public mutating func list(members: inout Members) {
    let frame = Rect(x: 0, y: TopBar.height, width: members.bounds.width, height: members.bounds.height - TopBar.height)
    for case .chose(let index) in members.add(&button, in: frame, hitArea: members.bounds) {
      hint = "You chose \(Self.items[index].label)"
    }
  }

  /// Fills the list.
  public mutating func handle(_ event: Event, in context: inout Context) {
    if case .feed(let feed) = event { button.content.show(feed) }
  }

  /// Draws the bar, the list and the button.
  public func draw(in canvas: inout Canvas) {
    canvas.fillBackground(canvas.appearance.page)
    canvas.fill(Rect(Size(canvas.size.width, TopBar.height)), Self.barColor)
    TopBar.drawLabels(title: "Gooey Button", hint: hint, on: Self.barColor, in: &canvas)
    drawMembers(in: &canvas)
  }

  /// Plots how far each item has emerged.
  public var plottedValues: KeyValuePairs<String, Double> {
    ["first": button.drops.rises[0].value, "second": button.drops.rises[1].value, "third": button.drops.rises[2].value]
  }
}
