/// A set of pixels: exact in y, and in 64 columns in x, so that each row is one word and nothing allocates.
package struct Region {
  package let window: PixelRect
  /// The width of a column, in pixels.
  private let column: Int
  private var rows: [UInt64]
  /// Every row outside this range is empty, so a small region costs little in a large window.
  private var used: Range<Int> = 0..<0

  /// Creates an empty region of a window.
  package init(window: PixelRect) {
    self.window = window
    column = max((window.width + 63) / 64, 1)
    rows = Array(repeating: 0, count: max(window.height, 0))
  }

  package var isEmpty: Bool { rows[used].allSatisfy { $0 == 0 } }

  package mutating func removeAll() {
    combine(used) { _, _ in 0 }
    used = 0..<0
  }

  /// Adds every column that `box` touches.
  package mutating func add(_ box: PixelRect) {
    let box = box.intersection(window)
    guard !box.isEmpty else { return }
    let bits = Self.bits(box.left / column, (box.right + column - 1) / column)
    combine(box.top..<box.bottom) { row, _ in row | bits }
  }

  /// Adds only the columns that `box` covers from side to side.
  mutating func addInterior(of box: PixelRect) {
    let box = box.intersection(window)
    guard !box.isEmpty else { return }
    let end = box.right == window.right ? (box.right + column - 1) / column : box.right / column
    let bits = Self.bits((box.left + column - 1) / column, end)
    combine(box.top..<box.bottom) { row, _ in row | bits }
  }

  /// Adds another region of the same window.
  package mutating func add(_ other: Region) {
    combine(other.used) { row, y in row | other.rows[y] }
  }

  /// Adds what is in `touched` but not in both `first` and `second`, within the rows of `box`.
  mutating func add(_ touched: Region, exceptWhereBoth first: Region, _ second: Region, in box: PixelRect) {
    let box = box.intersection(window)
    guard !box.isEmpty else { return }
    combine(box.top..<box.bottom) { row, y in row | touched.rows[y] & ~(first.rows[y] & second.rows[y]) }
  }

  /// Intersects the region with `other`, and sets `rest` to the part that was removed.
  mutating func keep(onlyIn other: Region, puttingRestIn rest: inout Region) {
    rest.removeAll()
    rest.combine(used) { _, y in rows[y] & ~other.rows[y] }
    combine(used) { row, y in row & other.rows[y] }
  }

  /// Moves the region down by `distance` rows, and drops what leaves the window.
  mutating func move(down distance: Int) {
    let count = min(abs(distance), rows.count)
    let dropped = distance > 0 ? rows.count - count..<rows.count : 0..<count
    rows.removeSubrange(dropped)
    rows.insert(contentsOf: repeatElement(0, count: count), at: distance > 0 ? 0 : rows.count)
    used = (used.lowerBound + distance..<used.upperBound + distance).clamped(to: rows.indices)
  }

  /// Visits the region as boxes that do not overlap, top to bottom, none crossing a multiple of `band` rows.
  package func forEachBox(band: Int = .max, _ visit: (PixelRect) -> Void) {
    var top = used.lowerBound
    while top < used.upperBound {
      let limit = min(top - top % band + min(band, rows.count), used.upperBound)
      var bottom = top + 1
      var bits = rows[top]
      while bottom < limit, rows[bottom] == bits { bottom += 1 }
      while bits != 0 {
        let first = bits.trailingZeroBitCount
        let end = first + (~(bits >> first)).trailingZeroBitCount
        visit(PixelRect(left: first * column, top: top, right: min(end * column, window.right), bottom: bottom))
        bits &= ~Self.bits(first, end)
      }
      top = bottom
    }
  }

  /// A few boxes that cover the region: neighbours are joined while that wastes little.
  package func forEachCoveringBox(_ visit: (PixelRect) -> Void) {
    let slack = max(window.area / 16, 1)
    var pending = PixelRect.empty
    var covered = 0
    forEachBox { box in
      if !pending.isEmpty, pending.union(box).area - covered - box.area > slack {
        visit(pending)
        pending = .empty
        covered = 0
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
    guard !range.isEmpty else { return }
    used = used.isEmpty ? range : min(used.lowerBound, range.lowerBound)..<max(used.upperBound, range.upperBound)
    rows.withUnsafeMutableBufferPointer { rows in
      for y in range { rows[y] = update(rows[y], y) }
    }
  }
}
