/// A line of text with a caret and a selection, and what the keys do to it.
struct LineEditor {
  /// The most UTF-8 bytes to which typing and pasting can bring the text.
  static let longestText: Int = 10_000

  private(set) var scalars: [Unicode.Scalar] = []
  private(set) var caret: Int = 0
  /// The selection's other end.
  private var anchor: Int = 0

  init(_ text: String, isSecret: Bool = false) {
    insert(text, isSecret: isSecret)
  }

  var text: String { String(scalars: scalars) }
  var selection: Range<Int> { min(anchor, caret)..<max(anchor, caret) }
  /// The selection's length in bytes; negative if it lies before the caret.
  var selectedBytes: Int { String(scalars: scalars[selection]).utf8.count * (anchor < caret ? -1 : 1) }

  /// Whether the text stays within `longestText` if `typed` replaces the selection.
  func hasRoom(for typed: String) -> Bool {
    text.utf8.count - abs(selectedBytes) + Self.withoutLineBreak(typed).utf8.count <= Self.longestText
  }

  /// Replaces the selection with `typed`. A trailing line break is dropped. Other control characters become spaces,
  /// except in secret text.
  mutating func insert(_ typed: String, isSecret: Bool) {
    remove(selection)
    let line = Self.withoutLineBreak(typed)
    let added = isSecret ? line : String(line.map { $0.unicodeScalars.first?.isControl == true ? " " : $0 })
    scalars.insert(contentsOf: added.unicodeScalars, at: caret)
    moveCaret(to: caret + added.unicodeScalars.count)
  }

  mutating func moveCaret(to offset: Int, selecting: Bool = false) {
    caret = offset
    if !selecting { anchor = offset }
  }

  mutating func selectAll() {
    anchor = 0
    caret = scalars.count
  }

  /// Deletes `bytes` bytes after the selection, or before it if `bytes` is negative. It never splits a scalar.
  mutating func erase(bytes: Int) {
    let start = selection.lowerBound
    let end = selection.upperBound
    if bytes < 0 {
      remove(start - scalars[..<start].reversed().count(inBytes: -bytes)..<start)
    } else {
      remove(end..<end + scalars[end...].count(inBytes: bytes))
    }
  }

  /// Applies an editing key, and returns false if `chord` is not one. `line` must be the layout of this editor's text.
  mutating func press(_ chord: Chord, in line: FieldLine) -> Bool {
    let selecting = chord.modifiers.contains(.shift)
    let toRight = chord.key == .right
    switch (chord.modifiers.subtracting(.shift), chord.key) {
    case (.control, "a"): selectAll()
    case ([], .left) where !selecting && !selection.isEmpty, ([], .right) where !selecting && !selection.isEmpty:
      moveCaret(to: (line.x(of: anchor) > line.x(of: caret)) == toRight ? anchor : caret)
    case ([], .left), ([], .right): moveCaret(to: line.offset(beside: caret, toRight: toRight), selecting: selecting)
    case (.control, .left), (.control, .right):
      moveCaret(to: toRight == line.isRightToLeft ? wordStart(in: line) : wordEnd(in: line), selecting: selecting)
    case ([], "Home"): moveCaret(to: 0, selecting: selecting)
    case ([], "End"): moveCaret(to: scalars.count, selecting: selecting)
    case ([], "BackSpace"): removeSelection(or: line.offset(erasingBefore: caret)..<caret)
    case ([], "Delete"): removeSelection(or: caret..<line.offset(after: caret))
    case (.control, "u"): removeSelection(or: 0..<caret)
    case (.control, "w"), (.control, "BackSpace"): removeSelection(or: wordStart(in: line)..<caret)
    default: return false
    }
    return true
  }

  private static func withoutLineBreak(_ typed: String) -> String {
    typed.last?.isNewline == true ? String(typed.dropLast()) : typed
  }

  /// Secret text counts as one word, so that moving by words does not reveal where its spaces are.
  private func wordStart(in line: FieldLine) -> Int {
    line.isSecret ? 0 : caret - Self.lengthOfWord(scalars[..<caret].reversed())
  }

  private func wordEnd(in line: FieldLine) -> Int {
    line.isSecret ? scalars.count : caret + Self.lengthOfWord(scalars[caret...])
  }

  /// The number of scalars in the first word, including the whitespace before it.
  private static func lengthOfWord(_ scalars: some Collection<Unicode.Scalar>) -> Int {
    scalars.count - scalars.drop(while: \.properties.isWhitespace).drop { !$0.properties.isWhitespace }.count
  }

  private mutating func removeSelection(or range: Range<Int>) {
    remove(selection.isEmpty ? range : selection)
  }

  private mutating func remove(_ range: Range<Int>) {
    func moved(_ offset: Int) -> Int { offset - (0..<offset).clamped(to: range).count }
    scalars.removeSubrange(range)
    caret = moved(caret)
    anchor = moved(anchor)
  }
}

extension Collection<Unicode.Scalar> {
  /// How many scalars start within the first `bytes` of UTF-8.
  func count(inBytes bytes: Int) -> Int {
    var rest = bytes
    return prefix { scalar in
      defer { rest -= UTF8.width(scalar) }
      return rest > 0
    }.count
  }
}
