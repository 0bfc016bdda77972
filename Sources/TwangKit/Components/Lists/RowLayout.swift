/// Where the rows of a list lie.
struct RowLayout: Sendable {
  let count: Int
  private(set) var hasBadHeight: Bool = false
  /// The text size, by which every row is enlarged.
  var scale: Double = 1
  private let height: Double
  /// The top of each row and the end of the last, if their heights differ.
  private let tops: [Double]?
  /// The rows whose height has replaced the common one, in order. `growth` is the sum of the differences up to and
  /// including that row.
  private var measured: [(index: Int, height: Double, growth: Double)] = []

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

  func top(of index: Int) -> Double { scale * (tops?[index] ?? Double(index) * height + growth(before: index)) }

  /// The height that ``record(heights:)`` has given a row, before `scale` is applied.
  func measuredHeight(of index: Int) -> Double? {
    let position = measuredCount(before: index)
    return position < measured.count && measured[position].index == index ? measured[position].height : nil
  }

  /// Gives heights of their own to some rows that have had the common height.
  mutating func record(heights: [Int: Double]) {
    guard let first = heights.keys.min() else { return }
    if !heights.values.allSatisfy(\.isFinite) { hasBadHeight = true }
    let position = measuredCount(before: first)
    let later = measured[position...].map { ($0.index, $0.height) } + heights.map { ($0, Self.usable($1)) }
    measured.removeSubrange(position...)
    for (index, own) in later.sorted(by: { $0.0 < $1.0 }) {
      measured.append((index, own, (measured.last?.growth ?? 0) + own - height))
    }
  }

  /// The row at `y`, or else −1 above the first and `count` below the last.
  func index(at place: Double) -> Int {
    let y = place / scale
    guard y >= 0 else { return -1 }
    guard measured.isEmpty else { return (0..<count).bisect { top(of: $0 + 1) > place } }
    guard let tops else { return Int(min(y / height, Double(count))) }
    return (0..<count).bisect { tops[$0 + 1] > y }
  }

  /// The rows that show in a viewport, given the y of the content's top in it.
  func visibleRows(contentTop: Double, viewport: Double) -> Range<Int> {
    let first = max(index(at: -contentTop), 0)
    return first..<max(min(index(at: viewport - contentTop - 1e-9) + 1, count), first)
  }

  /// The row that a page key leads to: the farthest that shows together with `line`, but at least its neighbour.
  func line(aPageFrom line: Int, isDown: Bool, viewport: Double) -> Int {
    let wanted =
      isDown
      ? max(index(at: top(of: line) + viewport) - 1, line + 1)
      : min(index(at: top(of: line + 1) - viewport - 1e-9) + 1, line - 1)
    return min(max(wanted, 0), count - 1)
  }

  private func measuredCount(before index: Int) -> Int { measured.indices.bisect { measured[$0].index >= index } }

  private func growth(before index: Int) -> Double {
    let position = measuredCount(before: index)
    return position > 0 ? measured[position - 1].growth : 0
  }

  /// Makes a height at least 1 px. A row of zero height could not be hit, and any number of them would be visible.
  static func usable(_ height: Double) -> Double { height.isFinite ? max(height.usableLength, 1) : 1 }
}
