import TwangKit
import TwangRuntime

/// Runs an effect on its own effect host, as a window would. The input that it passes to the effect does not reach the
/// parts around it.
struct LiveEffect: Part {
  private struct RunningEffect: Moving {
    var effectHost: EffectHost?
    /// The outer time at which the effect host's clock was zero.
    var origin: Double = 0

    var isAtRest: Bool { effectHost?.isAtRest ?? true }

    mutating func advance(to time: Double) {
      effectHost?.advance(to: time - origin)
    }
  }

  private let configuration: EffectConfiguration
  private var running = RunningEffect()
  private var wake = Alarm()
  /// The current drag's translation so far, from which each touchpad scroll step is derived.
  private var scrolled: Point = .zero
  /// The input method's preedit text.
  private var draft: String = ""

  init(_ configuration: EffectConfiguration) {
    self.configuration = configuration
  }

  private var effectHost: EffectHost? { running.effectHost }

  /// The effect also gets the drags along the left edge, with which a navigator would go back.
  var dragClaim: DragClaim? { .exclusive }
  /// The effect host times its own long presses.
  var wantedInputs: InputKinds {
    (effectHost?.hostRequests.inputs ?? []).subtracting(.longPress).union([.pinch, .hover])
  }
  var cursor: CursorShape? { effectHost?.hostRequests.cursor ?? (effectHost?.isHeld == true ? .grabbing : .grab) }

  mutating func list(members: inout Members) {
    members.add(&running)
    members.add(&wake)
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    if case .key(let key) = event, keysToBar.contains(key) { return }
    if case .composing(let text) = event { draft = text }
    let time = context.time - running.origin
    let inputs = inputs(for: event, in: context)
    for input in inputs { running.effectHost?.apply(input, at: time) }
    if !inputs.isEmpty { context.isHandled = true }
  }

  mutating func updateLayout(in context: inout Context) {
    if effectHost == nil {
      var own = configuration
      own.options = EffectHost.Options(size: context.size, appearance: context.appearance)
      running = RunningEffect(effectHost: own.makeEffectHost(), origin: context.time)
    }
    let time = context.time - running.origin
    running.effectHost?.apply(.resize(context.size), at: time)
    running.effectHost?.apply(.appearance(context.appearance), at: time)
    _ = running.effectHost?.takeRequests()
    if let due = effectHost?.wakeTime { wake.set(after: due - time, in: context) } else { wake.cancel() }
  }

  func draw(in canvas: inout Canvas) {
    if let effectHost { canvas.window(canvas.bounds, effectHost.draw) }
  }

  /// The keys that move the focus to the bar: Tab, or F6 if the effect needs Tab for its own focus.
  private var keysToBar: [Key] { effectHost?.hostRequests.wantsTab == true ? ["F6"] : ["Tab", "ISO_Left_Tab"] }

  /// Converts an event back into the device inputs that would cause it.
  private mutating func inputs(for event: Event, in context: Context) -> [Input] {
    switch event {
    case .drag(let drag): inputs(for: drag)
    case .pinch(let pinch) where pinch.isOver: [pinch.phase == .ended ? .pinchEnd : .cancel]
    case .pinch(let pinch): [.pinch(pinch.location, scale: pinch.scale)]
    case .hover(let point): [point.map(Input.hover) ?? .leave]
    case .wheel(let distance): [.hover(context.pointer), .wheel(distance)]
    case .key(let key): [.key(key)]
    case .chord(let chord): [.chord(chord)]
    case .text(let text): [.text(text)]
    case .composing(let text): [.composing(text)]
    case .composingCursor(let bytes): [.composing(draft, cursor: bytes)]
    case .action(let name, let item) where name != "go-back":
      [.action(name, item: item, at: context.pointer, owners: context.actionOwners)]
    default: []
    }
  }

  private mutating func inputs(for drag: Drag) -> [Input] {
    let step = scrolled - drag.translation
    scrolled = drag.translation
    return switch (drag.phase, drag.isByTouchpad) {
    case (.began, false): [.down(drag.start)]
    case (.moved, false): [.move(drag.location)]
    case (.ended, false): [.up]
    case (.began, true): [.hover(drag.start), .scroll(.zero)]
    case (.moved, true): [.scroll(step)]
    case (.ended, true): [.scrollEnd]
    case (.cancelled, _): [.cancel]
    }
  }
}
