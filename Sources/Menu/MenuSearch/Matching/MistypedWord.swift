import TwangSystem

/// A word that may have one letter wrong, missing or too many, as in fuzzel's `fuzzy` mode.
struct MistypedWord {
  /// A shorter word must be exact, since a typo in it would match nearly every line.
  private static let fewestLetters: Int = 3
  /// Typos are looked for in this many bytes of a line.
  private static let longestLine: Int = 1 << 16

  private let bytes: [UInt8]
  private let letters: [Unicode.Scalar]
  /// One typo leaves at least one of the word's two halves intact.
  private let halves: [[UInt8]]

  init(_ word: [UInt8]) {
    bytes = word
    letters = Array(String(decoding: word, as: UTF8.self).unicodeScalars)
    let middle = letters.count / 2
    halves = [letters[..<middle], letters[middle...]].map { $0.flatMap(\.utf8) }
  }

  /// Whether `range` of the folded `text` has the word, with at most one typo.
  func occurs(in text: [UInt8], range: Range<Int>) -> Bool {
    if text.firstIndex(of: bytes, in: range) != nil { return true }
    let range = range.prefix(Self.longestLine)
    guard letters.count >= Self.fewestLetters, halves.contains(where: { text.firstIndex(of: $0, in: range) != nil })
    else { return false }
    // `edits[n]` is the least edit distance between the word's first n letters and any text that ends here.
    var edits = Array(0...letters.count)
    for scalar in String(decoding: text[range], as: UTF8.self).unicodeScalars {
      var diagonal = 0
      for count in 1...letters.count {
        let replaced = diagonal + (letters[count - 1] == scalar ? 0 : 1)
        diagonal = edits[count]
        edits[count] = min(replaced, edits[count] + 1, edits[count - 1] + 1)
      }
      if edits[letters.count] <= 1 { return true }
    }
    return false
  }
}
