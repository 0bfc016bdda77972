/// How an item looks on its way in or out.
///
///     Transition.slide(from: .bottom).combined(with: .fade)
///     Transition { absence, _, _ in Placement(turns: absence / 4, opacity: 1 - absence) }
public struct Transition: Sendable {
  /// Says how an item lies, from an `absence` of 0 in its place to 1 when it is away. A bouncy entry swings below 0.
  ///
  /// `frame` is the item's place in `bounds`, the area of the collection.
  public typealias Placing = @Sendable (_ absence: Double, _ frame: Rect, _ bounds: Rect) -> Placement

  /// It only fades. With reduced motion, every transition is this one.
  public static let fade: Transition = .init { absence, _, _ in Placement(opacity: 1 - absence) }
  /// It grows from its middle as it fades in.
  public static let grow: Transition = .init { absence, _, _ in Placement(scale: 1 - absence / 2, opacity: 1 - absence)
  }
  /// It grows and fades in within the gap that the rows below it open.
  public static let unfold: Transition = .init { absence, frame, _ in
    let hidden = frame.height * absence / 2
    return Placement(
      offset: Point(0, -hidden), scale: 1 - absence / 8, opacity: 1 - absence,
      clip: .rect(Rect(frame.size).inset(y: hidden)))
  }

  /// The outermost first.
  private(set) var placings: [Placing]

  /// Creates your own.
  public init(_ placing: @escaping Placing) {
    placings = [placing]
  }

  /// It slides in from beyond one side of the collection's area.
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

  /// Both at once.
  public func combined(with other: Transition) -> Transition {
    var both = self
    both.placings += other.placings
    return both
  }
}

/// How the items of a collection come, go and move.
public struct Choreography: Sendable {
  /// How a new item comes. Those that are there from the start do not.
  public var entry: Transition
  /// How a removed item goes.
  public var exit: Transition
  /// What drives both, and takes an item to a new place.
  public var spring: Spring = .init(response: 0.35, dampingRatio: 0.9)
  /// The seconds by which each item of one change comes or goes after the one before it.
  public var stagger: Double = 0
}
