import TwangSystem

/// What counts as a match, and whether the best come first.
package struct Matching {
  package enum Mode {
    /// Each word of the query occurs as a substring.
    case words
    /// The letters of each word occur in order, possibly with gaps.
    case letters
    /// Like `words`, but a word may have one typo. Lines that need no typo come first.
    case typos
    /// Like `words`, but falls back to `letters` if no line matches. Frequently launched applications rank higher.
    case applications
  }

  package var mode: Mode
  package var sorts: Bool

  package init(_ mode: Mode = .words, sorts: Bool = true) {
    self.mode = mode
    self.sorts = sorts
  }
}

/// Finds and ranks the lines that match a query, a block at a time.
package struct Filter {
  /// The best first.
  private enum Rank: Int {
    case asTyped, equal, prefix, wholeWords, startsOfWords, inside, keywords, typo
    /// The base rank of a `LettersInOrder` match, from which its score is subtracted.
    case scattered = 1_000_000_000
  }

  package let query: Query
  package let matching: Matching
  /// The index of the first line that has not been searched.
  package private(set) var next: Int = 0
  /// The lines of each rank, in the order of the input.
  private var ranked: [Int: [Int32]] = [:]

  package init(_ query: Query, matching: Matching = Matching()) {
    self.query = query
    self.matching = matching
  }

  package var matches: [Int32] {
    let ranks = self.ranks
    return ranks.count == 1 ? ranked[ranks[0]] ?? [] : ranks.flatMap { ranked[$0] ?? [] }
  }

  package var count: Int { ranks.reduce(0) { $0 + (ranked[$1]?.count ?? 0) } }
  /// Whether a match of the best rank has been found, so that no later line can beat it.
  package var isUnbeatable: Bool { ranked[Rank.asTyped.rawValue] != nil }

  private var ranks: [Int] {
    let all = ranked.keys.sorted()
    let byWords = all.filter { $0 <= Rank.keywords.rawValue }
    return matching.mode == .applications && !byWords.isEmpty ? byWords : all
  }

  /// Looks at the rest of one block.
  package mutating func step(through lines: Lines) {
    let block = lines.block(holding: next)
    defer { next = block.end }
    guard !query.text.isEmpty else {
      ranked[Rank.asTyped.rawValue, default: []] += Int32(next)..<Int32(block.end)
      return
    }
    var start = next - block.first
    while let line = block.folded.firstLine(holding: requiredBytes, from: start) {
      start = line + 1
      guard let rank = rank(of: line, in: block, of: lines) else { continue }
      let isFallback = matching.mode == .applications && rank > Rank.keywords.rawValue
      let unsortedRank: Rank = isFallback ? .scattered : .asTyped
      let key = matching.sorts ? rank : unsortedRank.rawValue
      ranked[key, default: []].append(Int32(block.first + line))
    }
  }

  /// Some bytes that every matching line has, so that other lines can be skipped quickly.
  private var requiredBytes: [UInt8] {
    switch matching.mode {
    case .words: query.words.first ?? []
    case .letters, .applications: query.scattered.first?.letters.first ?? []
    case .typos: []
    }
  }

  private func rank(of line: Int, in block: LineBlock, of lines: Lines) -> Int? {
    let text = block.folded.bytes
    let range = block.folded.range(of: line)
    let hasWords = query.words.allSatisfy { text.firstIndex(of: $0, in: range) != nil }
    if hasWords {
      let rank = rankByWords(text, in: range, line: lines[block.first + line])
      if matching.mode != .letters || rank == .asTyped || rank == .equal { return rank.rawValue }
    }
    if matching.mode == .words { return nil }
    if matching.mode == .typos {
      return query.mistyped.allSatisfy { $0.occurs(in: text, range: range) } ? Rank.typo.rawValue : nil
    }
    var score = 0
    for word in query.scattered {
      guard let best = word.best(in: text, range: range, raw: block.isPlain ? block.raw.bytes : nil) else { return nil }
      score += best.score
    }
    return Rank.scattered.rawValue - score
  }

  private func rankByWords(_ text: [UInt8], in range: Range<Int>, line: @autoclosure () -> MenuLine) -> Rank {
    let shown = range.lowerBound..<(text.firstIndex(of: MenuLine.separator, in: range) ?? range.upperBound)
    // Only the title, which ends at the first tab, is compared for equality. The preview is ignored.
    let title = shown.lowerBound..<(text.firstIndex(of: UInt8(ascii: "\t"), in: shown) ?? shown.upperBound)
    if title.count == query.folded.count, text[title].elementsEqual(query.folded) {
      return line().searchedText.prefix { $0 != "\t" } == query.text ? .asTyped : .equal
    }
    if query.words.isEmpty { return .inside }
    let symbols = title.dropLast(query.phrase.count)
    if !symbols.contains(where: text.isInWord), text[symbols.upperBound..<title.upperBound].elementsEqual(query.phrase)
    {
      return .equal
    }
    if text[shown].starts(with: query.phrase) { return .prefix }
    var worst = Fit.wholeWord
    for word in query.words {
      guard let fit = text.occurrence(of: word, in: shown)?.fit else { return .keywords }
      worst = max(worst, fit)
    }
    if worst == .inside { return .inside }
    if matching.mode == .applications, line().option("frequent") != nil { return .prefix }
    return worst == .wholeWord ? .wholeWords : .startsOfWords
  }
}
