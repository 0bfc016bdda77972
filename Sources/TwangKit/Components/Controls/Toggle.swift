/// A switch, whose knob is tapped, dragged or flicked from one side to the other.
public struct Toggle: Focusable {
  /// A closure that draws a toggle from its ``Toggle/position``. The canvas has the toggle's size.
  public typealias Drawing = (_ toggle: Toggle, _ canvas: inout Canvas) -> Void

  /// What a toggle reports to its parent.
  @nonexhaustive
  public enum Report {
    /// The user has switched it on or off.
    case changed(Bool)
  }

  /// The text at the left, which is also the toggle's name for screen readers.
  public var label: String
  /// Whether the toggle is on. When you set it, the knob springs to that side.
  public var isOn: Bool
  package var switchSize: Size = .init(46, 28)
  /// Custom drawing that replaces the default label and knob in a capsule.
  public var drawing: Drawing?
  /// The press and hover animations and the focus ring. Read them in a custom ``drawing``.
  public var feel: ControlFeel = .init(ringRadius: 16)

  private var knob: Knob
  private var size: Size = .zero

  /// Creates a toggle with its label at the left of its frame and the switch at the right.
  public init(_ label: String, isOn: Bool = false, drawing: Drawing? = nil) {
    self.label = label
    self.isOn = isOn
    self.drawing = drawing
    knob = Knob(at: isOn ? 1 : 0)
  }

  /// Whether the toggle has the keyboard focus, so that Return, the space bar and the left and right arrows switch it.
  public var isFocused: Bool {
    get { feel.isFocused }
    set { feel.setFocused(newValue) }
  }

  /// Where the knob is: from 0 for off to 1 for on, and a little beyond while the rubber band is stretched.
  public var position: Double { knob.position }

  /// Claims horizontal drags that start on the switch, or within 8 px of it.
  public var dragClaim: DragClaim? {
    DragClaim(.horizontal).starting(in: switchFrame(in: size).inset(by: -8)).yieldingToTaps()
  }
  /// Hover, so that the switch can be highlighted under the pointer.
  public var wantedInputs: InputKinds { .hover }
  /// The pointing hand, which shows that the toggle can be clicked.
  public var cursor: CursorShape? { .pointingHand }

  /// Lists the knob's motion, and the press and hover animations.
  public mutating func list(members: inout Members) {
    feel.list(members: &members)
    knob.list(members: &members)
  }

  /// Follows drags, taps, keys and a screen reader.
  public mutating func handle(_ event: Event, in context: inout Context) {
    guard feel.handle(event, in: &context) else { return }
    switch event {
    case .drag(let drag):
      follow(drag, in: &context)
      return
    case .tap: setState(isOn: !isOn, in: &context)
    case .key(let key) where isFocused && (key == .left || key == .right): setState(isOn: key == .right, in: &context)
    case _ where event.activates(feel):
      feel.flash(in: context)
      setState(isOn: !isOn, in: &context)
    default: return
    }
    context.isHandled = true
  }

  /// Animates the knob to the side that matches ``isOn``.
  public mutating func updateLayout(in context: inout Context) {
    size = context.size
    knob.length = switchSize.width - switchSize.height
    knob.aim(at: isOn ? 1 : 0, in: context)
  }

  /// Draws the custom ``drawing`` or the default look, and then the focus ring.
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
    // A drag without an axis has hardly moved. The tap that follows it switches the toggle.
    if let place, drag.axis != nil { setState(isOn: place > 0.5, in: &context) }
    knob.release(to: isOn ? 1 : 0, after: drag, in: context)
  }

  private mutating func setState(isOn on: Bool, in context: inout Context) {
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
