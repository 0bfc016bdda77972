/// Plain text that is broken into lines. It is not hinted, so it breaks and measures the same at every scale.
public struct Paragraph: Hashable, Sendable {
  private static let longestText: Int = 65536

  package var string: String
  package var style: TextStyle
  package let width: Double?
  package let lineHeight: Double
  package let lineLimit: Int?

  /// Creates a paragraph.
  ///
  /// - Parameters:
  ///   - string: The text, of which at most 65,536 bytes are used. A line feed starts a new line.
  ///   - style: The font and colour. The alignment places each line within the width.
  ///   - width: The width at which lines wrap. If it is `nil`, the paragraph is as wide as its longest line.
  ///   - lineHeight: The distance from line to line, as a multiple of the font size.
  ///   - lineLimit: The maximum number of lines. If there is more text, the last line ends with "…".
  public init(
    _ string: String, _ style: TextStyle = TextStyle(), width: Double? = nil, lineHeight: Double = 1.4,
    lineLimit: Int? = nil
  ) {
    self.string = string.prefix(bytes: Self.longestText)
    self.style = style
    self.width = width == .infinity ? nil : width
    self.lineHeight = lineHeight
    self.lineLimit = lineLimit.map { max($0, 1) }
  }
}
