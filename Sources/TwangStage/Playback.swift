import TwangKit

/// A stage that is driven by a list of steps, and can go to any time.
package struct Playback {
  /// How long an effect may take to come to rest after its last input.
  package static let longestSettling: Double = 30

  package private(set) var stage: Stage
  private let beginning: Stage
  private let steps: [Step]
  private var next: Int = 0

  package init(_ stage: Stage, steps: [Step]) {
    self.stage = stage
    beginning = stage
    self.steps = steps
  }

  /// The time of the first step that has not been played.
  package var nextStepTime: Double? { next < steps.count ? steps[next].time : nil }
  package var startTime: Double { beginning.time }
  package var lastStepTime: Double { steps.last?.time ?? beginning.time }
  package var isOver: Bool { next == steps.count && stage.isAtRest && stage.answerTime == nil }

  /// The smallest size that holds the stage at every moment.
  package var largestSize: Size {
    steps.reduce(beginning.options.size) { largest, step in
      guard case .resize(let size) = step.input else { return largest }
      return Size(max(largest.width, size.width), max(largest.height, size.height))
    }
  }

  /// Goes to `time`, with every step up to and including it played.
  package mutating func seek(to time: Double) {
    if time < stage.time { (stage, next) = (beginning, 0) }
    while next < steps.count, steps[next].time <= time {
      stage.apply(steps[next].input, at: steps[next].time)
      next += 1
    }
    stage.advance(to: time)
    _ = stage.takeRequests()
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
}
