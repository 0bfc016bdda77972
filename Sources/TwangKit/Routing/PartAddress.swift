/// A part somewhere in a tree, and how it lay when it was found.
struct PartAddress {
  var path: [MemberKey] = []
  /// From the window to its frame. A gesture keeps this, as a frame that moves with it must not feed back into it.
  var inward = Transform()
}

extension Part {
  /// This part and those inside it that a press at `point` would hit, the innermost first.
  mutating func parts(under point: Point, in context: inout Context) -> [PartAddress] {
    var found = [PartAddress()]
    while let hit = perform(.findChild(at: found[0].inward.apply(to: point)), at: found[0].path[...], in: &context)
      .front
    {
      found.insert(PartAddress(path: found[0].path + [hit.key], inward: found[0].inward.then(hit.inward)), at: 0)
    }
    return found
  }

  mutating func first(of parts: [PartAddress], wanting kind: InputKinds, in context: inout Context) -> PartAddress? {
    parts.first { wishes(of: $0, in: &context).inputs.contains(kind) }
  }

  /// What that one part wants, without those inside it.
  mutating func wishes(of part: PartAddress, in context: inout Context) -> Wishes {
    perform(.askWishes, at: part.path[...], in: &context).wishes
  }

  mutating func claim(of part: PartAddress, in context: inout Context) -> DragClaim? {
    perform(.askClaim, at: part.path[...], in: &context).claim
  }

  mutating func send(_ event: Event, to part: PartAddress, in context: inout Context) {
    _ = perform(.handle(event), at: part.path[...], in: &context)
  }
}
