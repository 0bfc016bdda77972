/// Recognises the later clicks of a double or triple click.
struct ClickTracker {
  /// The most seconds from the first click's release to a later click's press. This is GTK's default.
  private static let longestPause: Double = 0.4
  /// The most pixels between two clicks. It is generous enough for a finger.
  private static let farthest: Double = 32

  private var first: (point: Point, time: Double)?
  private var pressTime: Double = 0

  mutating func notePress(time: Double) {
    pressTime = time
  }

  /// Notes the tap that ends the latest press. If it repeats an earlier click, returns the time of that click.
  mutating func noteTap(at point: Point, time: Double) -> Double? {
    if let first, pressTime - first.time <= Self.longestPause, (point - first.point).length <= Self.farthest {
      return first.time
    }
    first = (point, time)
    return nil
  }
}
