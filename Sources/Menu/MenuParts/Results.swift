import TwangKit

/// A line as the menu shows it.
public struct Entry {
  /// What stands before its text.
  public enum Icon {
    /// Its line names none.
    case absent
    /// Its first letter, as its icon was not found.
    case letter
    /// Nothing yet, as its image is on the way.
    case pending
    case image(Image)
    /// A shape that takes the text's colour.
    case symbol(Image)
  }

  /// Its title and preview.
  public let row: Row
  /// Its icon, which may arrive after the text.
  public var icon: Icon = .absent
  /// The characters that the search has found.
  public var titleMatches: [Range<Int>] = []
  /// The same in the preview.
  public var previewMatches: [Range<Int>] = []

  /// Creates one with no icon and no matches.
  public init(_ row: Row) {
    self.row = row
  }
}

/// What a search has found so far. The lines themselves stay with whoever searches, as there may be a million.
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
  /// The line to select, if that is not the first.
  public var preferred: Int32?
  /// Whether any line has an icon.
  public var hasIcons: Bool = false
  /// The longest of all lines.
  public var longest: Row?
  /// Whether more lines may come.
  public var isLoading: Bool = false
  /// Whether the best match is worth acting on, since no better one is about to turn up.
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
