import TwangKit
import TwangStage

/// New code is brought to where the user was by playing the transcript on it.
extension Workbench {
  /// The most inputs since the effect started that are played again. They take about a second.
  package static let longestHistory: Int = 100_000

  /// Goes on with new code, keeping the place and the parameter values, and shows the last gesture on it.
  /// `fallback` is shown if the new code has renamed the effect.
  package func reload(_ registry: Registry, fallback: any Effect.Type, at time: Double) {
    now = time
    inspector?.stopTyping(at: now)
    complaint = nil
    plot = nil
    live.advance(to: pace.stageTime(time))
    live.reload(registry, showing: (try? registry.effect(named: live.name)) ?? fallback)
    lastGesture.forgetState()
    transcript?.adapt(to: registry, fallback: live.effectType)
    playHistory()
    live.advance(to: pace.stageTime(time))
    if replay?.loops == true { return refreshReplay() }
    // The demo starts from the beginning, so it would take a user who has moved on away from there.
    let isAtStart = transcript.map { !$0.gesture.steps[$0.historyStart...].contains(where: \.isOpening) } ?? true
    replay =
      lastGesture.exists || isAtStart
      ? Replay(lastGesture.playback(like: live, prefersDemo: false), purpose: .once) : nil
  }

  /// Takes up the transcript of a window that has ended.
  package func resume() {
    transcript?.begin()
    isUntouched = false
    playHistory()
    pace = Pace(
      startingAt: now, stageTime: max(live.time, transcript?.gesture.steps.last?.time ?? 0), slowdown: pace.slowdown)
    // The hand that was on the other window is gone.
    if live.isHeld { apply(.cancel) }
    fitStage()
  }

  private func playHistory() {
    guard let transcript else { return }
    if transcript.gesture.steps.count - transcript.historyStart > Self.longestHistory || transcript.isFull {
      transcript.startAfresh(keepingEarlierGestures: false)
      announce("Started afresh, as the history was too long to play again")
      // A transcript that is full cannot even say so, and the effect has just been started anyway.
      if transcript.isFull { return }
    } else {
      lastGesture = LastGesture(pinnedTime: lastGesture.pinnedTime)
    }
    let gesture = transcript.gesture
    let options = Stage.Options(
      size: gesture.size ?? live.options.size, appearance: gesture.appearance,
      hasOutsideSource: gesture.hasOutsideSource)
    let first = (try? live.registry.effect(named: gesture.effect ?? "")) ?? live.effectType
    var stage = Launch(registry: live.registry, effect: first, options: options, measurer: live.measurer).makeStage()
    let start = transcript.historyStart
    // Of what came before the effect started, only the values, the size, the appearance and the rows last.
    for (index, step) in gesture.steps.enumerated() where index >= start || step.input == nil {
      if index > start || index == 0 { lastGesture.note(step, on: stage) }
      stage.apply(step)
      _ = stage.takeRequests()
      lastGesture.observe(stage, after: step)
      if index.isMultiple(of: 100) { onProgress() }
    }
    live = stage
  }
}
