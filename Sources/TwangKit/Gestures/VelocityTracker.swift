/// Estimates the hand's velocity by least squares over its latest positions.
struct VelocityTracker: Sendable {
  private static let window: Double = 0.1
  private static let pause: Double = 0.04
  private static let fastest: Double = 8000

  private var samples: [(time: Double, position: Point)] = []

  mutating func add(_ position: Point, at time: Double) {
    if let last = samples.last, time - last.time >= Self.pause - 1e-9 { samples.removeAll(keepingCapacity: true) }
    samples.removeAll { $0.time < time - Self.window - 1e-9 }
    samples.append((time, position))
  }

  /// The slope of the best line through the samples, judged at `time`.
  func velocity(at time: Double) -> Point {
    guard let last = samples.last, time - last.time < Self.pause - 1e-9 else { return .zero }
    let recent = samples.drop { $0.time < time - Self.window - 1e-9 }
    let mean = recent.reduce(0) { $0 + ($1.time - time) } / Double(recent.count)
    var spread = 0.0
    var covariance = Point.zero
    for sample in recent {
      let age = sample.time - time - mean
      spread += age * age
      covariance = covariance + (sample.position - last.position) * age
    }
    guard spread > 1e-9 else { return .zero }
    let slope = covariance * (1 / spread)
    return slope * min(Self.fastest / slope.length, 1)
  }
}
