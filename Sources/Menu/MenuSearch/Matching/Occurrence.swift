import TwangSystem

/// How a match aligns with word boundaries, the best first.
enum Fit: Int, Comparable {
  case wholeWord, startOfWord, inside

  static func < (left: Fit, right: Fit) -> Bool { left.rawValue < right.rawValue }
}

/// Words in folded text.
extension [UInt8] {
  /// Limits the work for one line, which may hold a word a million times.
  private static let mostOccurrences: Int = 32

  /// The best of the first occurrences of `word` within `range`.
  func occurrence(of word: [UInt8], in range: Range<Int>) -> (start: Int, fit: Fit)? {
    var best: (start: Int, fit: Fit)?
    var rest = range
    for _ in 0..<Self.mostOccurrences {
      guard best?.fit != .wholeWord, let start = firstIndex(of: word, in: rest) else { break }
      let end = start + word.count
      let isAtStart = start == range.lowerBound || !isInWord(at: start - 1) || !isInWord(at: start)
      let isAtEnd = end == range.upperBound || !isInWord(at: end) || !isInWord(at: end - 1)
      let fit: Fit = if !isAtStart { .inside } else if isAtEnd { .wholeWord } else { .startOfWord }
      if best.map({ fit < $0.fit }) ?? true { best = (start, fit) }
      rest = start + 1..<range.upperBound
    }
    return best
  }

  /// Whether the byte belongs to a letter or a digit.
  func isInWord(at index: Int) -> Bool {
    let byte = self[index]
    guard byte >= 0x80 else { return (byte | 0x20) &- UInt8(ascii: "a") < 26 || byte &- UInt8(ascii: "0") < 10 }
    var start = index
    while start > 0, index - start < 3, UTF8.isContinuation(self[start]) { start -= 1 }
    let properties = String(decoding: self[start...].prefix(4), as: UTF8.self).unicodeScalars.first?.properties
    return properties?.isAlphabetic == true || properties?.generalCategory == .decimalNumber
  }
}
