/// The distances and times of a ``RefreshHeader``, in pixels and seconds.
public struct RefreshStyle: Hashable, Sendable {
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
  ///   - trigger: How far the list must be pulled for a release to refresh, such as 80.
  ///   - hold: How far the header stays open while loading, such as 60.
  ///   - settle: How long the list takes to move from the release to the `hold` position.
  ///   - bounce: How long the header's rebound lasts. A refresh that is answered sooner waits for the rebound to end.
  ///   - outro: How long the header animates after the refresh ends and before it starts to close.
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
