import TwangSystem

/// The typed text, prepared for searching.
package struct Query {
  package let text: String
  let folded: [UInt8]
  /// The longest first, which is likely to be the rarest.
  let words: [[UInt8]]
  let scattered: [LettersInOrder]
  let mistyped: [MistypedWord]
  /// The words in their order, with one space between them.
  let phrase: [UInt8]

  package init(_ text: String) {
    var folding = Folding()
    folded = folding.fold(text)
    let typed = folded.split(separator: UInt8(ascii: " ")).map(Array.init)
    self.text = text
    words = typed.sorted { $0.count > $1.count }
    scattered = words.map(LettersInOrder.init)
    mistyped = words.map(MistypedWord.init)
    phrase = Array(typed.joined(separator: [UInt8(ascii: " ")]))
  }

  /// The character ranges of each word's best match. With `mayScatter`, a word may also match as separate letters.
  package func matches(in shown: String, mayScatter: Bool = false) -> [Range<Int>] {
    guard !words.isEmpty else { return [] }
    var folding = Folding()
    var folded: [UInt8] = []
    var owners: [Int] = []
    for (index, character) in shown.enumerated() {
      folding.fold(String(character), into: &folded)
      owners += repeatElement(index, count: folded.count - owners.count)
    }
    return zip(words, scattered).flatMap { word, letters in
      if let start = folded.occurrence(of: word, in: folded.indices)?.start {
        return [owners[start]..<owners[start + word.count - 1] + 1]
      }
      let places = mayScatter ? letters.best(in: folded, range: folded.indices, raw: nil)?.places : nil
      return (places ?? []).map { owners[$0]..<owners[$0] + 1 }
    }
  }
}
