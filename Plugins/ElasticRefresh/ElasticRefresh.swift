import TwangKit

/// Pull to refresh with an elastic header and a progress ring, after Danil Gontovnik's DGElasticPullToRefresh.
///
/// The kit's `Refreshable` scrolls, triggers, waits and closes. ``ElasticHeader`` only draws: it turns the pull into a
/// wave, and the time since the release into a bounce.
public struct ElasticRefresh: Effect {
  /// The name for `--effect`, and the summary, hint and keys that the window shows.
  public static let description: EffectDescription = .init(
    name: "elastic-refresh", summary: "Pull to refresh, with an elastic header and a progress ring",
    hint: "Pull down to refresh", keys: EffectDescription.refreshKeys, hasShortNames: true)

  private var screen = Refreshable<ElasticHeader, List<Row>>(
    title: "Elastic Refresh", hint: description.hint,
    header: ElasticHeader().configured { $0.shape = WaveShape(spread: 1, foot: 0.44, shoulder: 0.71) })

  /// Creates the effect at rest.
  public init() {}

  /// Once listed, the refreshing list is drawn, gets its events and moves by itself.
  public mutating func list(members: inout Members) {
    members.add(&screen)
  }

  /// Plots the depth of the header's peak below the bar, and how far the rows are pulled down.
  public var plottedValues: KeyValuePairs<String, Double> {
    ["depth": screen.header.depth(screen.state), "pull": screen.state.pull.distance]
  }
}
