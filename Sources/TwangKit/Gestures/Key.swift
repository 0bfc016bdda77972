/// A key, by its XKB keysym name, such as `"r"`, `"F5"` or `"Page_Down"`.
///
/// Letters are always lower case, and under a non-Latin layout have the names that they would have on a Latin one.
public struct Key: Hashable, Sendable, ExpressibleByStringLiteral {
  /// The keysym name.
  public let name: String

  /// The arrow keys.
  public static let (left, right, up, down): (Key, Key, Key, Key) = ("Left", "Right", "Up", "Down")
  /// Escape, and Return or Enter.
  public static let (escape, enter): (Key, Key) = ("Escape", "Return")

  /// Creates a key from its keysym name.
  public init(stringLiteral name: String) {
    self.name = name
  }
}
