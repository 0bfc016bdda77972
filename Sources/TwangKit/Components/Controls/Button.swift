/// Something to press, which sinks under the hand and springs back.
///
///     var save = Button("Save")
///     …
///     for case .pressed in members.add(&save, in: frame) { … }
public struct Button: Focusable {
  /// Draws a button on a canvas that is just that.
  public typealias Drawing = (_ button: Button, _ canvas: inout Canvas) -> Void

  /// What it tells its parent.
  @nonexhaustive
  public enum Report {
    /// A hand has let go on it, or Return, the space bar or a screen reader has pressed it.
    case pressed
  }

  /// What it shows, and what a screen reader calls it.
  public var label: String
  /// What else a screen reader should know, such as that it has opened something.
  public var state: Element.State = []
  /// Your own look, in place of a rounded rectangle in the accent colour.
  public var drawing: Drawing?
  /// How small a press makes that look.
  package var pressedScale: Double = 0.95
  /// Its press, hover and focus ring.
  public var feel: ControlFeel = .init(ringRadius: 12)

  /// Creates a button that fills its frame.
  public init(_ label: String, drawing: Drawing? = nil) {
    self.label = label
    self.drawing = drawing
  }

  /// Whether Return and the space bar press it.
  public var isFocused: Bool {
    get { feel.isFocused }
    set { feel.setFocused(newValue) }
  }

  /// It lights up under the pointer.
  public var wantedInputs: InputKinds { .hover }
  /// The hand that shows something to click.
  public var cursor: CursorShape? { .pointingHand }

  /// Lists the springs of its feel.
  public mutating func list(members: inout Members) {
    feel.list(members: &members)
  }

  /// Follows a press, which may stray and come back unless a part around takes it as a drag.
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

  /// Draws its look, as small as the press has made it, and the focus ring.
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
