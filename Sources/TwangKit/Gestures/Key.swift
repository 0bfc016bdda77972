/// A key, by its XKB keysym name, such as `"r"`, `"F5"` or `"Page_Down"`.
///
/// Letters are always lower case, and under a non-Latin layout have the names that they would have on a Latin one.
public struct Key: Hashable, Sendable, ExpressibleByStringLiteral {
  /// The keysym name.
  public let name: String

  /// The left arrow.
  public static let left: Key = "Left"
  /// The right arrow.
  public static let right: Key = "Right"
  /// The up arrow.
  public static let up: Key = "Up"
  /// The down arrow.
  public static let down: Key = "Down"
  /// Escape.
  public static let escape: Key = "Escape"
  /// Return or Enter.
  public static let enter: Key = "Return"

  /// Creates a key from its keysym name.
  public init(stringLiteral name: String) {
    self.name = name
  }
}
