import TwangKit
import TwangRuntime

/// After a reload, the input log is replayed on the new code to restore the state that the user had reached.
extension Workbench {
  /// The most steps, counted from the effect's start, that a reload replays. This many take about a second.
  package static let longestHistory: Int = 100_000

  /// Switches to new code, keeping the effect's state and parameter values, and replays the last gesture. `fallback` is
  /// shown if the new code has renamed the effect.
  package func reload(_ registry: Registry, fallback: any Effect.Type, at time: Double) {
    now = time
    inspector?.stopTyping(at: now)
    complaint = nil
    plot = nil
    live.advance(to: timeScale.effectTime(time))
    live.reload(registry, showing: (try? registry.effect(named: live.name)) ?? fallback)
    lastGesture.forgetState()
    inputLog?.adapt(to: registry, fallback: live.effectType)
    playHistory()
    live.advance(to: timeScale.effectTime(time))
    if replay?.loops == true {
      refreshReplay()
      return
    }
    // The demo starts from the effect's initial state, so it is not played once the user has left that state.
    let isAtStart = inputLog.map { !$0.gesture.steps[$0.historyStart...].contains(where: \.isOpening) } ?? true
    replay =
      lastGesture.exists || isAtStart
      ? Replay(lastGesture.playback(like: live, prefersDemo: false), purpose: .once) : nil
  }

  /// Restores the state of a previous window by replaying its input log.
  package func resume() {
    inputLog?.begin()
    isUntouched = false
    playHistory()
    timeScale = TimeScale(
      startingAt: now, effectTime: max(live.time, inputLog?.gesture.steps.last?.time ?? 0), slowdown: timeScale.slowdown
    )
    // A drag that was in progress in the previous window can never end, so cancel it.
    if live.isHeld { apply(.cancel) }
    resizeEffect()
  }

  private func playHistory() {
    guard let inputLog else { return }
    if inputLog.gesture.steps.count - inputLog.historyStart > Self.longestHistory || inputLog.isFull {
      inputLog.startAfresh(keepingEarlierGestures: false)
      announce("Started afresh, as the history was too long to play again")
      // A full input log cannot record the restart. The effect has just been started anyway.
      if inputLog.isFull { return }
    } else {
      lastGesture = LastGesture(pinnedTime: lastGesture.pinnedTime)
    }
    let gesture = inputLog.gesture
    let options = EffectHost.Options(
      size: gesture.size ?? live.options.size, appearance: gesture.appearance,
      hasOutsideSource: gesture.hasOutsideSource)
    let first = (try? live.registry.effect(named: gesture.effect ?? "")) ?? live.effectType
    var effectHost = EffectConfiguration(
      registry: live.registry, effect: first, options: options, measurer: live.measurer
    ).makeEffectHost()
    let start = inputLog.historyStart
    // Inputs from before the effect started are skipped. Values, size, appearance and rows still apply.
    for (index, step) in gesture.steps.enumerated() where index >= start || step.input == nil {
      if index > start || index == 0 { lastGesture.note(step, on: effectHost) }
      effectHost.apply(step)
      _ = effectHost.takeRequests()
      lastGesture.observe(effectHost, after: step)
      if index.isMultiple(of: 100) { onProgress() }
    }
    live = effectHost
  }
}
