/// The selected item of a ``List`` or of ``LazyItems``. It follows the item's id through changes of the data.
struct Selection<ID: Hashable> {
  private(set) var id: ID?
  /// It is `nil` while the item is missing. The item may come back before the next layout, as in a swap.
  private(set) var index: Int?
  var sight = KeyTargetSight()

  mutating func set(_ id: ID?, at index: Int?) {
    self.id = id
    self.index = index
  }

  /// Updates `index` after the data has changed. If the item is missing, `id` is kept until ``dropIfMissing()``.
  mutating func follow(_ indexOf: (ID) -> Int?) {
    index = id.flatMap(indexOf)
  }

  /// Forgets an item that is still missing. Call it at each layout.
  mutating func dropIfMissing() {
    if index == nil { id = nil }
  }

  /// The index that a key leads to. It is `nil` for a key that does not move the selection.
  ///
  /// Home, End and the page keys move only a selection that exists. Without one, they are left to scroll.
  func destination(for key: Key, count: Int, columns: Int, lines: RowLayout, viewport: Double) -> Int? {
    guard let index else { return neighbour(for: key, count: count, columns: columns) }
    switch key {
    case "Home": return 0
    case "End": return count - 1
    case "Page_Up", "Page_Down":
      let (line, column) = index.quotientAndRemainder(dividingBy: columns)
      return min(
        lines.line(aPageFrom: line, isDown: key == "Page_Down", viewport: viewport) * columns + column, count - 1)
    default: return neighbour(for: key, count: count, columns: columns)
    }
  }

  /// The index that an arrow key leads to, among `count` items in `columns` columns. It is `nil` for other keys.
  ///
  /// With nothing selected, that is the first or the last item. At either end the result is out of range.
  func neighbour(for key: Key, count: Int, columns: Int) -> Int? {
    let step: Int
    switch key {
    case .up: step = -columns
    case .down: step = columns
    case .left where columns > 1: step = -1
    case .right where columns > 1: step = 1
    default: return nil
    }
    guard let index else { return step > 0 ? 0 : count - 1 }
    // A step down into a short last line reaches its last item.
    let isInLastLine = index / columns == (count - 1) / columns
    return isInLastLine ? index + step : min(index + step, count - 1)
  }
}
