/// Sharing the wheel between a scroller and a part around it, such as a header that folds, by that part's drag claim.
///
/// The part needs no code for the wheel. It gets a flick instead: a drag that does not move, and ends with just enough
/// velocity to use up the part's room. So one click takes a part that snaps to its other stop.
extension Part {
  /// Less room than this, in pixels, is only the tail of a spring.
  private static var leastRoom: Double { 1 }

  /// Uses the part's `firstRoom`, calls `forward` with the rest of the distance, and uses its `room` for what is left.
  mutating func shareWheel(
    _ distance: Point, in context: inout Context, forward: (inout Self, Point, inout Context) -> Void
  ) {
    guard let claim = dragClaim, let axis = claim.axis, takesWheel(distance[axis], by: claim, in: context) else {
      forward(&self, distance, &context)
      return
    }
    var rest = distance
    rest[axis] -= take(distance[axis], within: claim.firstRoom, along: axis, in: &context)
    if rest != .zero { forward(&self, rest, &context) }
    let unused = context.isHandled ? context.wheel.unused[axis] : rest[axis]
    let takenLast = rest == distance ? take(unused, within: claim.room, along: axis, in: &context) : 0
    guard rest != distance || takenLast != 0 else { return }
    context.isHandled = true
    context.wheel.unused = Point(unused - takenLast, along: axis)
  }

  private func takesWheel(_ distance: Double, by claim: DragClaim, in context: Context) -> Bool {
    guard !claim.isScroller, claim.momentumRoom(toward: -distance) != nil,
      claim.startArea?.contains(context.pointer) != false, let node = context.route.node
    else { return false }
    let nodes = context.route.snapshot.nodes
    return nodes[node..<nodes[node].end].contains { $0.claim?.isScroller == true && $0.claim?.axis == claim.axis }
  }

  /// Returns how much of the wheel's `distance` the part takes. The wheel's sign is the opposite of a drag's.
  private mutating func take(
    _ distance: Double, within room: ClosedRange<Double>, along axis: Drag.Axis, in context: inout Context
  ) -> Double {
    let reach = distance > 0 ? room.lowerBound : room.upperBound
    guard distance != 0, reach.isFinite, abs(reach) >= Self.leastRoom, let node = context.route.node else { return 0 }
    let (taken, flicks) = context.wheel.offer(abs(distance), to: node, room: abs(reach), at: context.time)
    if flicks { flick(by: reach, along: axis, in: &context) }
    return distance > 0 ? taken : -taken
  }

  private mutating func flick(by reach: Double, along axis: Drag.Axis, in context: inout Context) {
    var drag = Drag(phase: .began, start: context.pointer, location: context.pointer, isByTouchpad: true)
    handle(.drag(drag), in: &context)
    drag.phase = .ended
    drag.axis = axis
    drag.isAxisFinal = true
    drag.velocity = Point(reach / 0.0.projected(by: 1), along: axis)
    handle(.drag(drag), in: &context)
  }
}
