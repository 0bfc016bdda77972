import TwangKit

/// A header that is dragged into a wave and springs back, after Danil Gontovnik's DGElasticPullToRefresh.
///
/// A share of the drag becomes a wave that peaks under the hand, and the rest deepens the header. On release, both
/// spring back with the hand's velocity. ``WaveHeader`` does that around any content.
public struct ElasticWave: Effect {
  /// The name for `--effect`, and the summary, hint and keys that the window shows.
  public static let description: EffectDescription = .init(
    name: "elastic-wave", summary: "A header that stretches into a wave and springs back",
    hint: "Drag down and let go", keys: ["P": "Pluck"], hasShortNames: true)

  private var screen = WaveHeader<StillRows>(title: "Elastic Wave", hint: description.hint, content: StillRows())
    .configured { $0.shape = WaveShape(spread: 1, foot: 0.44, shoulder: 0.71) }

  /// Creates the effect at rest.
  public init() {}

  /// Once listed, the header is drawn, gets its events and moves by itself.
  public mutating func list(members: inout Members) {
    members.add(&screen)
  }

  /// Plots how far the rows are pulled down, and the wave's base, height and apex.
  public var plottedValues: KeyValuePairs<String, Double> {
    let wave = screen.wave
    return ["pull": screen.contentTop - TopBar.height, "base": wave.base, "height": wave.height, "apex": wave.apex]
  }
}
