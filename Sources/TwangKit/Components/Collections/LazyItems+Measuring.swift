/// Measuring rows as they come near the view, for an arrangement that starts from estimated heights.
extension LazyItems {
  /// Rows are measured for this many window heights on each side. That covers all that can show before the next layout.
  private static var measuredScreens: Double { 2.5 }

  /// Measures the rows near the view, near the end of a glide, and near `index`. The picture stays still, and the glide
  /// keeps its goal. Returns how far the scroll offset has grown.
  mutating func measureRows(alsoNear index: Int?, in context: Context) -> Double {
    guard arrangement.measure != nil else { return 0 }
    let former = layout.lines
    let present = landmark(at: scroller.offset)
    let goal = scroller.motion.isCoasting ? present : landmark(at: scroller.motion.target)
    var hasChanged = false
    for row in [present, goal, index ?? present] where measureRows(around: row, in: context) { hasChanged = true }
    guard hasChanged else { return 0 }
    let shift = layout.lines.top(of: present) - former.top(of: present)
    scroller.remap(present: shift, goal: layout.lines.top(of: goal) - former.top(of: goal))
    scroller.fit(content: layout.length, viewport: context.size.height, in: context)
    return shift
  }

  /// Measures the rows on both sides of `index`, and returns whether any of them had not been measured.
  @discardableResult
  mutating func measureRows(around index: Int, in context: Context) -> Bool {
    guard let measure = arrangement.measure else { return false }
    let scale = layout.lines.scale
    var rowContext = context
    rowContext.viewpoint.size = Size(context.size.width / scale, context.size.height / scale)
    var heights: [Int: Double] = [:]
    for direction in [-1, 1] {
      var room = Self.measuredScreens * max(context.size.height, context.windowSize.height) / scale
      var row = direction < 0 ? index - 1 : index
      while room > 0, roster.items.indices.contains(row) {
        let known = layout.lines.measuredHeight(of: row)
        let height = known ?? measure(roster.items[row], rowContext)
        if known == nil { heights[row] = height }
        // Most of a tall row at `index` may lie above the view.
        if row != index { room -= RowLayout.usable(height) }
        row += direction
      }
    }
    layout.lines.record(heights: heights)
    return !heights.isEmpty
  }

  /// The row that must stay in place for a scroll offset. At the end of the content, that is the index after the last.
  private func landmark(at offset: Double) -> Int {
    if offset >= scroller.end - 1, offset > 0 || scroller.isAnchoredAtEnd { return layout.count }
    return max(layout.lines.index(at: offset - scroller.inset.value), 0)
  }
}
