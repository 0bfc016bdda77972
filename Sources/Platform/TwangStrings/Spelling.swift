enum Spelling {
  /// The choice that `word` is most likely a slip or a part of, if any is near.
  static func nearest(to word: String, among choices: [String]) -> String? {
    let typed = Array(word.lowercased().prefix(64))
    let ranked = choices.map { (choice: $0, distance: distance(typed, Array($0.lowercased()))) }
    if let best = ranked.min(by: { $0.distance < $1.distance }), best.distance <= max(typed.count / 3, 2) {
      return best.choice
    }
    return choices.first { $0.hasPrefix(String(typed)) || $0.hasSuffix(String(typed)) }
  }

  /// Levenshtein's edit distance.
  private static func distance(_ first: [Character], _ second: [Character]) -> Int {
    var row = Array(0...second.count)
    for (i, a) in first.enumerated() {
      var diagonal = row[0]
      row[0] = i + 1
      for (j, b) in second.enumerated() {
        let above = row[j + 1]
        row[j + 1] = min(row[j] + 1, above + 1, diagonal + (a == b ? 0 : 1))
        diagonal = above
      }
    }
    return row[second.count]
  }
}
