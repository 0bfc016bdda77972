extension PullToRefresh {
  /// The keys that it handles, for the effect's description.
  public static let keys: KeyValuePairs<String, String> = [
    "R  F5": "Refresh", "L": "Load more", "Esc": "Abandon a refresh", "↑ ↓ PgUp": "Scroll",
  ]

  /// The distances and times of a look, in pixels and seconds.
  public struct Style: Hashable, Sendable {
    /// Whether the refresh starts as soon as the pull reaches the trigger, and not at the release.
    public var triggersDuringPull: Bool = false
    let trigger: Double
    let hold: Double
    let settle: Double
    let bounce: Double
    let outro: Double
    let close: Double

    /// Creates a style.
    ///
    /// - Parameters:
    ///   - trigger: The pull from which a release refreshes.
    ///   - hold: How far the header stays open while loading.
    ///   - settle: How long the list takes from the release to that position.
    ///   - bounce: How long the look's rebound lasts. A quicker refresh waits for it.
    ///   - outro: How long the look needs between the end of the refresh and the closing.
    ///   - close: How long the header takes to close.
    public init(
      trigger: Double, hold: Double, settle: Double = 0.36, bounce: Double = 0.9, outro: Double = 0, close: Double = 0.4
    ) {
      self.trigger = max(trigger.usableLength, 1)
      self.hold = hold.usableLength
      self.settle = settle.usableLength
      self.bounce = bounce.usableLength
      self.outro = outro.usableLength
      self.close = close.usableLength
    }
  }

  /// How far the header is open.
  public struct Pull: Hashable, Sendable {
    /// The distance from the bar to the list.
    public let distance: Double
    /// The part of it beyond where the list would rest: all of it, except during a refresh.
    public let stretch: Double
  }

  /// A refresh that is under way.
  public struct Refresh: Hashable, Sendable {
    /// The pull at the release.
    public let pull: Pull
    /// How fast the pull was growing at the release.
    public let velocity: Double
    /// Seconds since the release.
    public let elapsed: Double
    /// Seconds since the outro began, or `nil` while loading.
    public let sinceEnd: Double?
  }

  /// The space below the last row, for the look's sign that more rows are coming.
  public struct Footer: Hashable, Sendable {
    /// Where it is.
    public let frame: Rect
    /// How near the pull up is to loading more, from 0 to 1.
    public let progress: Double
    /// A spinner's angle: it turns once a second while loading.
    public let turns: Double
  }
}
