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
    rest[axis] += flick(within: claim.firstRoom, by: -distance[axis], along: axis, in: &context)
    let hasGoneFirst = rest != distance
    if rest != .zero { forward(&self, rest, &context) }
    let unused = context.isHandled ? context.unusedWheel[axis] : rest[axis]
    guard hasGoneFirst || flick(within: claim.room, by: -unused, along: axis, in: &context) != 0 else { return }
    context.isHandled = true
    context.unusedWheel = .zero
  }

  private func takesWheel(_ distance: Double, by claim: DragClaim, in context: Context) -> Bool {
    guard !claim.isScroller, claim.momentumRoom(toward: -distance) != nil,
      claim.startArea?.contains(context.pointer) != false, let node = context.route.node
    else { return false }
    let nodes = context.route.snapshot.nodes
    return nodes[node..<nodes[node].end].contains { $0.claim?.isScroller == true && $0.claim?.axis == claim.axis }
  }

  /// Flicks the part to the end of `room` in the direction of `distance`. Returns how much of `distance` that uses.
  private mutating func flick(
    within room: ClosedRange<Double>, by distance: Double, along axis: Drag.Axis, in context: inout Context
  ) -> Double {
    let reach = distance < 0 ? room.lowerBound : room.upperBound
    guard distance != 0, reach.isFinite, abs(reach) >= Self.leastRoom else { return 0 }
    var drag = Drag(phase: .began, start: context.pointer, location: context.pointer, isByTouchpad: true)
    handle(.drag(drag), in: &context)
    drag.phase = .ended
    drag.axis = axis
    drag.isAxisFinal = true
    drag.velocity = Point(reach / 0.0.projected(by: 1), along: axis)
    handle(.drag(drag), in: &context)
    return distance.clamped(to: room)
  }
}
