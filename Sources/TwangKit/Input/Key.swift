/// A key, by its XKB keysym name, such as `"r"`, `"F5"` or `"Page_Down"`.
///
/// Letters are always lower case, and under a non-Latin layout have the names that they would have on a Latin one.
/// A key of the keypad is its twin on the main keyboard, so `"KP_Add"` is `"plus"`.
public struct Key: Hashable, Sendable, ExpressibleByStringLiteral {
  /// The keypad's names that are not just their twins' after "KP_".
  private static let keypadTwins: [Substring: String] = [
    "Add": "plus", "Subtract": "minus", "Multiply": "asterisk", "Divide": "slash", "Equal": "equal",
    "Decimal": "period", "Separator": "comma", "Space": "space", "Enter": "Return", "Prior": "Page_Up",
    "Next": "Page_Down",
  ]

  /// The keysym name.
  public let name: String
  /// An input method deletes by bytes. That is a Backspace or a Delete to every part, and a text field reads this too.
  private(set) var erasedBytes: Int?

  /// The left arrow.
  public static let left: Key = "Left"
  /// The right arrow.
  public static let right: Key = "Right"
  /// The up arrow.
  public static let up: Key = "Up"
  /// The down arrow.
  public static let down: Key = "Down"
  /// The key that closes or abandons.
  public static let escape: Key = "Escape"
  /// Return or Enter.
  public static let enter: Key = "Return"

  /// Creates a key from its keysym name.
  public init(stringLiteral name: String) {
    let isOnKeypad = name.utf8.starts(with: "KP_".utf8)
    self.name = isOnKeypad ? Self.keypadTwins[name.dropFirst(3)] ?? String(name.dropFirst(3)) : name
  }

  /// The key that deletes so many bytes after the caret, or with a negative count before it.
  package init(erasing bytes: Int) {
    name = bytes < 0 ? "BackSpace" : "Delete"
    erasedBytes = bytes
  }

  /// Keys are equal if their names are.
  public static func == (left: Key, right: Key) -> Bool { left.name == right.name }

  /// Hashes the name.
  public func hash(into hasher: inout Hasher) { hasher.combine(name) }
}
