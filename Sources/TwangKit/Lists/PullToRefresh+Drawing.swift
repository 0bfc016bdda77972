extension PullToRefresh {
  /// The space below the last row, for the look's sign that more rows are coming.
  public struct Footer: Hashable, Sendable {
    /// Where it is.
    public let frame: Rect
    /// How near the pull up is to loading more, from 0 to 1.
    public let progress: Double
    /// A spinner's angle: it turns once a second while loading.
    public let turns: Double
  }

  static let footerHeight: Double = 50

  /// The footer, while it shows.
  public var footer: Footer? {
    let beyond = scroller.offset - scroller.end
    guard loadingMoreSince != nil || feed.hasMore && beyond > 0 else { return nil }
    let top = listTop + Double(feed.rows.count) * RowStyle.height
    guard top < context.size.height else { return nil }
    return Footer(
      frame: Rect(x: 0, y: top, width: context.size.width, height: Self.footerHeight),
      progress: loadingMoreSince == nil ? beyond.progress(from: 0, to: Self.loadMoreTrigger) : 1,
      turns: loadingMoreSince.map { context.time - $0 } ?? 0)
  }

  /// Draws the page: its background, the rows, the scroll indicator and any failure. Draw the header over it.
  public func drawList(in canvas: inout Canvas) {
    let frame = Rect(x: 0, y: TopBar.height, width: canvas.size.width, height: canvas.size.height - TopBar.height)
    let rows = RowStyle()
    canvas.fill(canvas.bounds, .page)
    rows.draw(feed.rows, top: listTop, within: frame, in: &canvas)
    scroller.drawIndicator(within: frame, in: &canvas)
    rows.drawStatus(of: feed, within: frame, in: &canvas)
  }

  private var listTop: Double {
    TopBar.height + heldOpen - scroller.offset - arrival.value
  }
}
