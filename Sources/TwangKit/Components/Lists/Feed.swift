/// The rows, menu items and loading state that the host supplies to an effect.
public struct Feed: Hashable, Sendable {
  /// The rows of the list.
  public package(set) var rows: [Row] = []
  /// The items of the menu.
  public package(set) var menu: [Row] = []
  /// Whether ``Request/loadMore`` would bring more rows.
  public package(set) var hasMore: Bool = false
  /// Whether the first rows are still on their way.
  public package(set) var isLoading: Bool = false
  /// Whether the rows are twang's sample data, as no source of rows was given.
  public package(set) var isSample: Bool = false
  /// Why the last request failed. The rows are then the old ones.
  public package(set) var failure: String?
  /// Whether this feed answers the latest request. A feed that the host sends unasked does not end a refresh.
  package var isAnswer: Bool = false

  var placeholder: String { isLoading ? "Loading…" : "Nothing to show" }

  /// Creates an empty feed.
  public init() {}
}
