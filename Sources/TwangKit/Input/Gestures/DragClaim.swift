/// The drags that a part can follow, and how far.
///
/// Every part under a press sees the drag begin and end, but only one part moves at a time. A claim's `room` is how far
/// the part can still move. The innermost part with room follows the drag. When that part reaches its limit, the next
/// part with room takes over. Each part sees only its own share as the drag's translation.
///
/// A fling passes on in the same way, between parts whose room has a limit in its direction. They see the drag go on
/// after the release, slowing down, and the last of them gets the velocity that is left.
public struct DragClaim: Sendable {
  private(set) var axis: Drag.Axis?
  private(set) var room: ClosedRange<Double>
  private(set) var firstRoom: ClosedRange<Double>
  private(set) var startArea: Rect?
  private(set) var preferredArea: Rect?
  private(set) var isExclusive: Bool = false
  private(set) var yieldsToTaps: Bool = false
  /// Whether the claim is a ``Scroller``'s. Such a part handles the wheel itself.
  private(set) var isScroller: Bool = false
  /// The room for a fling, or `nil` if the part declines flings.
  private var momentumRoom: ClosedRange<Double>?

  /// Whether the hand can pull the scroller past an end of its content, as for a refresh.
  var canBePulled: Bool { isScroller && momentumRoom != nil && momentumRoom != room }

  /// Claims a drag in any direction, unless an inner part claims it.
  public static var everything: DragClaim { DragClaim(axis: nil, room: -.infinity ... .infinity, firstRoom: 0...0) }

  /// Claims any drag, and hides it from the inner parts. Use it while a part is animating, so that a press catches the
  /// part as a whole. The part also keeps the drags that start in an outer part's preferred area.
  public static var exclusive: DragClaim {
    var claim = everything
    claim.isExclusive = true
    return claim
  }

  /// Claims drags whose first movement is along `axis`.
  ///
  /// - Parameters:
  ///   - axis: The direction in which the part moves, such as `.vertical` for a list.
  ///   - room: How many pixels the part can move from its current position. Negative is up or left. If no part has
  ///     room, the part that moved last gets the remaining distance, and may stretch.
  ///   - firstRoom: How much of `room` the part uses before its inner parts move. For example, a pulled header closes
  ///     before its list scrolls.
  public init(
    _ axis: Drag.Axis, room: ClosedRange<Double> = -.infinity ... .infinity, firstRoom: ClosedRange<Double> = 0...0
  ) {
    self.init(axis: axis, room: room, firstRoom: firstRoom)
  }

  /// Limits the claim to drags that start in `area`, such as an edge or a handle. The part receives no other drags.
  ///
  /// The area is tested only at the press, so it may move or shrink during the drag.
  public func starting(in area: Rect) -> DragClaim {
    var claim = self
    claim.startArea = area
    return claim
  }

  /// Gives the part's whole room priority over the room of its inner parts, for drags that start in `area`. A side menu
  /// uses this for the strip along its edge.
  public func preferred(in area: Rect) -> DragClaim {
    var claim = self
    claim.preferredArea = area
    return claim
  }

  /// Lets a drag that stays within 16 px of the press end in a tap, as a click that has slipped. Use it for a part that
  /// springs back from so short a drag, such as a drawer, and not for one that makes fine adjustments.
  public func yieldingToTaps() -> DragClaim {
    var claim = self
    claim.yieldsToTaps = true
    return claim
  }

  /// Keeps flings and the wheel from passing to the part, from it and through it. Use it for a part that only the hand
  /// should move, such as a sheet around a list.
  public func decliningMomentum() -> DragClaim {
    var claim = self
    claim.momentumRoom = nil
    return claim
  }

  /// Marks the claim as that of a scroller, which a fling can move within `room`.
  func scrolling(within room: ClosedRange<Double>) -> DragClaim {
    var claim = self
    claim.isScroller = true
    claim.momentumRoom = room
    return claim
  }

  /// The room for a fling that has the sign of `direction`, or `nil` if the part takes no such fling. Room without a
  /// limit is for pulling or dismissing something, which must be the hand's own doing.
  func momentumRoom(toward direction: Double) -> ClosedRange<Double>? {
    guard let momentumRoom else { return nil }
    return (direction < 0 ? momentumRoom.lowerBound : momentumRoom.upperBound).isFinite ? momentumRoom : nil
  }

  /// The claim converted to the window's axes and pixels. `toLocal` maps window coordinates to the part's.
  func seen(through toLocal: Transform) -> DragClaim {
    guard let axis else { return self }
    let outer = axis.seen(through: toLocal)
    let step = toLocal.carry(outer == .horizontal ? Point(1, 0) : Point(0, 1))
    let factor = axis == .horizontal ? step.x : step.y
    func scaled(_ range: ClosedRange<Double>) -> ClosedRange<Double> {
      let ends = (range.lowerBound / factor, range.upperBound / factor)
      return min(ends.0, ends.1)...max(ends.0, ends.1)
    }
    guard factor.isNormal else { return self }
    var claim = self
    claim.axis = outer
    claim.room = scaled(room)
    claim.firstRoom = scaled(firstRoom)
    claim.momentumRoom = momentumRoom.map(scaled)
    return claim
  }

  private init(axis: Drag.Axis?, room: ClosedRange<Double>, firstRoom: ClosedRange<Double>) {
    self.axis = axis
    self.room = room
    self.firstRoom = firstRoom
    momentumRoom = room
  }
}
