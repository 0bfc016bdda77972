/// The space below the last row, for the look's sign that more rows are coming.
public struct RefreshFooter: Hashable, Sendable {
  /// Where it is.
  public let frame: Rect
  /// How near the pull up is to loading more, from 0 to 1.
  public let progress: Double
  /// A spinner's angle: it turns once a second while loading.
  public let turns: Double
}
