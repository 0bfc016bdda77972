import TwangKit

/// Text to be set.
enum TextContent: Hashable {
  case line(TextLine)
  case paragraph(Paragraph)

  var string: String {
    switch self {
    case .line(let line): line.string
    case .paragraph(let paragraph): paragraph.string
    }
  }

  var style: TextStyle {
    switch self {
    case .line(let line): line.style
    case .paragraph(let paragraph): paragraph.style
    }
  }

  /// Whether it may have glyphs with colours of their own.
  var hasEmoji: Bool { string.hasEmoji }

  func colored(_ color: Color) -> TextContent {
    switch self {
    case .line(var line):
      line.style.color = color
      return .line(line)
    case .paragraph(var paragraph):
      paragraph.style.color = color
      return .paragraph(paragraph)
    }
  }
}

extension String {
  var hasEmoji: Bool { utf8.contains { $0 >= 0xE2 } && contains(where: \.isEmoji) }
}

extension Character {
  var isEmoji: Bool {
    unicodeScalars.contains { $0.value == 0xFE0F || $0.value == 0x20E3 || $0.value > 0x2100 && $0.properties.isEmoji }
  }
}
