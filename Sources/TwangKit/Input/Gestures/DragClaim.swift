/// The drags that a part can follow, and how far.
///
/// Every part under a press sees the drag begin and end, but only one at a time moves with it: the innermost that has
/// room. When that runs out, the rest goes on to the next. Each sees only its own share as the drag's translation.
public struct DragClaim: Sendable {
  let axis: Drag.Axis?
  let room: ClosedRange<Double>
  let firstRoom: ClosedRange<Double>
  private(set) var startArea: Rect?
  private(set) var isExclusive: Bool = false

  /// Any drag, wherever it goes, unless a part inside claims it.
  public static var everything: DragClaim { DragClaim(axis: nil, room: -.infinity ... .infinity, firstRoom: 0...0) }

  /// Any drag, which the parts inside then do not see. A thing in flight claims this, so that a hand catches it whole.
  public static var exclusive: DragClaim {
    var claim = everything
    claim.isExclusive = true
    return claim
  }

  /// Claims drags that set out along `axis`.
  ///
  /// - Parameters:
  ///   - axis: The direction.
  ///   - room: How far the hand can take it from where it is now; negative is up or left. If no part has room, the
  ///     one that moved last gets the rest, and may stretch.
  ///   - firstRoom: How much of that it takes before the parts inside it, as a pulled header closes before its list
  ///     scrolls.
  public init(
    _ axis: Drag.Axis, room: ClosedRange<Double> = -.infinity ... .infinity, firstRoom: ClosedRange<Double> = 0...0
  ) {
    self.init(axis: axis, room: room, firstRoom: firstRoom)
  }

  /// The same claim for drags that start in `area` alone, as from an edge or a handle. The part hears of no other.
  public func starting(in area: Rect) -> DragClaim {
    var claim = self
    claim.startArea = area
    return claim
  }

  /// The claim in the window's directions and pixels, of a part whose own are `toLocal` of those.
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
    return DragClaim(axis: outer, room: scaled(room), firstRoom: scaled(firstRoom))
  }

  private init(axis: Drag.Axis?, room: ClosedRange<Double>, firstRoom: ClosedRange<Double>) {
    self.axis = axis
    self.room = room
    self.firstRoom = firstRoom
  }
}
