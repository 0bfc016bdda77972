/// One entry of a list or a menu. Its text is always shown as it is, never as markup.
public struct Row: Hashable, Sendable {
  /// The first line.
  public var title: String
  /// The second, fainter line.
  public var preview: String

  /// Creates a row.
  public init(_ title: String, preview: String = "") {
    self.title = title
    self.preview = preview
  }
}

/// What the host has for an effect to show.
public struct Feed: Hashable, Sendable {
  /// The rows of the list.
  public package(set) var rows: [Row] = []
  /// The items of the menu.
  public package(set) var menu: [Row] = []
  /// Whether ``Request/loadMore`` would bring more rows.
  public package(set) var hasMore: Bool = false
  /// Whether the first rows are still on their way.
  public package(set) var isLoading: Bool = false
  /// Why the last request failed. The rows are then the old ones.
  public package(set) var failure: String?

  /// Creates an empty feed.
  public init() {}
}
