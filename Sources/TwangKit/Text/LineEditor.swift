/// A line of text with a caret, and what the keys do to it.
struct LineEditor {
  private static let longestText: Int = 4096

  private(set) var beforeCaret: String = ""
  private(set) var afterCaret: String = ""
  var isAllSelected: Bool = false

  init(_ text: String) {
    insert(text)
  }

  var text: String { beforeCaret + afterCaret }

  /// A line break or another control character becomes a space. One at the end, and what does not fit, is dropped.
  mutating func insert(_ typed: String) {
    if isAllSelected { self = LineEditor("") }
    let line = typed.last?.isNewline == true ? String(typed.dropLast()) : typed
    let plain = line.prefix(bytes: max(Self.longestText - text.utf8.count, 0)).map { character in
      character.isNewline || character.unicodeScalars.first?.properties.generalCategory == .control ? " " : character
    }
    beforeCaret += plain
  }

  mutating func moveCaret(to count: Int) {
    let text = text
    beforeCaret = String(text.prefix(max(count, 0)))
    afterCaret = String(text.dropFirst(max(count, 0)))
    isAllSelected = false
  }

  /// Does what an editing key means, and says whether it is one.
  mutating func press(_ chord: Chord) -> Bool {
    let caret = beforeCaret.count
    switch (chord.modifiers.subtracting(.shift), chord.key) {
    case (.control, "a"): isAllSelected = !text.isEmpty
    case ([], .left): moveCaret(to: isAllSelected ? 0 : caret - 1)
    case ([], .right): moveCaret(to: isAllSelected ? text.count : caret + 1)
    case (.control, .left): moveCaret(to: caret - Self.lengthOfWord(beforeCaret.reversed()))
    case (.control, .right): moveCaret(to: caret + Self.lengthOfWord(afterCaret))
    case ([], "Home"): moveCaret(to: 0)
    case ([], "End"): moveCaret(to: text.count)
    case ([], "BackSpace"): delete(before: 1)
    case ([], "Delete"): delete(after: 1)
    case (.control, "u"): delete(before: caret)
    case (.control, "w"), (.control, "BackSpace"): delete(before: Self.lengthOfWord(beforeCaret.reversed()))
    default: return false
    }
    return true
  }

  /// Of the first word, with the spaces before it.
  private static func lengthOfWord(_ characters: some Collection<Character>) -> Int {
    characters.count - characters.drop(while: \.isWhitespace).drop { !$0.isWhitespace }.count
  }

  private mutating func delete(before: Int = 0, after: Int = 0) {
    if isAllSelected { self = LineEditor("") }
    beforeCaret = String(beforeCaret.dropLast(before))
    afterCaret = String(afterCaret.dropFirst(after))
  }
}
