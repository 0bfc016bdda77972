import TwangKit

/// A text shortened to fit a width. It always keeps the search matches, and the last component of a path.
public struct Excerpt {
  /// The shortened text, with an ellipsis for each gap.
  public let text: String
  /// The matches, as ranges of characters in ``text``.
  public let matches: [Range<Int>]

  /// Shortens `whole` to fit `room` pixels. `width` measures each attempt.
  public init(_ whole: String, matches: [Range<Int>], room: Double, width: (String) -> Double) {
    // No character is narrower than 3 pixels, so a huge line need not be measured.
    let most = Int((room / 3).clamped(to: 1...4096))
    guard whole.utf8.count > most || width(whole) > room else {
      text = whole
      self.matches = matches
      return
    }
    let characters = Array(whole)
    let lastPart = characters.dropLast().lastIndex(of: "/").map { $0..<characters.count }
    var excerpt = Excerpt(characters, matches: matches, lastPart: lastPart, length: most)
    for _ in 0..<6 {
      let measured = width(excerpt.text)
      guard measured > room else { break }
      let length = min(Int(Double(excerpt.text.count) * max(room, 0) / measured), excerpt.text.count - 1)
      excerpt = Excerpt(characters, matches: matches, lastPart: lastPart, length: length)
    }
    self = excerpt
  }

  /// Keeps the start, the matches and the last path component, each with as many characters around it as `length`
  /// allows.
  private init(_ characters: [Character], matches: [Range<Int>], lastPart: Range<Int>?, length: Int) {
    // Prose that contains a slash is not a path.
    let tail = lastPart.flatMap {
      $0.count < max(length, 80) && !characters.prefix($0.lowerBound).suffix(1).contains(" ") ? $0 : nil
    }
    let anchors = ([0..<0] + matches + [tail].compactMap { $0 }).sorted { $0.lowerBound < $1.lowerBound }
    func kept(around reach: Int) -> [Range<Int>] {
      var merged: [Range<Int>] = []
      for anchor in anchors {
        let range = (anchor.lowerBound - reach..<anchor.upperBound + reach).clamped(to: characters.indices)
        guard let last = merged.last, range.lowerBound <= last.upperBound + 1 else {
          merged.append(range)
          continue
        }
        merged[merged.count - 1] = last.lowerBound..<max(last.upperBound, range.upperBound)
      }
      return merged
    }
    var least = 0
    var most = max(length, 0)
    while least < most {
      let middle = (least + most + 1) / 2
      if kept(around: middle).reduce(0, { $0 + $1.count + 1 }) <= length { least = middle } else { most = middle - 1 }
    }
    var shown: [Character] = []
    var moved: [Range<Int>] = []
    for range in kept(around: least) {
      let shift = shown.count - range.lowerBound
      moved += matches.filter(range.overlaps).map { $0.lowerBound + shift..<$0.upperBound + shift }
      shown += characters[range] + (range.upperBound < characters.count ? ["…"] : [])
    }
    text = String(shown)
    self.matches = moved
  }
}
