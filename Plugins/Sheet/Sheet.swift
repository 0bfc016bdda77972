import TwangKit

/// A sheet with three stops and a list in it, after Emil Kowalski's vaul.
///
/// One drag raises the sheet and then scrolls the list, because the sheet's `dragClaim` asks to move first. On release
/// the sheet goes to the stop that is nearest to where the fling would end. ``BottomSheet`` does that with any content,
/// and `SheetLayout` places the stops.
public struct Sheet: Effect {
  /// The name, summary and hint.
  public static let description: EffectDescription = .init(
    name: "sheet", summary: "A sheet that rises through three stops, and then scrolls its list",
    hint: "Drag the sheet up, or fling it", keys: ["↓": "Raise, then scroll", "↑": "Scroll back, then lower"])

  private var sheet = BottomSheet<List<Row>, Sunset>(
    title: "Sample viewpoints", content: List().configured { $0.isSelectable = false }, page: Sunset())

  /// Creates the effect with the sheet at its lowest stop.
  public init() {}

  /// Lists the sheet.
  public mutating func list(members: inout Members) { members.add(&sheet) }

  /// Fills the list.
  public mutating func handle(_ event: Event, in context: inout Context) {
    if case .feed(let feed) = event { sheet.content.show(feed) }
  }

  /// Plots the sheet's height, and how far its list is scrolled.
  public var plottedValues: KeyValuePairs<String, Double> {
    ["height": sheet.height.value, "scroll": sheet.content.scroller.offset]
  }
}
