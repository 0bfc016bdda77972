/// Values that are passed through in order, in straight lines, under one timing curve.
public struct Keyframes: Hashable, Sendable {
  private let values: [Double]
  private let times: [Double]?
  private let curve: Curve
  /// The time from the first value to the last, in seconds.
  public let duration: Double

  /// Creates keyframes. `times` holds a rising fraction of the duration for each value; without it they are even.
  public init(_ values: [Double], at times: [Double]? = nil, duration: Double, curve: Curve = .linear) {
    self.values = values
    self.times = times?.count == values.count ? times : nil
    self.duration = duration
    self.curve = curve
  }

  /// The value `time` seconds after the start: the first one before that, and the last one after the end.
  public func value(at time: Double) -> Double {
    guard values.count > 1 else { return values.first ?? 0 }
    let progress = curve.value(at: time.progress(from: 0, to: duration))
    let next = values.indices.dropFirst().first { progress < fraction($0) } ?? values.count - 1
    let start = fraction(next - 1)
    let end = fraction(next)
    // A curve that overshoots carries the first or the last stretch on beyond its end.
    let overshoots = start < end && (progress < 0 && start <= 0 || progress > 1 && end >= 1)
    let share = overshoots ? (progress - start) / (end - start) : progress.progress(from: start, to: end)
    return values[next - 1].mixed(with: values[next], by: share)
  }

  private func fraction(_ index: Int) -> Double {
    times?[index] ?? Double(index) / Double(values.count - 1)
  }
}
