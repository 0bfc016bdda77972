import TwangKit

/// A stage that is driven by a list of steps, and can go to any time.
package struct Playback {
  /// The stage after every so many steps. Copies of a playback share them, as they all play the same.
  private final class Snapshots {
    static let spacing: Int = 256

    var stages: [Stage]

    init(first: Stage) {
      stages = [first]
    }
  }

  /// How long an effect may take to come to rest after its last input.
  package static let longestSettling: Double = 30

  package private(set) var stage: Stage
  package let startTime: Double
  /// The smallest size that holds the stage at every moment.
  package let largestSize: Size
  private let snapshots: Snapshots
  private let steps: [Step]
  private var next: Int = 0

  package init(_ stage: Stage, steps: [Step]) {
    self.stage = stage
    self.steps = steps
    startTime = stage.time
    snapshots = Snapshots(first: stage)
    largestSize = steps.reduce(stage.options.size) { largest, step in
      guard case .resize(let size) = step.command else { return largest }
      return Size(max(largest.width, size.width), max(largest.height, size.height))
    }
  }

  /// The time of the first step that has not been played.
  package var nextStepTime: Double? { next < steps.count ? steps[next].time : nil }
  package var lastStepTime: Double { steps.last?.time ?? startTime }
  package var isOver: Bool { next == steps.count && stage.isAtRest && stage.wakeTime == nil }

  /// Goes to `time`, with every step up to and including it played.
  package mutating func seek(to time: Double) {
    let index = latestSnapshot(at: time)
    let isPast = time < max(stage.time, next > 0 ? steps[next - 1].time : 0)
    if isPast || index * Snapshots.spacing > next {
      stage = snapshots.stages[index]
      next = index * Snapshots.spacing
    }
    while next < steps.count, steps[next].time <= time { step() }
    stage.advance(to: time)
  }

  /// Plays the next step alone, though others may have the same time.
  package mutating func step() {
    guard next < steps.count else { return }
    stage.apply(steps[next])
    _ = stage.takeRequests()
    next += 1
    if next == snapshots.stages.count * Snapshots.spacing { snapshots.stages.append(stage) }
  }

  /// When everything has come to rest, to the next sixtieth of a second, or when it has had long enough.
  package var endTime: Double {
    var probe = self
    var frame = 0.0
    repeat {
      probe.seek(to: lastStepTime + frame / 60)
      frame += 1
    } while !probe.isOver && frame <= 60 * Self.longestSettling
    return probe.stage.time
  }

  /// The last snapshot that has played no step later than `time`.
  private func latestSnapshot(at time: Double) -> Int {
    (1..<snapshots.stages.count).bisect { steps[$0 * Snapshots.spacing - 1].time > time } - 1
  }
}
