/// A set of pixels: exact in y, and in 64 columns in x, so that each row is one word and nothing allocates.
package struct Region: Equatable {
  package let window: Box
  /// The width of a column, in pixels.
  private let column: Int
  private var rows: [UInt64]

  /// Creates an empty region of a window.
  package init(window: Box) {
    self.window = window
    column = max((window.width + 63) / 64, 1)
    rows = Array(repeating: 0, count: max(window.height, 0))
  }

  package var isEmpty: Bool { rows.reduce(0, |) == 0 }

  package mutating func removeAll() {
    combine(0..<rows.count) { _, _ in 0 }
  }

  /// Adds every column that `box` touches.
  package mutating func add(_ box: Box) {
    let box = box.intersection(window)
    guard !box.isEmpty else { return }
    let bits = Self.bits(box.left / column, (box.right + column - 1) / column)
    combine(box.top..<box.bottom) { row, _ in row | bits }
  }

  /// Adds only the columns that `box` covers from side to side.
  mutating func addInterior(of box: Box) {
    let box = box.intersection(window)
    guard !box.isEmpty else { return }
    let end = box.right == window.right ? (box.right + column - 1) / column : box.right / column
    let bits = Self.bits((box.left + column - 1) / column, end)
    combine(box.top..<box.bottom) { row, _ in row | bits }
  }

  /// Adds another region of the same window.
  package mutating func add(_ other: Region) {
    combine(0..<rows.count) { row, y in row | other.rows[y] }
  }

  /// Adds what is in `touched` but not in both `first` and `second`, within the rows of `box`.
  mutating func add(_ touched: Region, exceptWhereBoth first: Region, _ second: Region, in box: Box) {
    let box = box.intersection(window)
    guard !box.isEmpty else { return }
    combine(box.top..<box.bottom) { row, y in row | touched.rows[y] & ~(first.rows[y] & second.rows[y]) }
  }

  /// Visits the region as boxes that do not overlap, top to bottom, none crossing a multiple of `band` rows.
  /// To make them fewer, each run of rows may take in `slack` pixels from outside the region.
  package func forEachBox(band: Int = .max, slack: Int = 0, _ visit: (Box) -> Void) {
    var top = 0
    while top < rows.count {
      let limit = min(top - top % band + min(band, rows.count), rows.count)
      var bottom = top + 1
      var bits = rows[top]
      var wasted = 0
      while bottom < limit {
        if rows[bottom] != bits {
          guard bits != 0, rows[bottom] != 0 else { break }
          wasted += (rows[bottom] & ~bits).nonzeroBitCount * (bottom - top) + (bits & ~rows[bottom]).nonzeroBitCount
          guard wasted * column <= slack else { break }
          bits |= rows[bottom]
        }
        bottom += 1
      }
      while bits != 0 {
        let first = bits.trailingZeroBitCount
        let end = first + (~(bits >> first)).trailingZeroBitCount
        visit(Box(left: first * column, top: top, right: min(end * column, window.right), bottom: bottom))
        bits &= ~Self.bits(first, end)
      }
      top = bottom
    }
  }

  /// A few boxes that cover the region: neighbours are joined while that wastes little.
  package func forEachCoveringBox(_ visit: (Box) -> Void) {
    let slack = max(window.area / 16, 1)
    var pending = Box.empty
    var covered = 0
    forEachBox { box in
      if !pending.isEmpty, pending.union(box).area - covered - box.area > slack {
        visit(pending)
        (pending, covered) = (.empty, 0)
      }
      pending = pending.union(box)
      covered += box.area
    }
    if !pending.isEmpty { visit(pending) }
  }

  private static func bits(_ first: Int, _ end: Int) -> UInt64 {
    end > first ? (UInt64.max >> (64 - (end - first))) << first : 0
  }

  @inline(__always)
  private mutating func combine(_ range: Range<Int>, _ update: (UInt64, Int) -> UInt64) {
    rows.withUnsafeMutableBufferPointer { rows in
      for y in range { rows[y] = update(rows[y], y) }
    }
  }
}
