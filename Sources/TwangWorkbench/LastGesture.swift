import TwangKit
import TwangStage

/// The user's last gesture: from a touch that found the effect at rest, until it was at rest again.
struct LastGesture {
  private struct Attempt {
    /// The stage just before the first input, unless its code has been replaced since.
    var before: Stage?
    let start: Double
    var steps: [Step] = []
    /// A click that did nothing is not worth replaying.
    var hasMoved: Bool = false
  }

  private static let longestSeconds: Double = 60
  private static let leadIn: Double = 0.2

  private var current: Attempt?
  private var earlier: Attempt?

  /// Notes an input that is about to be applied to `stage`.
  mutating func note(_ step: Step, on stage: Stage) {
    switch step.input {
    case .set, .resize: return
    case .effect:
      self = LastGesture()
      return
    case .down, .longPress, .pinch, .scroll, .wheel, .key, .chord:
      var before = stage
      before.advance(to: step.time)
      let isStale = current.map { step.time - $0.start > Self.longestSeconds } ?? true
      guard !before.isHeld, before.isAtRest || isStale else { break }
      if current?.hasMoved == true { earlier = current }
      current = Attempt(before: before, start: step.time)
    case .move where !stage.isHeld: return
    // The way to the inspector is no part of a gesture.
    case .hover where stage.isAtRest, .leave where stage.isAtRest: return
    default: break
    }
    guard let start = current?.start, step.time - start <= Self.longestSeconds || step.input.isLifting else { return }
    current?.steps.append(Step(step.time - start, step.input))
  }

  /// Notes how the stage is after an input.
  mutating func observe(_ stage: Stage) {
    if !stage.isAtRest || stage.wakeTime != nil { current?.hasMoved = true }
  }

  /// Keeps the inputs, but lets go of the old code's state.
  mutating func forgetState() {
    current?.before = nil
    earlier?.before = nil
  }

  private var attempt: Attempt? { current?.hasMoved == true ? current : earlier }

  /// Where in the last gesture's playback the live stage is at `time`.
  func position(at time: Double) -> Double { attempt.map { time - $0.start + Self.leadIn } ?? 0 }

  /// The last gesture, or the effect's demo before there is one, at the live stage's size and values.
  func playback(like live: Stage, prefersDemo: Bool) -> Playback {
    let attempt = prefersDemo ? nil : attempt
    var stage = attempt?.before ?? live
    if attempt?.before == nil { stage.reload(live.registry, showing: live.effectType) }
    stage.apply(.resize(live.options.size), at: stage.time)
    for setting in live.values where !stage.values.contains(setting) { stage.apply(.set(setting), at: stage.time) }
    var steps =
      attempt?.steps.map { Step($0.time + Self.leadIn, $0.input) }
      ?? Recording(demoOf: live.effectType, size: live.options.size).steps
    if attempt == nil, live.options.hasOutsideSource {
      steps.append(Step((steps.last?.time ?? 0) + 2.4, .rows(live.feed.rows)))
    }
    return Playback(stage, steps: steps.map { Step($0.time + stage.time, $0.input) })
  }
}
