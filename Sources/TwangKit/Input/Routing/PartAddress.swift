/// The path to a part, and the part's transform at the time when it was found.
struct PartAddress {
  var path: [MemberKey] = []
  /// Maps window coordinates to the part's. A gesture keeps the map from its start. Otherwise a part that moves
  /// with the gesture would feed its own movement back into the gesture's points.
  var toLocal = PointMap()
}

extension Part {
  /// Sends `event` to `part`. Returns the updated drag claims of this part and of each part on the path to `part`.
  @discardableResult
  mutating func send(_ event: Event, to part: PartAddress, in context: inout Context) -> [DragClaim?] {
    send(.event(event), along: part.path, in: &context)
  }
}
