/// What the parts have made of the wheel since it began to turn in one direction.
struct WheelRun {
  /// What one part has taken.
  private struct Share {
    /// The distance that has not yet moved the part.
    var gathered: Double = 0
    /// After a flick: its time, and how much of the part's room the wheel has yet to cover.
    var flick: (time: Double, debt: Double)?
  }

  /// A part moves after this many pixels, which is just under one click.
  static let clickDistance: Double = 60
  /// For this many seconds after a flick, the part counts as on its way.
  private static let flickTime: Double = 0.6

  /// The part of the current event's distance that the scroller which handled it could not use.
  var unused: Point = .zero
  private var direction: Point = .zero
  /// By the part's node in the layout.
  private var shares: [Int: Share] = [:]

  /// Starts an event. A change of direction starts a new run.
  mutating func begin(with distance: Point) {
    if distance.dot(direction) <= 0 { shares = [:] }
    direction = distance
    unused = .zero
  }

  /// Offers a positive `distance` to a part with that much `room`. Returns how much the part takes, and whether it
  /// must be flicked now.
  mutating func offer(_ distance: Double, to node: Int, room: Double, at time: Double) -> (taken: Double, flicks: Bool)
  {
    var share = shares[node] ?? Share()
    defer { shares[node] = share }
    if let flick = share.flick, time - flick.time < Self.flickTime {
      share.flick?.debt = max(flick.debt - distance, 0)
      return (min(distance, flick.debt), false)
    }
    let taken = min(distance, max(room - share.gathered, 0))
    share.gathered += distance
    guard share.gathered >= min(Self.clickDistance, room) else { return (taken, false) }
    share = Share(flick: (time, max(room - share.gathered, 0)))
    return (taken, true)
  }
}
