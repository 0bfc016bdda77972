import TwangSystem

/// A word whose letters must occur in order in a line, possibly with gaps. The scores are those of fzf.
struct LettersInOrder {
  private static let match: Int = 16
  private static let gapOpening: Int = -3
  private static let gapExtension: Int = -1
  private static let run: Int = 4
  private static let capital: Int = 7
  /// At most `mostStarts` occurrences of the first letter are tried, within the first `longestLine` bytes.
  private static let mostStarts: Int = 8
  private static let longestLine: Int = 1 << 16

  /// The UTF-8 bytes of each letter.
  let letters: [[UInt8]]

  init(_ word: [UInt8]) {
    letters = String(decoding: word, as: UTF8.self).unicodeScalars.map { Array($0.utf8) }
  }

  /// The best match in `range` of the folded `text`. `raw` is the same text with its capitals, if available.
  func best(in text: [UInt8], range: Range<Int>, raw: [UInt8]?) -> (score: Int, places: [Int])? {
    let range = range.prefix(Self.longestLine)
    var best: (score: Int, places: [Int])?
    var rest = range
    for _ in 0..<Self.mostStarts {
      guard let places = places(in: text, range: rest) else { break }
      let score = score(places, in: text, from: range.lowerBound, raw: raw)
      if score > best?.score ?? .min { best = (score, places) }
      rest = places[0] + 1..<range.upperBound
    }
    return best
  }

  private func places(in text: [UInt8], range: Range<Int>) -> [Int]? {
    var places: [Int] = []
    var start = range.lowerBound
    for letter in letters {
      guard let place = text.firstIndex(of: letter, in: start..<range.upperBound) else { return nil }
      places.append(place)
      start = place + letter.count
    }
    return places
  }

  private func score(_ places: [Int], in text: [UInt8], from start: Int, raw: [UInt8]?) -> Int {
    var score = 0
    var runBonus = 0
    for (index, place) in places.enumerated() {
      var bonus = bonus(at: place, in: text, from: start, raw: raw)
      let gap = index == 0 ? nil : place - places[index - 1] - letters[index - 1].count
      if let gap, gap > 0 { score += Self.gapOpening + (gap - 1) * Self.gapExtension }
      // A run has the bonus of its first letter throughout.
      if gap == 0 { bonus = max(bonus, runBonus, Self.run) }
      runBonus = bonus
      score += Self.match + (index == 0 ? 2 * bonus : bonus)
    }
    return score
  }

  private func bonus(at place: Int, in text: [UInt8], from start: Int, raw: [UInt8]?) -> Int {
    if place == start || text[place - 1] <= UInt8(ascii: " ") { return 10 }
    if !text.isInWord(at: place - 1) { return "/,:;|".utf8.contains(text[place - 1]) ? 9 : 8 }
    guard let raw else { return 0 }
    return raw[place] != text[place] && raw[place - 1] == text[place - 1] ? Self.capital : 0
  }
}
