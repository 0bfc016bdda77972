/// The press and hover animations and the focus ring of a ``Button``, a ``Slider`` or a ``Toggle``. Read ``press`` and
/// ``hover`` in a custom drawing, or set ``ringRadius`` to match its shape.
public struct ControlFeel: Sendable {
  /// A press is shown for at least this many seconds, however quick it was.
  private static let shortestPress: Double = 0.08
  private static let sinking = Spring(duration: 0.14, bounce: 0)
  private static let rising = Spring(duration: 0.35, bounce: 0.45)
  private static let fading = Spring(duration: 0.2, bounce: 0)

  /// The radius of the focus ring's corners, or `nil` for no ring. The ring lies just outside the control's frame.
  public var ringRadius: Double?
  var focus: FocusState = .unfocused
  /// Focus that was given by the pointer shows no ring until a key is used, since the user knows where the focus is.
  private var showsRing: Bool = false
  private var sight = KeyTargetSight()
  /// Whether the control had the focus at the latest layout.
  private var wasFocused: Bool = false
  private var pressing = Motion()
  private var pressTime: Double?
  private var hovering = Motion()
  /// Whether this control instance has seen the current drag begin.
  private var isInDrag: Bool = false
  /// Whether the tap that comes next began on another control, which this one has replaced since.
  private var isTapStray: Bool = false

  init(ringRadius: Double) {
    self.ringRadius = ringRadius
  }

  /// How far the control is pressed, from 0 at rest to 1. It overshoots a little below 0 after the release.
  public var press: Double { pressing.value }
  /// How far the hover highlight has faded in, from 0 to 1.
  public var hover: Double { hovering.value }

  var isFocused: Bool { focus.isFocused }
  var state: Element.State { isFocused ? .focused : [] }

  mutating func list(members: inout Members) {
    members.add(&pressing)
    members.add(&hovering)
    guard members.pass == .layout else { return }
    if isFocused, !wasFocused { sight.noteReveal(in: members.context) }
    wasFocused = isFocused
  }

  mutating func setFocused(_ isFocused: Bool, byHand: Bool = false) {
    // A drag calls this at every step, and must not request the focus again each time.
    if !(byHand && self.isFocused) { focus = isFocused ? .requested : .unfocused }
    showsRing = isFocused && !byHand
  }

  /// Handles hover and focus, which work alike in every control. Returns false for an event that the control must
  /// ignore: a step of a gesture that began elsewhere, or a key while the control is out of sight.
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
    case .key(let key):
      showsRing = isFocused
      guard isFocused, !sight.isInSight(Rect(context.size), in: context) else { break }
      if key == .enter || key == "space" {
        context.reveal(Rect(context.size))
        context.isHandled = true
      }
      return false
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

  /// Plays the press animation for an instantaneous activation, such as by a key.
  mutating func flash(in context: Context) {
    setPressed(true, in: context)
    setPressed(false, in: context)
  }

  func drawRing(in canvas: inout Canvas) {
    if showsRing, let ringRadius { canvas.drawFocusRing(cornerRadius: ringRadius) }
  }
}

extension Canvas {
  /// Draws a control's default look, faded while the control is disabled.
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
  /// Whether the event activates a control without the pointer: by Return, the space bar or a screen reader.
  func activates(_ feel: ControlFeel) -> Bool {
    switch self {
    case .key(.enter), .key("space"): feel.isFocused
    case .action("activate", _): true
    default: false
    }
  }
}
