/// A sequence of values with linear interpolation between them. One timing curve applies to the whole sequence.
public struct Keyframes: Hashable, Sendable {
  private let values: [Double]
  private let times: [Double]?
  private let curve: Curve
  private let duration: Double

  /// Creates keyframes that last `duration` seconds. `times` gives each value's time as a fraction of that, in
  /// ascending order. If `times` is `nil` or has a different count from `values`, the values are evenly spaced.
  public init(_ values: [Double], at times: [Double]? = nil, duration: Double, curve: Curve = .linear) {
    self.values = values
    self.times = times?.count == values.count ? times : nil
    self.duration = duration
    self.curve = curve
  }

  /// The value `time` seconds after the start. The first value holds before the start, and the last value after the
  /// end.
  public func value(at time: Double) -> Double {
    guard values.count > 1 else { return values.first ?? 0 }
    let progress = curve.value(at: time.progress(from: 0, to: duration))
    let next = values.indices.dropFirst().first { progress < fraction($0) } ?? values.count - 1
    let start = fraction(next - 1)
    let end = fraction(next)
    // If the curve overshoots, the first or the last segment is extrapolated.
    let overshoots = start < end && (progress < 0 && start <= 0 || progress > 1 && end >= 1)
    let share = overshoots ? (progress - start) / (end - start) : progress.progress(from: start, to: end)
    return values[next - 1].mixed(with: values[next], by: share)
  }

  /// The time of the value at `index`, as a fraction of the duration.
  private func fraction(_ index: Int) -> Double {
    times?[index] ?? Double(index) / Double(values.count - 1)
  }
}
