/// A part somewhere in a tree, and where its frame was when it was found.
struct PartAddress {
  var path: [MemberKey] = []
  /// A gesture counts from this. A frame that moves with the gesture must not feed back into it.
  var origin: Point = .zero
}

extension Part {
  /// This part and those inside it that a press at `point` would hit, the innermost first.
  mutating func parts(under point: Point, in context: inout Context) -> [PartAddress] {
    var found = [PartAddress()]
    while let child = perform(.findChild(at: point - found[0].origin), at: found[0].path[...], in: &context).front {
      found.insert(PartAddress(path: found[0].path + [child.key], origin: found[0].origin + child.frame.origin), at: 0)
    }
    return found
  }

  mutating func innermostPart(under point: Point, wanting kind: InputKinds, in context: inout Context) -> PartAddress? {
    parts(under: point, in: &context).first { wishes(of: $0, in: &context).inputs.contains(kind) }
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
