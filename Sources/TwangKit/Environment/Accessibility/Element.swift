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
    /// These take their text as a button does. A slider has a ``Element/value``, and a toggle may be checked.
    case slider, toggle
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
    /// It is switched on.
    public static let checked: State = .init(rawValue: 32)
    /// It takes no input. All that a member describes is so while that is not enabled.
    public static let disabled: State = .init(rawValue: 64)

    /// Creates a set from its bits.
    public init(rawValue: Int) {
      self.rawValue = rawValue
    }
  }

  /// What kind of thing it is.
  public let role: Role
  /// What it is called: the name that it was given, or else the first text that is drawn in it.
  public internal(set) var label: String
  /// The other text that is drawn in it.
  public internal(set) var detail: String = ""
  /// Where it is. Once it has been described, that is in the window.
  public internal(set) var frame: Rect?
  /// How it is.
  public internal(set) var state: State
  /// The names of what it can do.
  public internal(set) var actions: [String]
  /// Its place among its like.
  public let item: Int?
  /// Where a slider stands. A screen reader sets it by the action "set-value", with a space and the number after that.
  public var value: Double?
  /// The values that a slider can have.
  public var range: ClosedRange<Double>?
  package let count: Int?
  /// The parts with ids around it, the outermost first.
  package internal(set) var owners: [String] = []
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
