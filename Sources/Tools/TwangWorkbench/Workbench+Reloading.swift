import TwangKit
import TwangRuntime

/// New code is brought to where the user was by playing the input log on it.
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
    live.advance(to: timeScale.effectTime(time))
    live.reload(registry, showing: (try? registry.effect(named: live.name)) ?? fallback)
    lastGesture.forgetState()
    inputLog?.adapt(to: registry, fallback: live.effectType)
    playHistory()
    live.advance(to: timeScale.effectTime(time))
    if replay?.loops == true { return refreshReplay() }
    // The demo starts from the beginning, so it would take a user who has moved on away from there.
    let isAtStart = inputLog.map { !$0.gesture.steps[$0.historyStart...].contains(where: \.isOpening) } ?? true
    replay =
      lastGesture.exists || isAtStart
      ? Replay(lastGesture.playback(like: live, prefersDemo: false), purpose: .once) : nil
  }

  /// Takes up the input log of a window that has ended.
  package func resume() {
    inputLog?.begin()
    isUntouched = false
    playHistory()
    timeScale = TimeScale(
      startingAt: now, effectTime: max(live.time, inputLog?.gesture.steps.last?.time ?? 0), slowdown: timeScale.slowdown
    )
    // The hand that was on the other window is gone.
    if live.isHeld { apply(.cancel) }
    resizeEffect()
  }

  private func playHistory() {
    guard let inputLog else { return }
    if inputLog.gesture.steps.count - inputLog.historyStart > Self.longestHistory || inputLog.isFull {
      inputLog.startAfresh(keepingEarlierGestures: false)
      announce("Started afresh, as the history was too long to play again")
      // An input log that is full cannot even say so, and the effect has just been started anyway.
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
    // Of what came before the effect started, only the values, the size, the appearance and the rows last.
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
