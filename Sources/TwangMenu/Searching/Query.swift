import TwangSystem

/// What was typed, as it is looked for.
package struct Query {
  /// No row is wide enough to show more characters.
  private static let longestShown: Int = 400

  let text: String
  /// The longest first, which is likely to be the rarest.
  let words: [[UInt8]]
  /// The words in their order, with one space between them.
  let phrase: [UInt8]

  package init(_ text: String) {
    var folding = Folding()
    let typed = folding.fold(text).split(separator: UInt8(ascii: " ")).map(Array.init)
    self.text = text
    words = typed.sorted { $0.count > $1.count }
    phrase = Array(typed.joined(separator: [UInt8(ascii: " ")]))
  }

  /// The characters at which each word first occurs.
  package func matches(in shown: String) -> [Range<Int>] {
    guard !words.isEmpty else { return [] }
    var folding = Folding()
    var folded: [UInt8] = []
    var owners: [Int] = []
    for (index, character) in shown.prefix(Self.longestShown).enumerated() {
      let spelling = folding.fold(String(character))
      folded += spelling
      owners += repeatElement(index, count: spelling.count)
    }
    return words.compactMap { word in
      folded.firstIndex(of: word, in: folded.indices).map { owners[$0]..<owners[$0 + word.count - 1] + 1 }
    }
  }
}
