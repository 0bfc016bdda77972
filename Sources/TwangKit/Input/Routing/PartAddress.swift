/// A part somewhere in a tree, and how it lay when it was found.
struct PartAddress {
  var path: [MemberKey] = []
  /// From the window to its frame. A gesture keeps this, as a frame that moves with it must not feed back into it.
  var toLocal = Transform()
}

extension Part {
  /// Returns the claims of this part and of each on the way to the recipient, as they are afterwards.
  @discardableResult
  mutating func send(_ event: Event, to part: PartAddress, in context: inout Context) -> [DragClaim?] {
    send(.event(event), along: part.path, in: &context)
  }
}
