/// One entry of a list or a menu. Its text is always shown as it is, never as markup.
public struct Row: Hashable, Sendable {
  /// The first line.
  public let title: String
  /// The second, fainter line.
  public let preview: String
  /// A short text at the end of the first line, such as a time.
  public let detail: String
  /// A picture in place of the round avatar. It is a path on a grid of 24 by 24, and is stroked, not filled.
  public let icon: Path?
  /// The colour of the tile behind the icon. Without a colour, the icon is drawn in the colour of the text.
  public let color: Color?
  /// Tells sample rows apart when their words repeat.
  package var sampleNumber: Int = 0
  /// The avatar's letter and its code, which picks the colour. They are worked out once, not in every frame.
  let initial: String
  let shade: UInt8

  /// Creates a row.
  public init(_ title: String, preview: String = "", detail: String = "", icon: Path? = nil, color: Color? = nil) {
    self.title = title
    self.preview = preview
    self.detail = detail
    self.icon = icon
    self.color = color
    initial = Self.firstLetter(of: title).map { $0.uppercased().composed } ?? ""
    shade = UInt8(truncatingIfNeeded: initial.unicodeScalars.first?.value ?? 0)
  }

  /// Hashes the words alone, since lists hash their rows often and a path is slow to hash.
  public func hash(into hasher: inout Hasher) {
    hasher.combine(title)
    hasher.combine(preview)
    hasher.combine(detail)
    hasher.combine(sampleNumber)
  }

  private static func firstLetter(of title: String) -> String? {
    let letter = title.prefix(bytes: 128).prefix(8).first { character in
      character.unicodeScalars.contains { $0.properties.isAlphabetic || ("0"..."9").contains($0) }
    }
    return letter.map { String($0).composed }
  }
}
