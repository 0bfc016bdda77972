/// A switch, whose knob is tapped, dragged or flicked from one side to the other.
public struct Toggle: Focusable {
  /// Draws a toggle on a canvas that is just that, from its ``Toggle/position``.
  public typealias Drawing = (_ toggle: Toggle, _ canvas: inout Canvas) -> Void

  /// What it tells its parent.
  @nonexhaustive
  public enum Report {
    /// The user has switched it on or off.
    case changed(Bool)
  }

  /// What it shows at the left, and what a screen reader calls it.
  public var label: String
  /// Whether it is on. Set it, and the knob springs there.
  public var isOn: Bool
  package var switchSize: Size = .init(46, 28)
  /// Your own look, in place of the label and a knob in a capsule.
  public var drawing: Drawing?
  /// Its press, hover and focus ring.
  public var feel: ControlFeel = .init(ringRadius: 16)

  private var knob: Knob
  private var size: Size = .zero

  /// Creates a toggle.
  public init(_ label: String, isOn: Bool = false, drawing: Drawing? = nil) {
    self.label = label
    self.isOn = isOn
    self.drawing = drawing
    knob = Knob(at: isOn ? 1 : 0)
  }

  /// Whether Return, the space bar and the left and right arrows switch it.
  public var isFocused: Bool {
    get { feel.isFocused }
    set { feel.setFocused(newValue) }
  }

  /// Where the knob is: from 0 for off to 1 for on, and a little beyond while the rubber band is stretched.
  public var position: Double { knob.position }

  /// Sideways drags from the switch.
  public var dragClaim: DragClaim? { DragClaim(.horizontal).starting(in: switchFrame(in: size).inset(by: -8)) }
  /// It lights up under the pointer.
  public var wantedInputs: InputKinds { .hover }
  /// The hand that shows something to click.
  public var cursor: CursorShape? { .pointingHand }

  /// Lists the knob, and the springs of its feel.
  public mutating func list(members: inout Members) {
    feel.list(members: &members)
    knob.list(members: &members)
  }

  /// Follows drags, taps, keys and a screen reader.
  public mutating func handle(_ event: Event, in context: inout Context) {
    guard feel.handle(event, in: &context) else { return }
    switch event {
    case .drag(let drag): return follow(drag, in: &context)
    case .tap: turn(on: !isOn, in: &context)
    case .key(let key) where isFocused && (key == .left || key == .right): turn(on: key == .right, in: &context)
    case _ where event.activates(feel):
      feel.flash(in: context)
      turn(on: !isOn, in: &context)
    default: return
    }
    context.isHandled = true
  }

  /// Sends the knob to its side.
  public mutating func updateLayout(in context: inout Context) {
    size = context.size
    knob.length = switchSize.width - switchSize.height
    knob.aim(at: isOn ? 1 : 0, in: context)
  }

  /// Draws its look, and the focus ring.
  public func draw(in canvas: inout Canvas) {
    let state = feel.state.union(isOn ? .checked : [])
    canvas.describe(Element(.toggle, label, state: state, actions: ["activate", "focus"])) { canvas in
      if let drawing { drawing(self, &canvas) } else { canvas.drawUsual(drawUsualLook) }
    }
    feel.drawRing(in: &canvas)
  }

  /// Where the switch lies, at the right of a frame of this size. A drag must start on it, but a tap need not.
  public func switchFrame(in size: Size) -> Rect {
    Rect(center: Point(size.width - switchSize.width / 2, size.height / 2), size: switchSize)
  }

  private mutating func follow(_ drag: Drag, in context: inout Context) {
    if drag.phase == .began { knob.hold() }
    feel.setPressed(!drag.isOver && !drag.isByTouchpad, in: context)
    let place = knob.follow(drag, in: context)
    guard drag.isOver else { return }
    // A hand that has hardly moved goes on to tap.
    if let place, drag.axis != nil { turn(on: place > 0.5, in: &context) }
    knob.release(to: isOn ? 1 : 0, after: drag, in: context)
  }

  private mutating func turn(on: Bool, in context: inout Context) {
    guard on != isOn else { return }
    isOn = on
    report(.changed(on), in: &context)
  }

  private func drawUsualLook(in canvas: inout Canvas) {
    let palette = canvas.palette
    let frame = switchFrame(in: canvas.size)
    canvas.atTextSize { canvas in
      let room = (frame.x - 8) / canvas.appearance.textScale
      if room > 0 {
        canvas.text(label, at: Point(0, canvas.size.height / 2), TextStyle(color: palette.ink), maxWidth: room)
      }
    }
    let inside = position.clamped(to: 0...1)
    let off = palette.background.mixed(with: palette.ink, by: 0.18)
    let color = off.mixed(with: palette.accent, by: inside).mixed(with: palette.ink, by: 0.07 * feel.hover)
    // The capsule stretches after a knob that is pulled past its end, and the knob widens under a press.
    let stretch = 0.5 * (position - inside) * knob.length
    let capsule = frame.union(frame.moved(by: Point(stretch, 0)))
    canvas.fill(Path(capsule, cornerRadius: frame.height / 2), color)
    var room = capsule.inset(by: 2.5)
    let width = room.height * (1 + 0.22 * max(feel.press, 0))
    room.x += (room.width - width) * inside
    room.width = width
    canvas.drawKnob(room)
  }
}

extension Toggle: Control {
  var focus: FocusState {
    get { feel.focus }
    set { feel.focus = newValue }
  }
}
