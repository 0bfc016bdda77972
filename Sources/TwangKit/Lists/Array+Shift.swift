extension Array where Element: Hashable {
  /// By how many places the elements in `range` have moved in `newer`.
  ///
  /// Elements may repeat or have gone, so it is the shift that most of them agree on, and the least of those.
  package func shift(of range: Range<Int>, in newer: [Element]) -> Int {
    let range = range.clamped(to: indices)
    if range.upperBound <= newer.count, self[range] == newer[range] { return 0 }
    let places = Dictionary(grouping: range) { self[$0] }
    var votes = [Int](repeating: 0, count: newer.count + range.count)
    for (index, element) in newer.enumerated() {
      for place in places[element] ?? [] { votes[index + range.upperBound - 1 - place] += 1 }
    }
    let shifts = votes.indices.lazy.filter { votes[$0] > 0 }.map {
      (shift: $0 + 1 - range.upperBound, votes: votes[$0])
    }
    return shifts.max { ($0.votes, -abs($0.shift)) < ($1.votes, -abs($1.shift)) }?.shift ?? 0
  }
}
