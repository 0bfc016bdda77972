import TwangKit

/// A line as the menu shows it.
public struct Entry {
  /// What is drawn before the entry's text.
  public enum Icon {
    /// The line names no icon.
    case absent
    /// The line's first letter, because its icon was not found.
    case letter
    /// Nothing yet, because the image is still loading.
    case pending
    case image(Image)
    /// A shape that takes the text's colour.
    case symbol(Image)
  }

  /// The line's title and preview.
  public let row: Row
  /// The line's icon, which may arrive after the text.
  public var icon: Icon = .absent
  /// The ranges of characters in the title that match the search.
  public var titleMatches: [Range<Int>] = []
  /// The ranges of characters in the preview that match the search.
  public var previewMatches: [Range<Int>] = []

  /// Creates an entry with no icon and no matches.
  public init(_ row: Row) {
    self.row = row
  }
}

/// What a search has found so far. It holds only line numbers and leaves the text with the searcher, because there may
/// be a million lines.
public struct Results {
  /// The text that was searched for.
  public let query: String
  /// The numbers of the lines that match, the best first.
  public let lines: [Int32]
  /// Makes the entry of a line, when its row is drawn.
  public let entry: (_ line: Int32) -> Entry
  /// How many lines there are in all.
  public var total: Int = 0
  /// Whether a line can be chosen.
  public var isSelectable: (_ line: Int32) -> Bool = { _ in true }
  /// The line to select, or `nil` for the first match.
  public var preferred: Int32?
  /// Whether any line has an icon.
  public var hasIcons: Bool = false
  /// The longest of all lines.
  public var longest: Row?
  /// Whether more lines may come.
  public var isLoading: Bool = false
  /// Whether the best match is safe to act on, because no better match is about to arrive.
  public var isSettled: Bool = true

  /// Creates settled results.
  public init(query: String, lines: [Int32], entry: @escaping (_ line: Int32) -> Entry) {
    self.query = query
    self.lines = lines
    self.entry = entry
  }

  static var none: Results {
    var results = Results(query: "", lines: []) { _ in Entry(Row("")) }
    results.isLoading = true
    results.isSettled = false
    return results
  }
}
