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
  private static let largestSpike: Double = 60

  /// Times from the start of `span` to its end, with about as much change from each to the next.
  static func times(count: Int, in span: ClosedRange<Double>, of playback: Playback) -> [Double] {
    func time(at fraction: Double) -> Double { span.lowerBound.mixed(with: span.upperBound, by: fraction) }
    let samples = Int(((span.upperBound - span.lowerBound) * samplesASecond).clamped(to: 64...mostSamples))
    var playback = playback
    playback.seek(to: span.lowerBound)
    var previous = playback.effectHost.displayList()
    let steps = (1...samples).map { sample in
      playback.seek(to: time(at: Double(sample) / Double(samples)))
      let list = playback.effectHost.displayList()
      defer { previous = list }
      return list.change(from: previous)
    }
    // Limit isolated spikes. Removing a covered page changes the display list abruptly, but not the picture.
    let changes = steps.indices.map { index in
      let around = [index - 1, index + 1].filter(steps.indices.contains).map { steps[$0] }
      return min(steps[index], largestSpike + 4 * (around.max() ?? 0))
    }
    let visible = visibleChange * (span.upperBound - span.lowerBound) / Double(samples)
    let floor = evenShare * changes.reduce(0, +) / Double(max(changes.count { $0 > visible }, 1))
    var sums = [0.0]
    // The tiny weight added to every sample spaces the frames of a still picture evenly.
    for change in changes { sums.append(sums[sums.count - 1] + change + (change > visible ? floor : 0) + 1e-6) }
    return (0..<count).map { frame in
      let wanted = sums[samples] * Double(frame) / Double(count - 1)
      let after = max(sums.firstIndex { $0 >= wanted } ?? samples, 1)
      return time(at: (Double(after - 1) + wanted.progress(from: sums[after - 1], to: sums[after])) / Double(samples))
    }
  }
}
