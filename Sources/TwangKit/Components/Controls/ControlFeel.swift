/// How a ``Button``, a ``Slider`` or a ``Toggle`` answers the hand and shows the focus. Draw from it, or change it.
public struct ControlFeel: Sendable {
  /// A quicker press shows for this long.
  private static let shortestPress: Double = 0.08
  private static let sinking = Spring(duration: 0.14, bounce: 0)
  private static let rising = Spring(duration: 0.35, bounce: 0.45)
  private static let fading = Spring(duration: 0.2, bounce: 0)

  /// The radius of the focus ring's corners, or `nil` for no ring. The ring lies just outside the control's frame.
  public var ringRadius: Double?
  var focus: FocusState = .unfocused
  /// A hand knows where it has left the focus, so that gets no ring until a key is used.
  private var showsRing: Bool = false
  private var pressing = Motion()
  private var pressTime: Double?
  private var hovering = Motion()
  /// Whether this very control has seen the present drag begin.
  private var isInDrag: Bool = false
  /// Whether the tap that comes next began on another control, which this one has replaced since.
  private var isTapStray: Bool = false

  init(ringRadius: Double) {
    self.ringRadius = ringRadius
  }

  /// From 0 at rest to 1 under a press. It swings a little below 0 when it is let go.
  public var press: Double { pressing.value }
  /// From 0 to 1 as the pointer comes over it.
  public var hover: Double { hovering.value }

  var isFocused: Bool { focus.isFocused }
  var state: Element.State { isFocused ? .focused : [] }

  mutating func list(members: inout Members) {
    members.add(&pressing)
    members.add(&hovering)
  }

  mutating func setFocused(_ isFocused: Bool, byHand: Bool = false) {
    // A drag asks at each of its steps.
    if !(byHand && self.isFocused) { focus = isFocused ? .requested : .unfocused }
    showsRing = isFocused && !byHand
  }

  /// Follows the pointer and the focus, which are the same for every control. It returns false for a step of a gesture
  /// that did not begin on this control, which the control must ignore.
  mutating func handle(_ event: Event, in context: inout Context) -> Bool {
    switch event {
    case .drag(let drag):
      let isOwn = isInDrag || drag.phase == .began
      isInDrag = isOwn && !drag.isOver
      isTapStray = !isOwn && drag.endsInTap
      return isOwn
    case .tap where isTapStray:
      isTapStray = false
      context.isHandled = true
      return false
    case .hover(let point): hovering.aim(at: point == nil ? 0 : 1, by: Self.fading, in: context)
    case .key: showsRing = isFocused
    case .action("focus", _):
      setFocused(true)
      context.reveal(Rect(context.size))
      context.isHandled = true
    default: break
    }
    return true
  }

  mutating func setPressed(_ isPressed: Bool, in context: Context) {
    if isPressed, pressTime == nil {
      pressTime = context.time
      pressing.spring(to: 1, by: Self.sinking, in: context)
    } else if !isPressed, let began = pressTime.take() {
      pressing.spring(to: 0, by: Self.rising, after: began + Self.shortestPress - context.time, in: context)
    }
  }

  /// Shows a press that takes no time, as that of a key does.
  mutating func flash(in context: Context) {
    setPressed(true, in: context)
    setPressed(false, in: context)
  }

  func drawRing(in canvas: inout Canvas) {
    if showsRing, let ringRadius { canvas.drawFocusRing(cornerRadius: ringRadius) }
  }
}

extension Canvas {
  /// Draws a control's usual look, which is faint while it is disabled.
  mutating func drawUsual(_ look: (inout Canvas) -> Void) {
    faded(to: isEnabled ? 1 : 0.4, look)
  }

  /// Draws the focus ring just outside this canvas, unless the part takes no input.
  package mutating func drawFocusRing(cornerRadius: Double) {
    guard access.isEnabled else { return }
    stroke(Path(bounds.inset(by: -2.5), cornerRadius: cornerRadius), palette.accent.opacity(0.7), width: 1.5)
  }
}

extension Event {
  /// Whether it asks a control to do its usual thing without a hand.
  func activates(_ feel: ControlFeel) -> Bool {
    switch self {
    case .key(.enter), .key("space"): feel.isFocused
    case .action("activate", _): true
    default: false
    }
  }
}
