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

  /// While it is set, no gesture that starts after this time takes the place of the one that is kept.
  private(set) var pinnedTime: Double?
  private var current: Attempt?
  private var earlier: Attempt?
  private var isIgnoring: Bool = false

  init(pinnedTime: Double? = nil) {
    self.pinnedTime = pinnedTime
  }

  var exists: Bool { attempt != nil }

  mutating func togglePin() {
    guard pinnedTime == nil else {
      pinnedTime = nil
      return
    }
    if current?.hasMoved != true { isIgnoring = true }
    current = attempt
    pinnedTime = current?.start ?? -1
  }

  /// Notes a step that is about to be applied to `stage`.
  mutating func note(_ step: Step, on stage: Stage) {
    switch step.content {
    case .command(.set), .command(.resize), .command(.appearance): return
    case .command(.effect(let name)):
      // A pin is for one effect, but outlasts a fresh start of it.
      if pinnedTime == nil || name != stage.name { self = LastGesture() }
      isIgnoring = true
      return
    case .input(.move) where !stage.isHeld: return
    // The way to the inspector is no part of a gesture.
    case .input(.hover) where stage.isAtRest, .input(.leave) where stage.isAtRest: return
    default: if step.isOpening { startIfAtRest(step, on: stage) }
    }
    guard !isIgnoring, let start = current?.start, step.time - start <= Self.longestSeconds || step.isLifting
    else { return }
    current?.steps.append(Step(step.time - start, step.content))
  }

  /// Notes how the stage is after `step`.
  mutating func observe(_ stage: Stage, after step: Step) {
    guard !isIgnoring, current?.hasMoved == false else { return }
    let isMoving = !stage.isAtRest || stage.wakeTime != nil
    let mayHaveJumped = !stage.isHeld && (step.isLifting || step.isOpening)
    if isMoving || mayHaveJumped && current?.before?.displayList() != stage.displayList() { current?.hasMoved = true }
  }

  /// Keeps the inputs, but lets go of the old code's state.
  mutating func forgetState() {
    current?.before = nil
    earlier?.before = nil
  }

  /// Where in the last gesture's playback the live stage is at `time`.
  func position(at time: Double) -> Double { attempt.map { time - $0.start + Self.leadIn } ?? 0 }

  /// The last gesture, or the effect's demo before there is one, at the live stage's size and values.
  func playback(like live: Stage, prefersDemo: Bool) -> Playback {
    let attempt = prefersDemo ? nil : attempt
    var stage = attempt?.before ?? live
    if attempt?.before == nil { stage.reload(live.registry, showing: live.effectType) }
    stage.apply(.resize(live.options.size), at: stage.time)
    stage.apply(.appearance(live.options.appearance), at: stage.time)
    for setting in live.values where !stage.values.contains(setting) { stage.apply(.set(setting), at: stage.time) }
    var steps =
      attempt?.steps.map { Step($0.time + Self.leadIn, $0.content) }
      ?? Recording(demoOf: live.effectType, size: live.options.size).steps
    if attempt == nil, live.options.hasOutsideSource {
      steps.append(Step((steps.last?.time ?? 0) + 2.4, .rows(live.feed.rows)))
    }
    return Playback(stage, steps: steps.map { Step($0.time + stage.time, $0.content) })
  }

  private var attempt: Attempt? { current?.hasMoved == true ? current : earlier }

  private mutating func startIfAtRest(_ step: Step, on stage: Stage) {
    guard !stage.isHeld else { return }
    var before = stage
    before.advance(to: step.time)
    let isStale = isIgnoring || current.map { step.time - $0.start > Self.longestSeconds } ?? true
    guard before.isAtRest || isStale else { return }
    isIgnoring = step.time > pinnedTime ?? .infinity
    guard !isIgnoring else { return }
    if current?.hasMoved == true { earlier = current }
    current = Attempt(before: before, start: step.time)
  }
}
