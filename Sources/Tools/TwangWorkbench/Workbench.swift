import TwangKit
import TwangRuntime

/// Everything in the window: the live effect, a replay in its place, the inspector and the overlays.
///
/// It has no clock and does no I/O. Times are the window's, in seconds.
package final class Workbench {
  /// How the user has set the tools.
  package struct Tools: Equatable {
    package var showsInspector: Bool
    package var showsPoints: Bool
    package var slowdown: Double

    package init(showsInspector: Bool = false, showsPoints: Bool = false, slowdown: Double = 1) {
      self.showsInspector = showsInspector
      self.showsPoints = showsPoints
      self.slowdown = slowdown
    }
  }

  package struct Options {
    /// Whether the inspector and the time keys are offered. The window that waits for a plugin's build has neither.
    package var hasTools: Bool = true
    package var tools: Tools = .init()
    /// Whether the plugins were compiled with optimisation. If not, the inspector says so beside a frame's cost.
    package var isOptimised: Bool = true
    package var playsDemo: Bool = false
    package var replay: Playback?

    package init() {}

    package var panelWidth: Double { tools.showsInspector ? Layout.panelWidth : 0 }
  }

  package internal(set) var live: EffectHost
  /// Records each input before the live effect gets it, so that the log includes an input that causes a trap.
  package var inputLog: InputLog?
  package var onRequest: (Request) -> Void = { _ in }
  package var onSave: () -> Void = {}
  package var onToolsChange: (Tools) -> Void = { _ in }
  /// Called before the effect gets each input that is part of a secret, such as a password.
  package var onSecret: () -> Void = {}
  /// Called now and then during long work.
  package var onProgress: () -> Void = {}
  /// A plugin's error message, shown until it is set to `nil`.
  package var complaint: String? { didSet { isDirty = true } }
  /// Describes the work that the user is waiting for. It is shown until it is set to `nil`.
  package var activity: String? { didSet { if activity != oldValue { isDirty = true } } }
  package internal(set) var showsDamage: Bool = false

  /// True until the user has done something. While true, a resize restarts the effect at the new size.
  var isUntouched: Bool = true

  let hasTools: Bool
  var showsPoints: Bool
  var showsKeys: Bool = false
  var timeScale: TimeScale
  var lastGesture = LastGesture()
  var replay: Replay?
  var inspector: Inspector?
  var plot: Plot?
  var meter: FrameMeter
  var size: Size
  var now: Double
  var isDirty: Bool = true
  var notice: (text: String, until: Double)?
  private var pointerOwner: PointerOwner = .effect

  private enum PointerOwner {
    case effect, inspector, nobody
  }

  /// Starts in a window of `size`.
  package init(_ configuration: EffectConfiguration, options: Options, size: Size, at time: Double) {
    var configuration = configuration
    configuration.options.size = Layout(window: size, hasPanel: options.tools.showsInspector).effectArea.size
    live = configuration.makeEffectHost()
    hasTools = options.hasTools
    meter = FrameMeter(isOptimised: options.isOptimised)
    showsPoints = options.tools.showsPoints
    self.size = size
    now = time
    timeScale = TimeScale(startingAt: time, slowdown: options.tools.slowdown)
    inspector = options.tools.showsInspector ? Inspector(measurer: live.measurer, at: time) : nil
    replay = options.replay.map { Replay($0, purpose: .file) }
    if options.playsDemo { replay = Replay(lastGesture.playback(like: live, prefersDemo: true), purpose: .demo) }
  }

  /// The host that is drawn: the replay's during a replay, and otherwise the live host.
  package var effectHost: EffectHost { replay?.playback.effectHost ?? live }
  package var panelWidth: Double { inspector == nil ? 0 : Layout.panelWidth }

  package var needsFrame: Bool {
    isDirty || (replay?.isPlaying ?? !live.isAtRest) || inspector?.partHost.isAtRest == false
  }

  package var wakeTime: Double? {
    let answer = replay == nil ? live.wakeTime.map(timeScale.windowTime) : nil
    return answer.map { min($0, notice?.until ?? $0) } ?? notice?.until
  }

  /// Whether something is moving that fingers on a touchpad would stop.
  package var isInMotion: Bool { replay == nil && !live.isSettled || inspector?.partHost.isAtRest == false }

  var tools: Tools { Tools(showsInspector: inspector != nil, showsPoints: showsPoints, slowdown: timeScale.slowdown) }
  var layout: Layout { Layout(window: size, hasPanel: inspector != nil) }

  package var hostRequests: HostRequests {
    var hostRequests = live.hostRequests
    hostRequests.wakeTime = wakeTime
    hostRequests.grabArea = layout.uncovered
    // Hovering does not interrupt a replay. Only an input such as a press does.
    if replay != nil { hostRequests.inputs.remove(.hover) }
    guard let panel = inspector?.partHost else { return hostRequests }
    hostRequests.inputs.formUnion(panel.hostRequests.inputs)
    if panel.isHeld || panel.hand.pointer != nil { hostRequests.cursor = panel.hostRequests.cursor }
    return hostRequests
  }

  package func handle(_ input: Input, at time: Double) {
    now = time
    if case .hover(let point) = input {
      hover(at: point)
      return
    }
    if input == .leave {
      hover(at: nil)
      return
    }
    isDirty = true
    isUntouched = false
    switch input {
    case .key, .chord, .text, .composing, .erase:
      let before = tools
      if !handleToolKey(input) { takeOver(with: input) }
      if tools != before { onToolsChange(tools) }
    case .action(_, _, let point, _): if isOverEffect(point) { takeOver(with: input) } else { inspect(input) }
    default: route(input)
    }
  }

  package func handle(_ command: HostCommand, at time: Double) {
    now = time
    isDirty = true
    switch command {
    case .resize(let size):
      self.size = size
      resizeEffect()
      return
    case .set, .effect: isUntouched = false
    default: break
    }
    apply(command)
    refreshReplay()
  }

  /// Asks for a frame, because something that the picture depends on has changed.
  package func redraw() {
    isDirty = true
  }

  /// Advances to `time` without drawing, for work that falls due while no frame can be drawn.
  package func wake(at time: Double) {
    advance(to: time)
    isDirty = true
  }

  /// Shows a line at the foot of the window for a few seconds.
  package func announce(_ text: String) {
    notice = (text, now + 4)
    isDirty = true
  }

  package func didDraw(cost: Double, missed: Int) {
    meter.add(cost: cost, missed: missed, at: now)
  }

  /// Brings everything up to the frame at `time`.
  func advance(to time: Double) {
    now = time
    live.advance(to: timeScale.effectTime(time))
    live.takeRequests().forEach(onRequest)
    replay?.run(to: timeScale.effectTime(time))
    inspector?.advance(to: time)
    if replay?.isFinished == true { replay = nil }
    if let notice, notice.until <= time { self.notice = nil }
    isDirty = false
  }

  func apply(_ input: Input) {
    apply(.input(input.withinLimits))
  }

  func apply(_ command: HostCommand) {
    apply(.command(command.withinLimits))
  }

  private func apply(_ content: Step.Content) {
    let step = Step(max(timeScale.effectTime(now), live.eventTime), content)
    let kept = withoutSecret(step)
    if hasTools { lastGesture.note(kept, on: live) }
    inputLog?.add(kept, isUntouched: isUntouched)
    live.apply(step)
    if hasTools { lastGesture.observe(live, after: kept) }
    live.takeRequests().forEach(onRequest)
    // The plot keeps showing the previous gesture until the drag ends.
    if !live.isHeld, lastGesture.pinnedTime == nil || step.input == nil { plot = nil }
  }

  /// Replaces secret typing with a placeholder, so that only the live effect gets the secret. A replay on changed code
  /// could otherwise type the secret into a field that shows it.
  private func withoutSecret(_ step: Step) -> Step {
    guard let input = step.input, input.isTyping else { return step }
    live.prepareForInput(at: step.time)
    guard live.hostRequests.inputs.contains(.secret) else { return step }
    onSecret()
    return Step(step.time, input.placeholder)
  }

  func resizeEffect() {
    guard layout.effectArea.size != live.options.size else { return }
    apply(.resize(layout.effectArea.size))
    if isUntouched { apply(.effect(live.name)) }
    refreshReplay()
  }

  /// Rebuilds the replay, so that the same gesture plays with the current code, values and size.
  func refreshReplay() {
    guard let purpose = replay?.purpose, purpose != .file else { return }
    replay?.replace(with: lastGesture.playback(like: live, prefersDemo: purpose == .demo))
  }

  private func isOverEffect(_ point: Point) -> Bool { layout.panel?.contains(point) != true }

  /// Sends a hover to the inspector or the effect, whichever is under the pointer, and `.leave` to the one that the
  /// pointer has left. The effect gets hovers only if it has asked for them.
  private func hover(at point: Point?) {
    let overPanel = point.flatMap { isOverEffect($0) ? nil : $0 }
    if overPanel != nil || inspector?.partHost.hand.pointer != nil {
      isDirty = true
      inspect(overPanel.map(Input.hover) ?? .leave)
    }
    let overEffect = overPanel == nil && replay == nil && live.hostRequests.inputs.contains(.hover) ? point : nil
    guard overEffect != nil || live.hand.pointer != nil else { return }
    isDirty = true
    isUntouched = false
    // Plotting the last gesture anew at every move of the pointer would be slow.
    let shown = plot
    apply(overEffect.map(Input.hover) ?? .leave)
    plot = shown
  }

  /// Routes a whole drag to the effect or the inspector, depending on where the drag started.
  private func route(_ input: Input) {
    let isBusy = live.isHeld || inspector?.partHost.isHeld == true
    switch input {
    case .down(let point), .move(let point), .pinch(let point, _):
      guard !isBusy, pointerOwner != .nobody else { break }
      pointerOwner = isOverEffect(point) ? .effect : .inspector
      guard showsKeys, case .down = input else { break }
      showsKeys = false
      pointerOwner = .nobody
    default: break
    }
    switch pointerOwner {
    case .effect:
      if input.isOpening { inspector?.stopTyping(at: now) }
      takeOver(with: input)
    case .inspector: inspect(input)
    case .nobody: if input == .up || input == .cancel { pointerOwner = .effect }
    }
  }

  /// The user's own input ends any replay.
  private func takeOver(with input: Input) {
    if replay != nil, !input.isLifting {
      replay = nil
      plot = nil
    }
    apply(input)
  }
}
