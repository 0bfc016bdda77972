/// The frames of the items of a list or a grid, in the coordinates of its content.
struct ItemLayout {
  /// A drag of an item to another index. The other items make room, though the data has not changed.
  struct Move {
    let from: Int
    let to: Int
  }

  var count: Int = 0
  var columns: Int = 1
  var gap: Double = 0
  var width: Double = 0
  /// The height of each line includes the gap below it.
  var lines = RowLayout(count: 0, height: 1)
  var move: Move?

  var length: Double { max(lines.length - gap, 0) }

  func frame(of index: Int) -> Rect {
    guard let move, (min(move.from, move.to)...max(move.from, move.to)).contains(index) else { return slot(index) }
    let step = move.to > move.from ? -1 : 1
    guard columns == 1 else { return slot(index == move.from ? move.to : index + step) }
    // Rows may differ in height, so the moved row keeps its own and the others shift by that much.
    var frame = slot(index)
    if index != move.from {
      frame.y += Double(step) * (slot(move.from).height + gap)
    } else {
      frame.y = move.to > move.from ? slot(move.to).maxY - frame.height : slot(move.to).y
    }
    return frame
  }

  /// The indices of the items within a range of y, including any that `move` may have shifted into the range.
  func indices(in span: ClosedRange<Double>) -> Range<Int> {
    let margin = move.map { slot($0.from).height + gap } ?? 0
    let rows = lines.visibleRows(
      contentTop: margin - span.lowerBound, viewport: span.upperBound - span.lowerBound + 2 * margin)
    return min(rows.lowerBound * columns, count)..<min(rows.upperBound * columns, count)
  }

  /// The index at which the item at `index` lands if dropped with its top left corner at `origin`. It passes each item
  /// that it covers by more than half.
  func destination(of index: Int, heldAt origin: Point) -> Int {
    let own = slot(index)
    let isDown = origin.y > own.y
    let edge = isDown ? origin.y + own.height : origin.y
    var line = min(max(lines.index(at: edge), 0), lines.count - 1)
    let middle = slot(line * columns).midY
    if isDown, edge <= middle { line = max(line - 1, index / columns) }
    if !isDown, edge >= middle { line = min(line + 1, index / columns) }
    let column = (origin.x / pitch).usableLength.rounded().clamped(to: 0...Double(columns - 1))
    return min(line * columns + Int(column), count - 1)
  }

  /// The distance from the left edge of one column to that of the next.
  private var pitch: Double { (width + gap) / Double(columns) }

  /// The frame at an index, ignoring `move`. Column edges are rounded to whole pixels, so that the gaps look alike.
  private func slot(_ index: Int) -> Rect {
    let (line, column) = index.quotientAndRemainder(dividingBy: columns)
    let left = (Double(column) * pitch).rounded()
    let right = column == columns - 1 ? width : (Double(column + 1) * pitch).rounded() - gap
    let top = lines.top(of: line)
    return Rect(x: left, y: top, width: max(right - left, 0), height: max(lines.top(of: line + 1) - top - gap, 0))
  }
}
