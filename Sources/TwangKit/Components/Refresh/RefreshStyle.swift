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
