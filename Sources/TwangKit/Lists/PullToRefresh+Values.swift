extension PullToRefresh {
  /// The keys that it handles, for the effect's description.
  public static let keys: KeyValuePairs<String, String> = [
    "R  F5": "Refresh", "Esc": "Abandon a refresh", "↑ ↓ PgUp": "Scroll",
  ]

  /// The distances and times of a look, in pixels and seconds.
  public struct Style: Hashable, Sendable {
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
      self.trigger = max(trigger, 1)
      self.hold = hold
      self.settle = settle
      self.bounce = bounce
      self.outro = outro
      self.close = close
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

  struct Release: Sendable {
    let time: Double
    let pull: Pull
    let velocity: Double
    let turns: Double
    var isSpinning: Bool = true
    var endTime: Double?
    var interruption: (time: Double, pull: Pull)?
  }

  /// One measure of the header, such as its height, joined up so that it never jumps.
  ///
  /// It is `held` of the pull, except after a release, when it is `rebound`. If the list is caught during the rebound,
  /// the difference between the two fades in a quarter of a second. With reduced motion the rebound is a plain ease.
  public func measure(held: (Pull) -> Double, rebound: (Refresh) -> Double) -> Double {
    guard let release else { return held(pull) }
    func scripted(at time: Double) -> Double {
      let elapsed = time - release.time
      if context.reducedMotion {
        let progress = Curve.easeOut.value(at: elapsed.progress(from: 0, to: style.settle))
        return held(release.pull).mixed(with: held(Pull(distance: style.hold, stretch: 0)), by: progress)
      }
      return rebound(Refresh(pull: release.pull, velocity: release.velocity, elapsed: elapsed, sinceEnd: nil))
    }
    guard let caught = release.interruption else { return scripted(at: context.time) }
    let since = context.time - caught.time
    guard since < Spring.handover.settlingTime else { return held(pull) }
    return held(pull) + Spring.handover.displacement(from: scripted(at: caught.time) - held(caught.pull), after: since)
  }
}
