import TwangKit
import TwangStage

/// The panel's own state: its scrolling, the control in hand, and the one that has the keyboard.
struct Inspector {
  static let keys: Set<Key> = ["Up", "Down", "Left", "Right", "Return", "BackSpace", "Delete"]

  private var router: InputRouter = InputRouter()
  private var scroller: Scroller = Scroller()
  private var held: Control?
  private var focus: Control.Kind?

  var isAtRest: Bool { scroller.isAtRest }
  var isDragging: Bool { router.isHeld }

  mutating func advance(to time: Double) {
    scroller.advance(to: time)
  }

  mutating func handle(_ input: Input, model: InspectorModel, frame: Rect, at time: Double) -> ToolAction? {
    let layout = InspectorLayout(declarations: model.declarations, width: frame.width)
    let context = Context(time: time, size: frame.size, reducedMotion: true)
    scroller.advance(to: time)
    scroller.fit(content: layout.height, viewport: frame.height, in: context)
    let corner = frame.origin - Point(0, scroller.offset)
    func control(at point: Point) -> Control? { layout.controls.last { $0.frame.contains(point - corner) } }
    switch input {
    case .key(let key): return handle(key, model: model, layout: layout, in: context)
    case .wheel(let distance): scroller.handle(.wheel(distance), in: context)
    case .down(let point): held = control(at: point).flatMap { $0.isContinuous ? $0 : nil }
    default: break
    }
    var action: ToolAction?
    for event in router.events(for: input, at: time, in: frame.size) {
      switch event {
      case .drag(let drag):
        // A drag that sets out vertically scrolls the panel, so a finger can start anywhere.
        if drag.axis == .vertical { held = nil }
        scroller.handle(.drag(held == nil ? drag : drag.motionless), in: context)
        if let held, drag.axis == .horizontal, drag.phase != .cancelled {
          action = use(held, at: drag.location.x - corner.x, model)
        }
        if drag.isOver { held = nil }
      case .tap(let point) where !scroller.wasStoppedByPress:
        action = control(at: point).flatMap { use($0, at: point.x - corner.x, model) }
      default: break
      }
    }
    return action
  }

  func draw(_ model: InspectorModel, in canvas: inout Canvas) {
    let layout = InspectorLayout(declarations: model.declarations, width: canvas.size.width)
    let offset = min(
      scroller.offset, max(layout.height - canvas.size.height, 0) + (isAtRest && !isDragging ? 0 : .infinity))
    canvas.fill(canvas.bounds, Theme.panel)
    canvas.pixelAligned(at: Point(0, -offset)) {
      InspectorPainter(model: model, layout: layout, focus: focus).draw(in: &$0)
    }
    // Unlike a list's, this indicator stays, because it is the only sign of the controls below.
    guard layout.height > canvas.size.height else { return }
    let share = (canvas.size.height - 8) / layout.height
    let thumb = Rect(x: canvas.size.width - 6, y: 4 + offset * share, width: 3, height: canvas.size.height * share)
    canvas.fill(Path(thumb, cornerRadius: 1.5), Theme.faintInk.opacity(0.5))
  }

  private mutating func use(_ control: Control, at x: Double, _ model: InspectorModel) -> ToolAction? {
    if control.isContinuous { focus = control.kind }
    return control.action(at: x, model)
  }

  private mutating func handle(_ key: Key, model: InspectorModel, layout: InspectorLayout, in context: Context)
    -> ToolAction?
  {
    // BackSpace does the work of the reset buttons.
    let stops = layout.controls.filter { control in control.parameter.map { control.kind != .reset($0) } ?? true }
    guard let index = stops.firstIndex(where: { $0.kind == focus }) else {
      moveFocus(to: stops.first { $0.parameter != nil } ?? stops[0], in: context)
      return nil
    }
    switch key {
    case "Up", "Down": moveFocus(to: stops[(index + (key == "Up" ? stops.count - 1 : 1)) % stops.count], in: context)
    case "Left", "Right": return stops[index].adjust(by: key == "Left" ? -1 : 1, model)
    case "Return": return stops[index].activate(model)
    default: return stops[index].reset(model)
    }
    return nil
  }

  private mutating func moveFocus(to control: Control, in context: Context) {
    focus = control.kind
    let lowest = control.frame.maxY + 40 - context.size.height
    scroller.scroll(to: min(max(scroller.offset, lowest), control.frame.y - 52), in: context)
  }
}
