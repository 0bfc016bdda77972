/// An accessibility element: describes something that is drawn, such as a button or a row, to a screen reader.
public struct Element: Sendable {
  /// The kinds of element that a screen reader distinguishes.
  ///
  /// Except in a group or a list, an element's label and detail come from the text that is drawn in it.
  @nonexhaustive
  public enum Role: Sendable {
    /// A container of other elements.
    case group
    /// A container of rows.
    case list
    /// One item of a list.
    case row
    /// A control that acts when it is pressed.
    case button
    /// A picture.
    case image
    /// Text that is only read.
    case label
    /// A line of text that can be edited.
    case textField
    /// A message that is spoken whenever its label changes.
    case status
    /// A control that has a ``Element/value``.
    case slider
    /// A control that may be checked.
    case toggle
  }

  /// The states that a screen reader announces, such as `[.selected, .focused]`.
  public struct State: OptionSet, Sendable {
    /// One bit for each member of the set.
    public let rawValue: Int

    /// The element is the selected item of a list.
    public static let selected: State = .init(rawValue: 1)
    /// The element has the keyboard focus. If several do, the screen reader follows the one that gained it last.
    public static let focused: State = .init(rawValue: 2)
    /// The element has opened something, such as a menu.
    public static let expanded: State = .init(rawValue: 4)
    /// The element can open something that is closed at the moment.
    public static let collapsed: State = .init(rawValue: 8)
    /// The element is waiting for its content.
    public static let busy: State = .init(rawValue: 16)
    /// The element, such as a toggle, is switched on.
    public static let checked: State = .init(rawValue: 32)
    /// The element takes no input. Twang sets this on all the elements of a member that is not enabled.
    public static let disabled: State = .init(rawValue: 64)

    /// Creates a set from its bits.
    public init(rawValue: Int) {
      self.rawValue = rawValue
    }
  }

  /// The kind of element, such as `.button`.
  public let role: Role
  /// The element's name: the label that it was given, or else the first text that is drawn in it.
  public internal(set) var label: String
  /// The text that is drawn in the element, other than its label.
  public internal(set) var detail: String = ""
  /// The element's rectangle. Once the element has been described, this is in window coordinates.
  public internal(set) var frame: Rect?
  /// The element's current states, such as `.selected`.
  public internal(set) var state: State
  /// The names of the actions that a screen reader can request, such as "activate".
  public internal(set) var actions: [String]
  /// The element's position in its list, counted from 0.
  public let item: Int?
  /// A slider's current value. A screen reader sets it with an action such as "set-value 0.5".
  public var value: Double?
  /// The values that a slider can have.
  public var range: ClosedRange<Double>?
  package let count: Int?
  /// The enclosing parts that have ids, the outermost first.
  package internal(set) var owners: [String] = []
  /// The contents of a text field.
  package var caret: Caret?

  /// Creates an element.
  ///
  /// - Parameters:
  ///   - role: The kind of element, such as `.button`.
  ///   - label: The name that a screen reader speaks. If it is empty, the first text drawn in the element is used.
  ///   - frame: The element's rectangle. The default is the whole canvas.
  ///   - state: The element's current states, such as `.selected`.
  ///   - actions: The names of its actions, the default action first. A request arrives as ``Event/action(_:item:)``.
  ///   - item: The element's position in its list, counted from 0. An action's event carries this number.
  ///   - count: The total number of rows in a list. Only the visible rows need to be described.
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
