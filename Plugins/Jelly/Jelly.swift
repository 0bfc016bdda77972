import TwangKit

/// A music player that wobbles as it is dragged and pours into its icon, after Compiz and the Dock's genie.
///
/// The card's shape is a sum of a few damped springs that its movement drives, which is `Wobble`. `JellyShape` turns
/// them, and the pouring, into a warp. ``JellyCard`` bends any content by that warp.
public struct Jelly: Effect {
  /// The name, summary and hint.
  public static let description: EffectDescription = .init(
    name: "jelly", summary: "A music player that wobbles, and pours into its icon",
    hint: "Shake the player, or throw it at the dock",
    keys: ["← → ↑ ↓": "Push the player", "m": "Minimise it, or bring it back", "p": "Play or pause"])

  private var card = JellyCard(
    content: MusicPlayer(), page: Desktop(),
    icon: Button("Music player") { _, canvas in MusicPlayer.drawIcon(in: &canvas) })

  /// Creates the effect, with the player paused in the middle.
  public init() {}

  /// Lists the card, and minimises it when the player asks.
  public mutating func list(members: inout Members) {
    for case .content(.minimize) in members.add(&card) { card.isMinimized = true }
  }

  /// Plots the card's centre, and how far it has poured.
  public var plottedValues: KeyValuePairs<String, Double> {
    ["y": card.center.y, "x": card.center.x, "poured": card.poured.value]
  }
}
