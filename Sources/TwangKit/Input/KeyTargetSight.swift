/// Decides whether a key may act on a selected item or a focused control. The user must be able to see that target.
struct KeyTargetSight: Sendable {
  /// For this many seconds after it was chosen, a target that is still scrolling into view counts as seen. Keys that
  /// are typed quickly would otherwise be lost.
  private static let revealingTime: Double = 0.5
  /// A target counts as seen if this many pixels of each of its sides show, or else half of that side.
  private static let leastLength: Double = 16

  private var revealTime: Double = -.infinity

  /// Notes that the target has just been chosen, and is being brought into view.
  mutating func noteReveal(in context: Context) {
    revealTime = context.time
  }

  /// Whether a key may act on a target that has `frame` in the context's part.
  func isInSight(_ frame: Rect, in context: Context) -> Bool {
    let shown = frame.intersection(context.visibleArea)
    let isShown =
      shown.width >= min(Self.leastLength, frame.width / 2) && shown.height >= min(Self.leastLength, frame.height / 2)
    return isShown || context.time - revealTime < Self.revealingTime
  }
}
