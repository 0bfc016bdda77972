import TwangKit

/// Pages that are turned by a liquid edge, after Cuberto's design.
///
/// One number, the progress of the turn, follows the hand or runs on by itself. `LiquidEdge` makes a shape of that
/// number, and ``LiquidPager`` clips the next page to the shape.
public struct LiquidSwipe: Effect {
  /// The name, summary and hint.
  public static let description: EffectDescription = .init(
    name: "liquid-swipe", summary: "Pages that are turned by a liquid edge", hint: "Drag to the left, or back",
    keys: ["← →": "Turn the page"])

  private var pager = LiquidPager<Slide>(pages: Slide.samples)

  /// Creates the effect, showing the first page.
  public init() {}

  /// Lists the pager, whose arriving page has some parallax.
  public mutating func list(members: inout Members) {
    for page in pager.pages.indices { pager.pages[page].distance = pager.distance(ofPage: page) }
    members.add(&pager)
  }

  /// Keeps the arrow readable on the next page.
  public mutating func updateLayout(in context: inout Context) {
    pager.arrowColor = pager.pages[(pager.index + 1) % pager.pages.count].color(in: context.appearance).contrasting
  }

  /// Plots the progress of the page turn.
  public var plottedValues: KeyValuePairs<String, Double> { ["progress": pager.progress.value] }
}
