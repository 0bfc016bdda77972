/// How an item looks on its way in or out.
///
///     Transition.slide(from: .bottom).combined(with: .fade)
///     Transition { absence, _, _ in Placement(turns: absence / 4, opacity: 1 - absence) }
public struct Transition: Sendable {
  /// Returns an item's placement for an `absence` from 0 (in place) to 1 (away). A bouncy entry swings below 0.
  ///
  /// `frame` is the item's place in `bounds`, the area of the collection.
  public typealias Placing = @Sendable (_ absence: Double, _ frame: Rect, _ bounds: Rect) -> Placement

  /// Fades the item. With reduced motion, this replaces every other transition.
  public static let fade: Transition = .init { absence, _, _ in Placement(opacity: 1 - absence) }
  /// Grows the item from half its size, around its centre, as it fades in. The default for grids.
  public static let grow: Transition = .init { absence, _, _ in Placement(scale: 1 - absence / 2, opacity: 1 - absence)
  }
  /// Grows and fades in a row within the gap that the rows below it open. The default for rows.
  public static let unfold: Transition = .init { absence, frame, _ in
    let hidden = frame.height * absence / 2
    return Placement(
      offset: Point(0, -hidden), scale: 1 - absence / 8, opacity: 1 - absence,
      clip: .rect(Rect(frame.size).inset(y: hidden)))
  }
  /// Changes only a row's height, in step with the rows below it. It suits a row that was swiped away.
  public static let collapse: Transition = .init { absence, frame, _ in
    let hidden = frame.height * absence / 2
    return Placement(offset: Point(0, -hidden), clip: .rect(Rect(frame.size).inset(y: hidden)))
  }

  /// The placement functions of the combined transitions, outermost first.
  private(set) var placings: [Placing]

  /// Creates a custom transition from a function that places the item.
  public init(_ placing: @escaping Placing) {
    placings = [placing]
  }

  /// Slides the item in from beyond one side of the collection's area.
  public static func slide(from side: Edge) -> Transition {
    Transition { absence, frame, bounds in
      let way =
        switch side {
        case .top: Point(0, bounds.y - frame.maxY)
        case .bottom: Point(0, bounds.maxY - frame.y)
        case .left: Point(bounds.x - frame.maxX, 0)
        case .right: Point(bounds.maxX - frame.x, 0)
        }
      return Placement(offset: way * absence)
    }
  }

  /// Returns a transition that plays this one and `other` together, such as a slide with a fade.
  public func combined(with other: Transition) -> Transition {
    var both = self
    both.placings += other.placings
    return both
  }
}

/// The settings that animate a collection's insertions, removals and moves.
public struct Choreography: Sendable {
  /// The transition of an inserted item. Items that are present at the first layout appear without it.
  public var entry: Transition
  /// The transition of a removed item.
  public var exit: Transition
  /// The spring that drives both transitions, and moves an item to a new frame.
  public var spring: Spring = .init(response: 0.35, dampingRatio: 0.9)
  /// The delay between successive items that enter or leave in the same change, in seconds, such as 0.03.
  public var stagger: Double = 0
}
