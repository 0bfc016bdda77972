/// A push button, which shrinks while it is pressed and springs back on release.
///
///     var save = Button("Save")
///     …
///     for case .pressed in members.add(&save, in: frame) { … }
public struct Button: Focusable {
  /// A closure that draws a button. The canvas has the button's size.
  public typealias Drawing = (_ button: Button, _ canvas: inout Canvas) -> Void

  /// What a button reports to its parent.
  @nonexhaustive
  public enum Report {
    /// The user has clicked or tapped the button, or activated it with Return, the space bar or a screen reader.
    case pressed
  }

  /// The text on the button, which is also its name for screen readers.
  public var label: String
  /// Extra states for screen readers, such as `.expanded` while the button's menu is open.
  public var state: Element.State = []
  /// Custom drawing that replaces the default rounded rectangle in the accent colour.
  public var drawing: Drawing?
  /// The scale of the drawing while the button is fully pressed.
  package var pressedScale: Double = 0.95
  /// The press and hover animations and the focus ring. Read them in a custom ``drawing``.
  public var feel: ControlFeel = .init(ringRadius: 12)

  /// Creates a button that fills its frame.
  public init(_ label: String, drawing: Drawing? = nil) {
    self.label = label
    self.drawing = drawing
  }

  /// Whether the button has the keyboard focus, so that Return and the space bar press it.
  public var isFocused: Bool {
    get { feel.isFocused }
    set { feel.setFocused(newValue) }
  }

  /// Hover, so that the button can light up under the pointer.
  public var wantedInputs: InputKinds { .hover }
  /// The pointing hand, which shows that the button can be clicked.
  public var cursor: CursorShape? { .pointingHand }

  /// Lists the press and hover animations.
  public mutating func list(members: inout Members) {
    feel.list(members: &members)
  }

  /// Handles presses, keys and screen reader actions. A press may leave the button and come back, unless an ancestor
  /// claims it as a drag.
  public mutating func handle(_ event: Event, in context: inout Context) {
    guard feel.handle(event, in: &context) else { return }
    switch event {
    case .drag(let drag):
      guard !drag.isByTouchpad else { return }
      // A hit area may be larger than the frame.
      let isInside = Rect(context.size).union(Rect(center: drag.start, size: Size(16, 16))).contains(drag.location)
      feel.setPressed(isInside && !drag.isOver, in: context)
      if drag.phase == .ended, drag.axis != nil, isInside { report(.pressed, in: &context) }
    case .tap:
      context.isHandled = true
      report(.pressed, in: &context)
    case _ where event.activates(feel):
      context.isHandled = true
      feel.flash(in: context)
      report(.pressed, in: &context)
    default: break
    }
  }

  /// Draws the button, with ``drawing`` if that is set, and describes it to screen readers. The button shrinks while
  /// pressed, except with reduced motion, and has a ring while focused.
  public func draw(in canvas: inout Canvas) {
    let scale = canvas.reducedMotion ? 1 : 1.mixed(with: pressedScale, by: feel.press)
    canvas.describe(Element(.button, label, state: state.union(feel.state), actions: ["activate", "focus"])) { canvas in
      canvas.scaled(x: scale, y: scale, around: canvas.size.center) { canvas in
        if let drawing { drawing(self, &canvas) } else { canvas.drawUsual(drawUsualLook) }
      }
    }
    feel.drawRing(in: &canvas)
  }

  private func drawUsualLook(in canvas: inout Canvas) {
    let accent = canvas.palette.accent
    let color = accent.mixed(with: .white, by: 0.12 * feel.hover).mixed(with: .black, by: 0.16 * max(feel.press, 0))
    canvas.fill(Path(canvas.bounds, cornerRadius: 10), color)
    let style = TextStyle(color: accent.contrasting, isBold: true, alignment: .center)
    canvas.atTextSize { $0.text(label, at: $0.size.center, style, maxWidth: $0.size.width - 12) }
  }
}

extension Button: Control {
  var focus: FocusState {
    get { feel.focus }
    set { feel.focus = newValue }
  }
}
