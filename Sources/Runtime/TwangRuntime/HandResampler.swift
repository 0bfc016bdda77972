import TwangKit

/// Where a drag or a pinch is at one time.
struct HandSample {
  var time: Double
  var location: Point
  /// A pinch's scale. It is 1 for a drag.
  var scale: Double = 1

  func hasSamePlace(as other: HandSample) -> Bool { location == other.location && scale == other.scale }

  /// The sample at `time` on the line through this sample and `other`.
  func interpolated(toward other: HandSample, at time: Double) -> HandSample {
    let fraction = (time - self.time) / (other.time - self.time)
    // Scales are mixed by their ratio, so that the result is never negative.
    return HandSample(
      time: time, location: location.mixed(with: other.location, by: fraction),
      scale: scale * pow(other.scale / scale, fraction))
  }
}

/// Estimates where the hand is between a device's samples, so that a steady drag moves by equal steps on any display.
///
/// As on Android, the hand is shown a few milliseconds late. Its position is interpolated if a later sample has arrived,
/// and extrapolated a little otherwise. The delay follows the device's interval, so a fast mouse has almost none.
struct HandResampler {
  /// Samples that are farther apart, in seconds, do not belong to one movement.
  static let longestGap: Double = 0.0205
  /// At 600 px/s, this takes the picture less than 4 px past a hand that stops dead.
  private static let longestPrediction: Double = 0.0064
  private static let usualDelay: Double = 0.0052
  /// Wayland's timestamps are whole milliseconds, so a sample's true time may be this far from its stamp.
  private static let stampError: Double = 0.0005
  /// When no further sample comes, the picture takes this long to return from its prediction to the hand.
  private static let returnTime: Double = 0.025

  private var previous: HandSample?
  private var latest: HandSample?
  /// The latest sample's time as it was given, before smoothing.
  private var latestStamp: Double = -.infinity
  /// The mean time between the samples of the current movement.
  private var interval: Double = 0
  private var gapCount: Double = 0

  /// Adds a sample. Returns false if it only replaces the latest one, because it has the same time.
  mutating func add(_ sample: HandSample) -> Bool {
    let gap = sample.time - latestStamp
    var sample = sample
    if let latest, gap < 1e-6 {
      sample.time = latest.time
      self.latest = sample
      return false
    }
    latestStamp = sample.time
    previous = gap <= Self.longestGap ? latest : nil
    gapCount = previous == nil ? 0 : min(gapCount + 1, 12)
    if let previous {
      interval += (gap - interval) / gapCount
      let error = min(Self.stampError, gap / 4)
      sample.time = max(
        (previous.time + interval).clamped(to: sample.time - error...sample.time + error), previous.time + gap / 4)
    }
    latest = sample
    return true
  }

  /// Whether frames after the one that starts at `time` may still show the hand somewhere else.
  func isMoving(at time: Double) -> Bool {
    guard let previous, let latest, !latest.hasSamePlace(as: previous) else { return false }
    return time - delay < latest.time + overdueTime + Self.returnTime
  }

  /// Where a frame that starts at `time` should show the hand, and whether that lies before the latest sample. The
  /// result is `nil` if the frame should show the latest sample itself.
  func estimate(at time: Double) -> (sample: HandSample, isBehind: Bool)? {
    guard isMoving(at: time), let previous, let latest else { return nil }
    let shown = max(time - delay, previous.time)
    let ahead = shown - latest.time
    guard ahead > 0 else { return (previous.interpolated(toward: latest, at: shown), true) }
    let trust = 1 - ahead.progress(from: overdueTime, to: overdueTime + Self.returnTime)
    // Two samples that arrived close together must not make the prediction too fast.
    let pace = min((latest.time - previous.time) / interval, 1)
    let prediction = min(ahead, Self.longestPrediction, 2 * interval) * trust * pace
    return (previous.interpolated(toward: latest, at: latest.time + prediction), false)
  }

  /// A slow device needs more than the usual delay, or the prediction would run out before each sample.
  private var delay: Double { max(min(0.6 * interval, Self.usualDelay), interval - 0.95 * Self.longestPrediction) }

  /// How long after the latest sample the next one must have arrived, if the hand is still moving.
  private var overdueTime: Double { interval + 0.004 }
}
