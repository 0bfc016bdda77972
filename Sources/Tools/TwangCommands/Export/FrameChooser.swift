import TwangCheck
import TwangKit
import TwangRuntime

/// Chooses the times of a fixed number of frames, closest together where the picture changes most.
enum FrameChooser {
  private static let samplesASecond: Double = 120
  private static let mostSamples: Double = 4000
  /// The weight that is spread evenly over the time with visible motion, as a fraction of the total change. It gives a
  /// long, slow phase a frame or two.
  private static let evenShare: Double = 0.2
  /// Less change than this in a second is a spring's tail, whose frames would look alike.
  private static let visibleChange: Double = 60
  /// Frames are at least this many seconds apart, if the span is long enough.
  private static let shortestGap: Double = 1 / 60

  /// Times from the start of `span` to its end, with about as much change from each to the next.
  static func times(count: Int, in span: ClosedRange<Double>, of playback: Playback) -> [Double] {
    func time(at fraction: Double) -> Double { span.lowerBound.mixed(with: span.upperBound, by: fraction) }
    let samples = Int(((span.upperBound - span.lowerBound) * samplesASecond).clamped(to: 64...mostSamples))
    var playback = playback
    playback.seek(to: span.lowerBound)
    var previous = playback.resampledHost.displayList().flattened
    let steps = (1...samples).map { sample in
      playback.seek(to: time(at: Double(sample) / Double(samples)))
      let list = playback.resampledHost.displayList().flattened
      defer { previous = list }
      return list.change(from: previous)
    }
    let sampleLength = (span.upperBound - span.lowerBound) / Double(samples)
    let changes = withoutSpikes(steps)
    let visible = visibleChange * sampleLength
    let floor = evenShare * changes.reduce(0, +) / Double(max(changes.count { $0 > visible }, 1))
    // The tiny weight added to every sample spaces the frames of a still picture evenly.
    let weights = changes.map { change in change + (change > visible ? floor : 0) + 1e-6 }
    var sums = [0.0]
    for weight in limited(weights, toShare: sampleLength / shortestGap / Double(count - 1)) {
      sums.append(sums[sums.count - 1] + weight)
    }
    return (0..<count).map { frame in
      let wanted = sums[samples] * Double(frame) / Double(count - 1)
      let after = max(sums.firstIndex { $0 >= wanted } ?? samples, 1)
      return time(at: (Double(after - 1) + wanted.progress(from: sums[after - 1], to: sums[after])) / Double(samples))
    }
  }

  /// Replaces each change with the median of five. A part that appears or goes changes the display list by much at one
  /// instant, often without changing the picture.
  private static func withoutSpikes(_ changes: [Double]) -> [Double] {
    changes.indices.map { index in
      let around = changes[max(index - 2, 0)...min(index + 2, changes.count - 1)].sorted()
      return around[around.count / 2]
    }
  }

  /// Lowers the largest weights until none is more than `share` of their sum. If that cannot be, they become equal.
  private static func limited(_ weights: [Double], toShare share: Double) -> [Double] {
    let descending = weights.sorted(by: >)
    var rest = weights.reduce(0, +)
    for (lowered, weight) in descending.enumerated() where Double(lowered) * share < 1 {
      let limit = share * rest / (1 - Double(lowered) * share)
      if weight <= limit { return weights.map { min($0, limit) } }
      rest -= weight
    }
    return weights.map { _ in 1 }
  }
}
