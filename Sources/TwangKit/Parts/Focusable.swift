/// A part that can have the focus, as a control or a text field can.
///
/// When one gets it, the others lose it. A Tab or an F6 that no part handles moves it on in the order of the listing,
/// and brings the part into view. A focused control gets each key before its neighbours do.
public protocol Focusable: Part {
  /// Whether keys act on it. Set it to give it the focus.
  var isFocused: Bool { get set }
}

extension Part {
  /// Whether it has the focus, or a part inside it that takes keys has.
  package func holdsFocus(in context: Context) -> Bool {
    hasFocus || descendants(in: context).contains { $0.takesKeys && $0.part.hasFocus }
  }

  var hasFocus: Bool { (self as? any Focusable)?.isFocused == true }

  static var isControl: Bool { self is any Focusable.Type }

  func memberWithFocusedControl(in context: Context) -> MemberKey? {
    descendants(in: context).first { $0.takesKeys && type(of: $0.part).isControl && $0.part.hasFocus }?.path[0]
  }

  mutating func setFocus(_ isFocused: Bool, in context: inout Context) {
    guard var focusable = self as? any Focusable else { return }
    focusable.isFocused = isFocused
    self = focusable as? Self ?? self
    if isFocused { context.reveal(Rect(context.size).inset(by: -8)) }
  }
}
