import TwangKit
import TwangRenderer
import TwangRuntime
import TwangStrings

/// Finds pops: places where the picture changes abruptly although no input has arrived.
///
/// Pictures are compared by the mean colours of small squares. An edge that moves changes a square gradually, and a pop
/// changes it within a millisecond. So any stretch of time in which a square has changed is halved until it is that short.
/// Painting is most of the cost, so a stretch in which the drawing commands move evenly is not painted at all.
package struct PopFinder {
  private struct Pop {
    let time: Double
    /// The middle of the square that changes most.
    let place: Point
  }

  /// The effect at one time. Its picture is painted only if it is needed.
  private final class Sample {
    let playback: Playback
    let time: Double
    let commands: DisplayList
    private let offscreen: OffscreenImage

    lazy var colors: [SIMD3<Int32>] = {
      offscreen.show(commands, size: playback.effectHost.options.size, scale: 1)
      return offscreen.bitmap.meanColors(ofSquares: PopFinder.side)
    }()

    init(of playback: Playback, at time: Double, paintedIn offscreen: OffscreenImage) {
      var playback = playback
      playback.seek(to: time)
      self.playback = playback
      self.time = time
      self.offscreen = offscreen
      commands = playback.effectHost.displayList()
    }

    func advanced(to time: Double) -> Sample { Sample(of: playback, at: time, paintedIn: offscreen) }
  }

  /// The side of a square, in pixels.
  private static let side: Int = 16
  /// A change of this many levels of 255 is a pop. Content that snaps to the next pixel changes a square by at most 32.
  private static let leastChange: Int32 = 48
  private static let instant: Double = 0.001
  private static let longestStride: Double = 0.032
  /// Only so many seconds of a gesture are searched.
  private static let longestSearch: Double = 60

  private let offscreen = OffscreenImage()

  /// A line for the first theme in which the picture pops during a gesture, or no line.
  package static func advice(for gesture: Recording, configuration: EffectConfiguration, pulse: () -> Void) -> [String]
  {
    for theme in [Appearance.Theme.light, .dark] {
      var themed = configuration
      themed.override.theme = theme
      guard let pop = PopFinder().firstPop(in: themed.play(gesture), pulse: pulse) else { continue }
      return [
        "in the \(theme.rawValue) theme, the picture jumps near \(pop.place.x.exact), \(pop.place.y.exact)"
          + " at \(pop.time.fixed(3)) s, with no input; animate that change, unless it is a label's new text"
      ]
    }
    return []
  }

  private func firstPop(in playback: Playback, pulse: () -> Void) -> Pop? {
    let end = min(playback.endTime, Self.longestSearch)
    var start = Sample(of: playback, at: 0, paintedIn: offscreen)
    while start.time < end {
      pulse()
      let input = start.playback.nextStepTime ?? .infinity
      let stop = min(start.time + Self.longestStride, input.nextDown)
      let next = start.advanced(to: stop)
      if let pop = pop(from: start, to: next) { return pop }
      start = stop == input.nextDown ? next.advanced(to: input) : next
    }
    return nil
  }

  private func pop(from start: Sample, to end: Sample) -> Pop? {
    guard start.commands != end.commands else { return nil }
    let middle = start.advanced(to: (start.time + end.time) / 2)
    guard !middle.commands.isHalfway(from: start.commands, to: end.commands) else { return nil }
    guard Self.changes(from: start, to: end).contains(where: { $0 >= Self.leastChange }) else { return nil }
    guard end.time - start.time > Self.instant else { return pop(withinInstantFrom: start, to: end) }
    return pop(from: start, to: middle) ?? pop(from: middle, to: end)
  }

  private func pop(withinInstantFrom start: Sample, to end: Sample) -> Pop? {
    // A fast movement changes half as much in half the time, and a pop just as much.
    var first = start
    var last = end
    for _ in 0..<4 {
      let middle = first.advanced(to: (first.time + last.time) / 2)
      let isEarly = Self.changes(from: first, to: middle).max() ?? 0 >= Self.changes(from: middle, to: last).max() ?? 0
      if isEarly { last = middle } else { first = middle }
    }
    let sudden = Self.changes(from: first, to: last)
    guard let most = sudden.max(), most >= Self.leastChange, let index = sudden.firstIndex(of: most) else { return nil }
    let (row, column) = index.quotientAndRemainder(dividingBy: offscreen.bitmap.width / Self.side)
    return Pop(time: last.time, place: Point(Double(column) + 0.5, Double(row) + 0.5) * Double(Self.side))
  }

  private static func changes(from start: Sample, to end: Sample) -> [Int32] {
    zip(start.colors, end.colors).map { max(($0 &- $1).max(), ($1 &- $0).max()) }
  }
}
