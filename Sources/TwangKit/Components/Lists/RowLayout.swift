/// Where the rows of a list lie.
struct RowLayout: Sendable {
  /// Of the visible rows that have one identity, so many have a say in where they have moved.
  private static let mostTwins: Int = 4

  let count: Int
  private(set) var hasBadHeight: Bool = false
  /// The text size, by which every row is enlarged.
  var scale: Double = 1
  private let height: Double
  /// The top of each row and the end of the last, if their heights differ.
  private let tops: [Double]?

  init(count: Int, height: Double) {
    self.count = count
    self.height = Self.usable(height)
    hasBadHeight = !height.isFinite
    tops = nil
  }

  init(heights: some Collection<Double>) {
    var tops = [0.0]
    tops.reserveCapacity(heights.count + 1)
    for height in heights {
      tops.append(tops[tops.count - 1] + Self.usable(height))
      if !height.isFinite { hasBadHeight = true }
    }
    count = heights.count
    height = 0
    self.tops = tops
  }

  var length: Double { top(of: count) }

  func top(of index: Int) -> Double { scale * (tops?[index] ?? Double(index) * height) }

  /// The row at `y`, or else −1 above the first and `count` below the last.
  func index(at place: Double) -> Int {
    let y = place / scale
    guard y >= 0 else { return -1 }
    guard let tops else { return Int(min(y / height, Double(count))) }
    return (0..<count).bisect { tops[$0 + 1] > y }
  }

  /// The rows that show in a viewport, given the y of the content's top in it.
  func visibleRows(contentTop: Double, viewport: Double) -> Range<Int> {
    let first = max(index(at: -contentTop), 0)
    return first..<max(min(index(at: viewport - contentTop - 1e-9) + 1, count), first)
  }

  /// How far the rows in `range` have moved in a newer list, by their identities.
  ///
  /// Identities may repeat or have gone, so it goes by the shift that most of them agree on, and the least of those.
  func distanceMoved<ID: Hashable>(by range: Range<Int>, in newer: RowLayout, oldID: (Int) -> ID, newID: (Int) -> ID)
    -> Double
  {
    guard let first = range.first else { return 0 }
    if range.upperBound <= newer.count, range.allSatisfy({ oldID($0) == newID($0) }) {
      return newer.top(of: first) - top(of: first)
    }
    let places = Dictionary(grouping: range, by: oldID).mapValues { $0.prefix(Self.mostTwins) }
    var votes: [Int: (count: Int, place: Int)] = [:]
    for index in 0..<newer.count {
      for place in places[newID(index)] ?? [] { votes[index - place, default: (0, place)].count += 1 }
    }
    let best = votes.max { ($0.value.count, -abs($0.key), $0.key) < ($1.value.count, -abs($1.key), $1.key) }
    return best.map { newer.top(of: $0.value.place + $0.key) - top(of: $0.value.place) } ?? 0
  }

  /// A row of no height could not be found, and endlessly many would be visible.
  private static func usable(_ height: Double) -> Double { height.isFinite ? max(height.usableLength, 1) : 1 }
}
