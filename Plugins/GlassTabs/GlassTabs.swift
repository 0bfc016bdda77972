import TwangKit

/// A tab bar of glass over scrolling pictures, after Liquid Glass.
///
/// There are two panes of the kit's `Glass`: the bar frosts the page, and a lens magnifies the bar while it is pressed.
/// ``GlassTabBar`` moves the lens over any page, and `BarLook` has the shapes and colours.
public struct GlassTabs: Effect {
  /// The name, summary and hint.
  public static let description: EffectDescription = .init(
    name: "glass", summary: "A tab bar of glass, whose selection swells into a lens",
    hint: "Scroll, or drag along the bar",
    keys: ["← →": "Change the tab", "↑ ↓": "Scroll"])

  private var bar = GlassTabBar(tabs: Gallery.samples.map(\.tab), page: Galleries())

  /// Creates the effect, at its first tab.
  public init() {}

  /// Lists the bar, and shows the gallery of the selected tab.
  public mutating func list(members: inout Members) {
    for case .selected(let index) in members.add(&bar) { bar.page.shown = index }
  }

  /// Plots the drop's position, in tabs.
  public var plottedValues: KeyValuePairs<String, Double> { ["tab": bar.place.value] }
}

/// The galleries side by side. Each keeps its scroll position.
private struct Galleries: Part {
  var shown: Int = 0
  private var slide = Motion()
  private var views = Gallery.samples.map { gallery in
    ScrollView(height: { $0.height(in: $1) + GlassTabBar<Gallery>.clearance }, content: gallery)
  }

  mutating func list(members: inout Members) {
    members.add(&slide)
    members.draw { $0.fillBackground($0.appearance.page) }
    for index in views.indices {
      let distance = Double(index) - slide.value
      let placement = Placement(
        offset: Point(distance * members.bounds.width, 0), opacity: abs(distance) < 1 ? 1 : 0, isPixelAligned: true)
      members.add(&views[index], id: index, placed: placement, isEnabled: index == shown, isDescribed: index == shown)
    }
  }

  mutating func updateLayout(in context: inout Context) {
    slide.aim(at: Double(shown), by: Spring(response: 0.45, dampingRatio: 1), in: context)
  }
}
