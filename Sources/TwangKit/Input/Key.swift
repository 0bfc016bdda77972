/// A key, by its XKB keysym name, such as `"r"`, `"F5"` or `"Page_Down"`.
///
/// Letters are always lower case. Under a non-Latin layout they have the names that they would have on a Latin one.
/// A key of the keypad has the name of its equivalent on the main keyboard, so `"KP_Add"` is `"plus"`.
public struct Key: Hashable, Sendable, ExpressibleByStringLiteral {
  /// The keypad keys whose main-keyboard name cannot be found by dropping "KP_".
  private static let keypadTwins: [Substring: String] = [
    "Add": "plus", "Subtract": "minus", "Multiply": "asterisk", "Divide": "slash", "Equal": "equal",
    "Decimal": "period", "Separator": "comma", "Space": "space", "Enter": "Return", "Prior": "Page_Up",
    "Next": "Page_Down",
  ]

  /// The keysym name.
  public let name: String
  /// How many bytes an input method asked to delete. Parts see a Backspace or a Delete; a text field also reads this.
  private(set) var erasedBytes: Int?

  /// The left arrow.
  public static let left: Key = "Left"
  /// The right arrow.
  public static let right: Key = "Right"
  /// The up arrow.
  public static let up: Key = "Up"
  /// The down arrow.
  public static let down: Key = "Down"
  /// Escape, which usually closes or cancels something.
  public static let escape: Key = "Escape"
  /// Return or Enter.
  public static let enter: Key = "Return"

  /// Creates a key from its keysym name.
  public init(stringLiteral name: String) {
    let isOnKeypad = name.utf8.starts(with: "KP_".utf8)
    self.name = isOnKeypad ? Self.keypadTwins[name.dropFirst(3)] ?? String(name.dropFirst(3)) : name
  }

  /// Creates a key that deletes `bytes` bytes after the caret, or before the caret if `bytes` is negative.
  package init(erasing bytes: Int) {
    name = bytes < 0 ? "BackSpace" : "Delete"
    erasedBytes = bytes
  }

  /// Keys are equal if their names are.
  public static func == (left: Key, right: Key) -> Bool { left.name == right.name }

  /// Hashes the name.
  public func hash(into hasher: inout Hasher) { hasher.combine(name) }
}
