/// Estimates the pointer's velocity by least squares over its latest positions.
struct VelocityTracker: Sendable {
  /// The mean of one or more positions.
  private struct Sample {
    var time: Double
    var position: Point
    var weight: Double = 1
  }

  /// Samples older than this many seconds are ignored.
  private static let window: Double = 0.1
  /// After this many seconds without a sample, the pointer counts as stopped.
  private static let pause: Double = 0.04
  /// The highest speed that is reported, in pixels per second.
  private static let fastest: Double = 8000
  /// Beyond this many samples, a position within 0.5 ms of the last sample is merged into that sample. A flood of moves
  /// then costs linear time.
  private static let plenty: Int = 128

  private var samples: [Sample] = []
  private var latestTime: Double = -.infinity

  mutating func add(_ position: Point, at time: Double) {
    if time - latestTime >= Self.pause - 1e-9 { samples.removeAll(keepingCapacity: true) }
    latestTime = time
    samples.removeFirst(samples.prefix { $0.time < time - Self.window - 1e-9 }.count)
    guard samples.count > Self.plenty, var last = samples.last, time - last.time < 0.0005 else {
      samples.append(Sample(time: time, position: position))
      return
    }
    last.weight += 1
    last.time = last.time.mixed(with: time, by: 1 / last.weight)
    last.position = last.position.mixed(with: position, by: 1 / last.weight)
    samples[samples.count - 1] = last
  }

  /// The velocity at `time` in pixels per second: the slope of the line that best fits the recent samples.
  func velocity(at time: Double) -> Point {
    guard let last = samples.last, time - latestTime < Self.pause - 1e-9 else { return .zero }
    let recent = samples.drop { $0.time < time - Self.window - 1e-9 }
    let mean = recent.reduce(0) { $0 + ($1.time - time) * $1.weight } / recent.reduce(0) { $0 + $1.weight }
    var spread = 0.0
    var covariance = Point.zero
    for sample in recent {
      let age = sample.time - time - mean
      spread += age * age * sample.weight
      covariance = covariance + (sample.position - last.position) * (age * sample.weight)
    }
    guard spread > 1e-9 else { return .zero }
    let slope = covariance * (1 / spread)
    return slope * min(Self.fastest / slope.length, 1)
  }
}
