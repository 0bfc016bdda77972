import TwangKit
import TwangRuntime

/// The user's last gesture: from an input that found the effect at rest, until the effect was at rest again.
struct LastGesture {
  private struct Attempt {
    /// The effect host just before the first input, unless its code has been replaced since.
    var before: EffectHost?
    let start: Double
    var steps: [Step] = []
    /// A click that did nothing is not worth replaying.
    var hasMoved: Bool = false
  }

  private static let longestSeconds: Double = 60
  private static let leadIn: Double = 0.2

  /// While this is set, no gesture that starts after this time replaces the kept gesture.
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

  /// Notes a step that is about to be applied to `effectHost`.
  mutating func note(_ step: Step, on effectHost: EffectHost) {
    switch step.content {
    case .command(.set), .command(.resize), .command(.appearance): return
    case .command(.effect(let name)):
      // A pin belongs to one effect, but survives a restart of that effect.
      if pinnedTime == nil || name != effectHost.name { self = LastGesture() }
      isIgnoring = true
      return
    case .input(.move) where !effectHost.isHeld: return
    // Moving the pointer to the inspector is not part of a gesture.
    case .input(.hover) where effectHost.isSettled, .input(.leave) where effectHost.isSettled: return
    default: if step.isOpening { startIfAtRest(step, on: effectHost) }
    }
    guard !isIgnoring, let start = current?.start, step.time - start <= Self.longestSeconds || step.isLifting
    else { return }
    current?.steps.append(Step(step.time - start, step.content))
  }

  /// Checks whether `step` has made the effect move, which makes the gesture worth keeping.
  mutating func observe(_ effectHost: EffectHost, after step: Step) {
    guard !isIgnoring, current?.hasMoved == false else { return }
    let isMoving = !effectHost.isSettled || effectHost.wakeTime != nil
    let mayHaveJumped = !effectHost.isHeld && (step.isLifting || step.isOpening)
    if isMoving || mayHaveJumped && current?.before?.displayList() != effectHost.displayList() {
      current?.hasMoved = true
    }
  }

  /// Keeps the inputs, but releases the state that belongs to the old code.
  mutating func forgetState() {
    current?.before = nil
    earlier?.before = nil
  }

  /// Where in the last gesture's playback the live effect host is at `time`.
  func position(at time: Double) -> Double { attempt.map { time - $0.start + Self.leadIn } ?? 0 }

  /// The last gesture, or the effect's demo before there is one, at the live effect host's size and values.
  func playback(like live: EffectHost, prefersDemo: Bool) -> Playback {
    let attempt = prefersDemo ? nil : attempt
    var effectHost = attempt?.before ?? live
    if attempt?.before == nil { effectHost.reload(live.registry, showing: live.effectType) }
    effectHost.apply(.resize(live.options.size), at: effectHost.time)
    effectHost.apply(.appearance(live.options.appearance), at: effectHost.time)
    for setting in live.values where !effectHost.values.contains(setting) {
      effectHost.apply(.set(setting), at: effectHost.time)
    }
    var steps =
      attempt?.steps.map { Step($0.time + Self.leadIn, $0.content) }
      ?? Recording(demoOf: live.effectType, size: live.options.size).steps
    if attempt == nil, live.options.hasOutsideSource {
      steps.append(Step((steps.last?.time ?? 0) + 2.4, .rows(live.feed.rows)))
    }
    return Playback(effectHost, steps: steps.map { Step($0.time + effectHost.time, $0.content) })
  }

  private var attempt: Attempt? { current?.hasMoved == true ? current : earlier }

  private mutating func startIfAtRest(_ step: Step, on effectHost: EffectHost) {
    guard !effectHost.isHeld else { return }
    var before = effectHost
    before.advance(to: step.time)
    let isStale = isIgnoring || current.map { step.time - $0.start > Self.longestSeconds } ?? true
    guard before.isSettled || isStale else { return }
    isIgnoring = step.time > pinnedTime ?? .infinity
    guard !isIgnoring else { return }
    if current?.hasMoved == true { earlier = current }
    current = Attempt(before: before, start: step.time)
  }
}
