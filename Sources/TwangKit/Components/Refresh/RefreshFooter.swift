/// The space below the last row, where a ``RefreshHeader`` draws its load-more indicator.
public struct RefreshFooter: Hashable, Sendable {
  /// The area in which to draw the indicator.
  public let frame: Rect
  /// How close the upward pull is to triggering a load, from 0 to 1. It is 1 while loading.
  public let progress: Double
  /// The angle for a spinner, in turns. It grows by one turn a second while loading.
  public let turns: Double
}
