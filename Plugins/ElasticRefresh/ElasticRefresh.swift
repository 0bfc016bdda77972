import TwangKit

/// Pull to refresh with an elastic header and a progress ring, after Danil Gontovnik's DGElasticPullToRefresh.
///
/// `Refreshable` scrolls, triggers, waits and closes. ``ElasticHeader`` only draws.
public struct ElasticRefresh: Effect {
  /// The name for `--effect`, and the summary, hint and keys that the window shows.
  public static let description: EffectDescription = .init(
    name: "elastic-refresh", summary: "Pull to refresh, with an elastic header and a progress ring",
    hint: "Pull down to refresh", keys: EffectDescription.refreshKeys, hasShortNames: true)

  private var screen = Refreshable<ElasticHeader, List<Row>>(
    title: "Elastic Refresh", hint: description.hint, header: ElasticHeader())

  /// Creates the effect at rest.
  public init() {}

  /// A pull well past the trigger.
  public static func demo(in size: Size) -> [DemoStep] {
    [
      .press(Point(size.width * 0.5, size.height * 0.15)),
      .glide(to: Point(size.width * 0.4, size.height * 0.8), seconds: 0.9), .wait(seconds: 0.1), .release,
    ]
  }

  /// Plots the depth of the header's peak below the bar, and how far the rows are pulled down.
  public var plottedValues: KeyValuePairs<String, Double> {
    ["depth": screen.header.depth(screen.state), "pull": screen.state.pull.distance]
  }

  /// Once listed, the refreshing list is drawn, gets its events and moves by itself.
  public mutating func list(members: inout Members) {
    members.add(&screen)
  }
}
