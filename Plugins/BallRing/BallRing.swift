import TwangKit

/// Pull to refresh with a ball that breaks free of the header, after W_C__L's CRRefresh and Ramotion's design.
///
/// The kit's `Refreshable` scrolls, triggers, waits and closes. ``BallRingHeader`` only draws, and its whole
/// choreography is a function of the time since the release. `Droplet` is the ball with its neck, and `Ring` is the
/// spinner.
public struct BallRing: Effect {
  /// The name for `--effect`, and what the window says of it.
  public static let description: EffectDescription = .init(
    name: "ball-ring", summary: "Pull to refresh, with a ball that breaks free and a ring around it",
    hint: "Pull down to refresh", keys: EffectDescription.refreshKeys, hasShortNames: true)

  private var screen = Refreshable<BallRingHeader, List<Row>>(
    title: "Ball and Ring", hint: description.hint, header: BallRingHeader())

  /// Creates the effect at rest.
  public init() {}

  /// Lists the refreshable list, which then draws, handles events and animates by itself.
  public mutating func list(members: inout Members) {
    members.add(&screen)
  }

  /// The depth of the edge's control point below the bar, and how far the rows are pulled down.
  public var plottedValues: KeyValuePairs<String, Double> {
    ["edge": screen.header.control(screen.state), "pull": screen.state.pull.distance]
  }
}
