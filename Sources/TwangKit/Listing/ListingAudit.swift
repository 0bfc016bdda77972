extension Part {
  /// The type of a part in this tree that lists other members, or changes otherwise, in its own size than in any.
  ///
  /// ``advance(to:)`` and ``isAtRest`` are told no size, so such a part would leave some of its members standing.
  package func partThatListsBySize(in context: Context) -> (any Part.Type)? {
    var sized = Context.initial
    sized.viewpoint = context.viewpoint
    if rollCall(in: sized) != rollCall(in: .initial) { return Self.self }
    for member in members(in: context) {
      if let found = member.part.partThatListsBySize(in: member.context(within: context)) { return found }
    }
    return nil
  }

  /// The first and the last of what it lists, how much that is, and the part itself afterwards.
  private func rollCall(in context: Context) -> [String] {
    var copy = self
    var context = context
    let roll = copy.run(.callRoll, in: &context).roll
    return (roll.prefix(12) + roll.dropFirst(12).suffix(4) + [roll.count, copy]).map { portrait(of: $0, depth: 2) }
  }
}
