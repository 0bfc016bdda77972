import TwangKit
import TwangStage

/// Runs an effect on a stage of its own, as a window would, and keeps all input from the parts around it.
struct LiveEffect: Part {
  private let launch: Launch
  private var stage: Stage?
  /// The time at which the stage's was zero.
  private var origin: Double = 0
  private var wake = Alarm()
  /// How far two fingers on a touchpad have gone.
  private var scrolled: Point = .zero

  init(_ launch: Launch) {
    self.launch = launch
  }

  var isAtRest: Bool { stage?.isAtRest ?? true }
  var dragClaim: DragClaim? { .everything }
  /// The stage times its own long presses.
  var wantedInputs: InputKinds { (stage?.wishes.inputs ?? []).subtracting(.longPress).union([.pinch, .hover]) }
  var cursor: CursorShape? { stage?.wishes.cursor ?? (stage?.isHeld == true ? .grabbing : .grab) }

  mutating func list(members: inout Members) {
    members.add(&wake)
  }

  mutating func advance(to time: Double) {
    let time = time - origin
    stage?.advance(to: time)
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    // Tab is the keyboard's way to the bar.
    if case .key(let key) = event, key == "Tab" || key == "ISO_Left_Tab" { return }
    let time = context.time - origin
    let inputs = inputs(for: event, in: context)
    for input in inputs { stage?.apply(input, at: time) }
    if !inputs.isEmpty { context.isHandled = true }
  }

  mutating func updateLayout(in context: inout Context) {
    if stage == nil {
      var own = launch
      own.options = Stage.Options(size: context.size, appearance: context.appearance)
      (stage, origin) = (own.makeStage(), context.time)
    }
    let time = context.time - origin
    stage?.apply(.resize(context.size), at: time)
    stage?.apply(.appearance(context.appearance), at: time)
    _ = stage?.takeRequests()
    if let due = stage?.wakeTime { wake.set(after: due - time, in: context) } else { wake.cancel() }
  }

  func draw(in canvas: inout Canvas) {
    if let stage { canvas.window(canvas.bounds, stage.draw) }
  }

  /// What a device must have done to cause the event.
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
    case .composing(let text): [.composing(text, cursor: context.draftCursor)]
    case .action(let name, let item) where name != "go-back":
      [.action(name, item: item, at: context.pointer, owners: Array(context.actionOwners))]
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
