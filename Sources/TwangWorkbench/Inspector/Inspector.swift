import TwangKit
import TwangStage
import TwangText

/// Gives the panel's input to its controls, and scrolls it.
struct Inspector {
  static let keys: Set<Key> = ["Up", "Down", "Left", "Right", "Return", "BackSpace", "Delete"]

  private var router = InputRouter()
  private var scroller = Scroller()
  private var state = InspectorState()
  private var held: Control?

  var isAtRest: Bool { scroller.isAtRest }
  var isDragging: Bool { router.isHeld }
  var isTyping: Bool { state.entry != nil }

  mutating func advance(to time: Double) {
    scroller.advance(to: time)
  }

  /// Drops all that counts on the parameters' order. The scrolling and what goes by name outlast a reload.
  mutating func forgetEffect() {
    state = InspectorState(closedGroups: state.closedGroups, hiddenTraces: state.hiddenTraces)
    held = nil
  }

  mutating func stopTyping() {
    state.entry = nil
  }

  mutating func handle(_ input: Input, model: InspectorModel, frame: Rect, at time: Double) -> ToolAction? {
    let layout = InspectorLayout(model, state, width: frame.width)
    var context = Context(time: time, size: frame.size, appearance: Appearance(reducedMotion: true))
    context.measurer = model.measurer
    scroller.advance(to: time)
    scroller.fit(content: layout.height, viewport: frame.height, in: context)
    let corner = frame.origin - Point(0, scroller.offset)
    func control(at point: Point) -> Control? { layout.controls.last { $0.frame.contains(point - corner) } }
    switch input {
    case .key(let key) where !isTyping: return handle(key, model: model, layout: layout, in: context)
    case .key(let key): return type(.key(key), model: model, in: context)
    case .chord(let chord): return type(.chord(chord), model: model, in: context)
    case .text(let text): return type(.text(text), model: model, in: context)
    case .erase(let bytes): return type(.key(Key(erasing: bytes)), model: model, in: context)
    case .composing(let text, let cursor):
      context.draftCursor = cursor
      return type(.composing(text), model: model, in: context)
    case .wheel(let distance): scroller.handle(.wheel(distance), in: context)
    case .down(let point): held = control(at: point).flatMap { $0.isContinuous ? $0 : nil }
    default: break
    }
    var action: ToolAction?
    for event in router.events(for: input, at: time, in: frame.size) {
      switch event {
      case .drag(let drag):
        // A drag that sets out vertically scrolls the panel, so a finger can start anywhere but on a colour's pad.
        if drag.axis == .vertical, held.map({ $0.kind != .pad($0.parameter ?? 0) }) == true { held = nil }
        scroller.handle(.drag(held == nil ? drag : drag.motionless), in: context)
        if let held, drag.axis != nil, drag.phase != .cancelled {
          action = use(held, at: drag.location - corner, model)
        }
        if drag.isOver { held = nil }
      case .tap(let point) where !scroller.wasStoppedByPress:
        let control = control(at: point)
        guard let entry = state.entry else {
          action = control.flatMap { use($0, at: point - corner, model) }
          break
        }
        // A tap beside the field takes what is in it.
        if control?.kind != .value(entry.parameter) { action = type(.key(.enter), model: model, in: context) }
      default: break
      }
    }
    return action
  }

  func draw(_ model: InspectorModel, in canvas: inout Canvas) {
    let layout = InspectorLayout(model, state, width: canvas.size.width)
    let offset = min(
      scroller.offset, max(layout.height - canvas.size.height, 0) + (isAtRest && !isDragging ? 0 : .infinity))
    canvas.fill(canvas.bounds, Theme.panel)
    canvas.pixelAligned(at: Point(0, -offset)) {
      InspectorPainter(model: model, layout: layout, state: state).draw(in: &$0)
    }
    // Unlike a list's, this indicator stays, because it is the only sign of the controls below.
    guard layout.height > canvas.size.height else { return }
    let share = (canvas.size.height - 8) / layout.height
    let thumb = Rect(x: canvas.size.width - 6, y: 4 + offset * share, width: 3, height: canvas.size.height * share)
    canvas.fill(Path(thumb, cornerRadius: 1.5), Theme.faintInk.opacity(0.5))
  }

  private mutating func use(_ control: Control, at point: Point, _ model: InspectorModel) -> ToolAction? {
    if control.isContinuous, control.takesFocus { state.focus = control.kind }
    return control.use(at: point, model, &state)
  }

  /// A typed value is read as a preset's is.
  private mutating func type(_ event: Event, model: InspectorModel, in context: Context) -> ToolAction? {
    guard let entry = state.entry else { return nil }
    var context = context
    switch event {
    case .key(.escape): state.entry = nil
    case .key(.enter):
      let declaration = model.declarations[entry.parameter]
      do throws(Problem) {
        let value = try declaration.value(from: entry.field.text.trimmed)
        state.entry = nil
        return .set(Setting(declaration.name, value))
      } catch {
        state.entry?.complaint = error.description
      }
    default: state.entry?.field.handle(event, in: &context)
    }
    return nil
  }

  private mutating func handle(_ key: Key, model: InspectorModel, layout: InspectorLayout, in context: Context)
    -> ToolAction?
  {
    let stops = layout.controls.filter(\.takesFocus)
    guard let index = stops.firstIndex(where: { $0.kind == state.focus }) else {
      moveFocus(to: stops.first { $0.parameter != nil } ?? stops[0], in: context)
      return nil
    }
    switch key {
    case "Up", "Down": moveFocus(to: stops[(index + (key == "Up" ? stops.count - 1 : 1)) % stops.count], in: context)
    case "Left", "Right": return stops[index].adjust(by: key == "Left" ? -1 : 1, model, &state)
    case "Return": return stops[index].activate(model, &state)
    default: return stops[index].reset(model)
    }
    return nil
  }

  private mutating func moveFocus(to control: Control, in context: Context) {
    state.focus = control.kind
    let lowest = control.frame.maxY + 48 - context.size.height
    scroller.scroll(to: min(max(scroller.offset, lowest), control.frame.y - 52), in: context)
  }
}
