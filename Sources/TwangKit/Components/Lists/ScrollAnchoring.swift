/// Chooses the item that stays put on the screen when the data of a ``List`` or of ``LazyItems`` changes.
struct ScrollAnchoring {
  /// So many items on each side of the first visible item may serve as the anchor.
  private static let reach: Int = 8

  /// The number of items before the change.
  let formerCount: Int
  /// Maps an index from before the change to the index after it, or to `nil` if the item has gone.
  let newIndex: (Int) -> Int?

  /// The former indices that ``anchor(visible:)`` may pass to `newIndex`.
  static func candidates(visible: Range<Int>, formerCount: Int) -> Range<Int> {
    (visible.lowerBound - reach - 1..<visible.upperBound + reach + 2).clamped(to: 0..<formerCount)
  }

  /// The anchor's index before and after the change, given the indices that were visible.
  ///
  /// The first choice is an item near the top edge that is still beside a neighbour, and so has not itself been moved.
  /// The second is the first visible item that a filter has left. After a sort there is no anchor.
  func anchor(visible: Range<Int>) -> (former: Int, new: Int)? {
    let top = visible.lowerBound
    let nearTop = (0...Self.reach).map { top - $0 } + (1...Self.reach).map { top + $0 }
    var former = nearTop.first(where: hasKeptNeighbour)
    if former == nil {
      let remaining = visible.compactMap(newIndex)
      if remaining == remaining.sorted() { former = visible.first { newIndex($0) != nil } }
    }
    guard let former, let new = newIndex(former) else { return nil }
    return (former, new)
  }

  /// Whether an item still has the same predecessor or the same successor.
  func hasKeptNeighbour(_ index: Int) -> Bool {
    guard (0..<formerCount).contains(index), let new = newIndex(index) else { return false }
    return index > 0 && newIndex(index - 1) == new - 1 || index + 1 < formerCount && newIndex(index + 1) == new + 1
  }
}
