/// Predicts when a frame will be seen, from when earlier ones were.
package struct VsyncPredictor {
  /// In seconds. A longer latency means a stall or a hidden window, and says nothing about the next frame.
  private static let longestLatency: Double = 0.1

  private var latency: Double?
  private var lastShown: Double = 0
  /// The time between refreshes; zero if it is unknown or varies.
  private var period: Double = 0
  private var shortestInterval: Double = .infinity

  package init() {}

  package mutating func observe(begun: Double, shown: Double, period: Double) {
    guard (0...Self.longestLatency).contains(shown - begun) else { return }
    latency = latency.map { $0 + (shown - begun - $0) / 4 } ?? shown - begun
    lastShown = shown
    self.period = period <= Self.longestLatency ? period : 0
  }

  /// The refresh nearest to the usual latency. Snapping to refreshes takes the scheduler's jitter out of the motion.
  package func presentationTime(ofFrameBegunAt now: Double) -> Double {
    guard let latency else { return now }
    guard period > 0 else { return now + latency }
    return lastShown + ((now + latency - lastShown) / period).rounded() * period
  }

  /// How many refreshes went by unused between two frames of one animation.
  package mutating func missedFrames(in interval: Double) -> Int {
    // Without feedback, the pace that frames usually keep stands in for the period.
    shortestInterval =
      shortestInterval.isFinite
      ? shortestInterval + (min(interval, 2 * shortestInterval) - shortestInterval) / 8 : interval
    let expected = max(period > 0 ? period : shortestInterval, 1e-3)
    return interval > 1 ? 0 : max(Int((interval / expected).rounded()) - 1, 0)
  }
}
