import TwangKit
import TwangStage

/// The user's last gesture: from a touch that found the effect at rest, until it was at rest again.
struct Take {
  private struct Recording {
    /// The stage just before the first input, unless its code has been replaced since.
    var before: Stage?
    let start: Double
    var steps: [Step] = []
    /// A click that did nothing is not worth replaying.
    var hasMoved: Bool = false
  }

  private static let longestSeconds: Double = 60
  private static let leadIn: Double = 0.2

  private var current: Recording?
  private var earlier: Recording?

  /// Notes an input that is about to be applied to `stage`.
  mutating func note(_ step: Step, on stage: Stage) {
    switch step.input {
    case .set, .resize: return
    case .effect: return self = Take()
    case .down, .scroll, .wheel, .key:
      var before = stage
      before.advance(to: step.time)
      let isStale = current.map { step.time - $0.start > Self.longestSeconds } ?? true
      guard before.finger == nil, before.isAtRest || isStale else { break }
      if current?.hasMoved == true { earlier = current }
      current = Recording(before: before, start: step.time)
    case .move where stage.finger == nil: return
    default: break
    }
    guard let start = current?.start, step.time - start <= Self.longestSeconds || step.input == .up else { return }
    current?.steps.append(Step(step.time - start, step.input))
  }

  /// Notes how the stage is after an input.
  mutating func observe(_ stage: Stage) {
    if !stage.isAtRest { current?.hasMoved = true }
  }

  /// Keeps the inputs, but lets go of the old code's state.
  mutating func forgetState() {
    current?.before = nil
    earlier?.before = nil
  }

  private var recording: Recording? { current?.hasMoved == true ? current : earlier }

  /// Where in the last gesture's playback the live stage is at `time`.
  func position(at time: Double) -> Double { recording.map { time - $0.start + Self.leadIn } ?? 0 }

  /// The last gesture, or the effect's demo before there is one, at the live stage's size and values.
  func playback(like live: Stage, prefersDemo: Bool) -> Playback {
    let recording = prefersDemo ? nil : recording
    var stage = recording?.before ?? live
    if recording?.before == nil { stage.reload(live.registry, showing: live.effectType) }
    stage.apply(.resize(live.options.size), at: stage.time)
    for setting in live.values where !stage.values.contains(setting) { stage.apply(.set(setting), at: stage.time) }
    var steps =
      recording?.steps.map { Step($0.time + Self.leadIn, $0.input) }
      ?? Gesture(demoOf: live.effectType, size: live.options.size).steps
    if recording == nil, live.options.hasOutsideSource {
      steps.append(Step((steps.last?.time ?? 0) + 2.4, .rows(live.feed.rows)))
    }
    return Playback(stage, steps: steps.map { Step($0.time + stage.time, $0.input) })
  }
}
