import TwangKit

extension Input {
  /// The keys that edit or navigate. They reveal nothing of a secret, and a replay needs them.
  private static let harmlessKeys: Set<Key> = [
    "BackSpace", "Delete", "Insert", "Left", "Right", "Up", "Down", "Home", "End", "Page_Up", "Page_Down", "Return",
    "Escape", "Tab", "ISO_Left_Tab", "Menu",
  ]

  /// Whether it comes from a keyboard or an input method.
  package var isTyping: Bool {
    switch self {
    case .key, .chord, .text, .composing, .erase: true
    default: false
    }
  }

  /// What to record in place of an input to a secret field. A replay gives the field the same number of dots.
  package var placeholder: Input {
    switch self {
    case .text(let text): .text(Self.placeholder(for: text))
    case .composing(let text, _): .composing(Self.placeholder(for: text))
    case .key(let key) where !Self.isHarmless(key): .key("asterisk")
    case .chord(let chord) where !Self.isHarmless(chord.key) && !chord.modifiers.contains(.control):
      .chord(Chord(chord.modifiers.subtracting(.shift).union(.alt), "asterisk"))
    default: self
    }
  }

  private static func isHarmless(_ key: Key) -> Bool {
    let isFunctionKey = key.name.first == "F" && Int(key.name.dropFirst()) != nil
    return isFunctionKey || harmlessKeys.contains(key)
  }

  private static func placeholder(for text: String) -> String {
    // A field drops a line break at the end of a paste, and adds no dot for a mark that joins the letter before it.
    let line = text.last?.isNewline == true ? text.dropLast() : text[...]
    return String(line.map { $0.unicodeScalars.first?.properties.isGraphemeExtend == true ? "\u{301}" : "*" })
  }
}
