import TwangKit
import TwangRuntime
import TwangStrings

/// Something that a key or a control of the inspector asks for.
enum ToolAction: Equatable {
  case set(Setting)
  case resetAll
  case save
  case togglePause
  case step(frames: Double)
  /// Moves the playhead to a fraction of the gesture's duration.
  case scrub(Double)
  case slowdown(Double)
  case togglePoints
  case toggleDamage
  case togglePin
}

extension Workbench {
  /// Handles a key that belongs to the window, not to the effect.
  func handleToolKey(_ input: Input) -> Bool {
    if inspector?.isTyping == true, input != .chord(Chord(.control, "s")) {
      inspect(input)
      return true
    }
    if let name = live.effect(switchedToBy: input) {
      switchEffect(to: name)
      return true
    }
    switch input {
    case .key(let key) where key.isTab && live.hostRequests.wantsTab: return false
    case .key(let key): return handle(key)
    case .chord(let chord) where chord.modifiers.contains(.control): return handle(control: chord.key)
    default: return false
    }
  }

  private func handle(control key: Key) -> Bool {
    switch key {
    case "s": onSave()
    case "r" where hasTools: switchEffect(to: live.name)
    case "p" where hasTools: perform(.togglePin)
    // Ctrl+I is needed because a plain I goes to an effect that accepts text.
    case "i" where hasTools: return handleWorkbenchKey(key)
    default: return false
    }
    return true
  }

  private func handle(_ key: Key) -> Bool {
    if key == "question" || key == "Escape" && showsKeys {
      showsKeys.toggle()
    } else if hasTools {
      return handleWorkbenchKey(key)
    } else {
      return false
    }
    return true
  }

  /// Passes an input to the inspector, and performs the actions that the inspector returns.
  func inspect(_ input: Input) {
    let before = tools
    updateInspector(at: now)
    for action in inspector?.handle(input, at: now) ?? [] { perform(action) }
    updateInspector(at: now)
    if tools != before { onToolsChange(tools) }
  }

  func updateInspector(at time: Double) {
    guard let panel = layout.panel else { return }
    let model = inspectorModel
    inspector?.show(model, in: panel, beside: live, at: time)
  }

  private var inspectorModel: InspectorModel {
    let plot = plot ?? Plot(replay?.playback ?? lastGesture.playback(like: live, prefersDemo: false))
    self.plot = plot
    return InspectorModel(
      effect: live.name, declarations: live.declarations, values: live.values.map(\.value), plot: plot,
      playhead: replay?.playhead, isPlaying: replay?.isPlaying == true, slowdown: timeScale.slowdown, meter: meter,
      showsPoints: showsPoints, showsDamage: showsDamage, isPinned: lastGesture.pinnedTime != nil)
  }

  private func handleWorkbenchKey(_ key: Key) -> Bool {
    switch key {
    case "i":
      if inspector != nil, replay?.purpose == .tuning { replay = nil }
      inspector = inspector == nil ? Inspector(measurer: live.measurer, at: now) : nil
      resizeEffect()
    case "space": perform(.togglePause)
    case "comma": perform(.step(frames: -1))
    case "period": perform(.step(frames: 1))
    case "bracketleft": perform(.slowdown(min(timeScale.slowdown * 2, 64)))
    case "bracketright": perform(.slowdown(max(timeScale.slowdown / 2, 1)))
    case _ where inspector != nil && Inspector.keys.contains(key): inspect(.key(key))
    default: return false
    }
    return true
  }

  private func switchEffect(to name: String) {
    apply(.effect(name))
    inspector?.stopTyping(at: now)
    replay =
      replay?.purpose == .demo ? Replay(lastGesture.playback(like: live, prefersDemo: true), purpose: .demo) : nil
  }

  private func perform(_ action: ToolAction) {
    switch action {
    case .set(let setting): tune([setting])
    case .resetAll: tune(live.declarations.map { Setting($0.name, $0.initial) })
    case .save: onSave()
    case .togglePause:
      let wasPlaying = replay?.isPlaying ?? !live.isAtRest
      withReplay { $0.setPaused(wasPlaying) }
    case .step(let frames): withReplay { $0.scrub(to: $0.playhead + frames * Replay.frameStep) }
    case .scrub(let fraction): withReplay { $0.scrub(to: fraction * $0.duration) }
    case .slowdown(let factor):
      timeScale.setSlowdown(factor, at: now)
      if inspector == nil { announce(factor == 1 ? "Normal speed" : "\(factor.exact)× slower") }
    case .togglePoints: showsPoints.toggle()
    case .toggleDamage: showsDamage.toggle()
    case .togglePin:
      lastGesture.togglePin()
      if inspector == nil {
        announce(lastGesture.pinnedTime == nil ? "The gesture is no longer pinned" : "The gesture is pinned")
      }
    }
  }

  private func tune(_ settings: [Setting]) {
    let before = live.values
    for setting in settings where !live.values.contains(setting) { apply(.set(setting)) }
    if replay?.loops != true {
      replay = Replay(lastGesture.playback(like: live, prefersDemo: false), purpose: .tuning)
    } else if live.values != before {
      refreshReplay()
    }
  }

  /// Changes the replay. If there is none, first creates a replay of the last gesture, at the moment that the live
  /// effect has reached.
  private func withReplay(_ change: (inout Replay) -> Void) {
    var changed =
      replay
      ?? Replay(lastGesture.playback(like: live, prefersDemo: false), purpose: inspector == nil ? .once : .tuning)
    if replay == nil, !live.isSettled, lastGesture.pinnedTime == nil {
      changed.scrub(to: lastGesture.position(at: live.time))
    }
    change(&changed)
    replay = changed
  }
}
