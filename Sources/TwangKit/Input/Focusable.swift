/// A part that can have the focus, as a control or a text field can.
///
/// At most one part has the focus. It gets all text, and each key before its neighbours do. A Tab or an F6 that no part
/// handles moves the focus on in the order of the listing. A part loses the focus while it is disabled or covered, and
/// gets it back afterwards unless another part has it by then.
public protocol Focusable: Part {
  /// Whether the part has the keyboard focus. Set it to `true` to take the focus from whichever part has it.
  var isFocused: Bool { get set }
}

/// Whether a part has the focus or is asking for it.
enum FocusState: Sendable {
  case unfocused
  /// A text field whose `isFocused` has never been set. The first such field gets the focus at the start.
  case automatic
  /// Its `isFocused` has been set since the latest layout.
  case requested
  case granted
  /// An author's part whose `isFocused` is true. That may be a request, or a focus that was granted before.
  case claimed

  var isFocused: Bool { self != .unfocused && self != .automatic }
}

/// One of the kit's focusable parts. Its `focus` distinguishes a new request from a focused part that has only moved.
protocol Control: Focusable {
  var focus: FocusState { get set }
}

extension Part {
  /// It is `nil` unless the part is ``Focusable``.
  var focusState: FocusState? {
    if let control = self as? any Control { return control.focus }
    return (self as? any Focusable).map { $0.isFocused ? .claimed : .unfocused }
  }

  mutating func changeFocus(_ change: FocusChange.Kind, in context: inout Context) {
    guard var focusable = self as? any Focusable else { return }
    let isFocused = change != .lose
    if focusable.isFocused != isFocused { focusable.isFocused = isFocused }
    if isFocused, var control = focusable as? any Control {
      control.focus = .granted
      focusable = control
    }
    self = focusable as? Self ?? self
    if change == .gainAndReveal { context.reveal(Rect(context.size).inset(by: -8)) }
  }
}
