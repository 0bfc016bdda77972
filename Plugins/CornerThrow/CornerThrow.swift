import TwangKit

/// A picture in a picture that is thrown from corner to corner, after Nathan Gitter's fluid-interfaces.
///
/// On release, the card's velocity projects where it would come to rest. The card springs to the corner that is nearest
/// to that point, starting with the hand's velocity. ``FloatingCard`` does that with any content, over any page.
public struct CornerThrow: Effect {
  /// The name, summary and hint.
  public static let description: EffectDescription = .init(
    name: "corner-throw", summary: "A card that is thrown from corner to corner, and pinched to another size",
    hint: "Throw the card, or pinch", keys: ["← → ↑ ↓": "Send it to the next corner", "+  −": "Resize it"])

  private var card = FloatingCard<Balloon, Valley>(content: Balloon(), page: Valley())
    .configured { $0.homeColor = .white.opacity(0.6) }

  /// Creates the effect with the card at the bottom right.
  public init() {}

  /// Lists the card.
  public mutating func list(members: inout Members) { members.add(&card) }

  /// Plots the card's centre.
  public var plottedValues: KeyValuePairs<String, Double> { ["y": card.center.value.y, "x": card.center.value.x] }
}
