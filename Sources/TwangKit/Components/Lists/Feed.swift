/// One entry of a list or a menu. Its text is always shown as it is, never as markup.
public struct Row: Hashable, Sendable {
  /// The first line.
  public let title: String
  /// The second, fainter line.
  public let preview: String
  /// The avatar's letter and its code, which picks the colour. They are worked out once, not in every frame.
  let initial: String
  let shade: UInt8

  /// Creates a row.
  public init(_ title: String, preview: String = "") {
    self.title = title
    self.preview = preview
    initial = Self.firstLetter(of: title).map { $0.uppercased().composed } ?? ""
    shade = UInt8(truncatingIfNeeded: initial.unicodeScalars.first?.value ?? 0)
  }

  private static func firstLetter(of title: String) -> String? {
    let letter = title.prefix(bytes: 128).prefix(8).first { character in
      character.unicodeScalars.contains { $0.properties.isAlphabetic || ("0"..."9").contains($0) }
    }
    return letter.map { String($0).composed }
  }
}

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
