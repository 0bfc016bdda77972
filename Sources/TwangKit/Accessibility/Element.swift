/// Something in a picture, as a screen reader knows it.
public struct Element: Sendable {
  /// What kind of thing it is.
  @nonexhaustive
  public enum Role: Sendable {
    /// These hold others.
    case group, list
    /// These take the text that is drawn in them as their label and detail.
    case row, button, image, label, textField
    /// Its label is spoken whenever that changes.
    case status
  }

  /// How it is.
  public struct State: OptionSet, Sendable {
    /// One bit for each member of the set.
    public let rawValue: Int

    /// It is the chosen one of a list.
    public static let selected: State = .init(rawValue: 1)
    /// Keys act on it. Of several, the screen reader follows the one that became so last.
    public static let focused: State = .init(rawValue: 2)
    /// It has opened something.
    public static let expanded: State = .init(rawValue: 4)
    /// It would open something.
    public static let collapsed: State = .init(rawValue: 8)
    /// It is waiting for its content.
    public static let busy: State = .init(rawValue: 16)

    /// Creates a set from its bits.
    public init(rawValue: Int) {
      self.rawValue = rawValue
    }
  }

  package let role: Role
  package var label: String
  package var detail: String = ""
  package var frame: Rect?
  package let state: State
  package let actions: [String]
  package let item: Int?
  package let count: Int?
  /// The contents of a text field.
  package var caret: Caret?

  /// Creates an element.
  ///
  /// - Parameters:
  ///   - role: What kind of thing it is.
  ///   - label: What it is called.
  ///   - frame: Where it is; by default all of the canvas.
  ///   - state: How it is.
  ///   - actions: The names of what it can do, the usual one first. Each comes back as ``Event/action(_:item:)``.
  ///   - item: Its place among its like, from 0, which comes back with an action.
  ///   - count: How many rows a list has, of which only those in view need be described.
  public init(
    _ role: Role, _ label: String = "", frame: Rect? = nil, state: State = [], actions: [String] = [], item: Int? = nil,
    count: Int? = nil
  ) {
    self.role = role
    self.label = label
    self.frame = frame
    self.state = state
    self.actions = actions
    self.item = item
    self.count = count
  }

  var holdsOthers: Bool { role == .group || role == .list }
}
