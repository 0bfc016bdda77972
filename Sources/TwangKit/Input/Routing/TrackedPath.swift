/// The path to a part that has a gesture, the hover or the focus, tracked from one layout to the next.
///
/// A member with an id keeps its identity for as long as it is listed. A member without an id is known by its position
/// among its namesakes: the members of the same type that the same source line lists. If the parent changes those
/// members, the position may refer to another member, and Twang does not guess from their contents. So a step of the
/// path that has several namesakes is called ambiguous.
struct TrackedPath {
  /// Says that the parts on the path from `depth` inward can no longer be tracked.
  struct Loss {
    let depth: Int
    /// Whether the path still leads to the lost parts. If not, each of them may be any of its namesakes.
    let isExact: Bool

    func includes(_ part: PartAddress) -> Bool { part.path.count > depth }

    /// Where to send a lost part its last event.
    func whereabouts(of part: PartAddress) -> PartAddress {
      guard !isExact else { return part }
      var anywhere = part
      for step in depth..<part.path.count { anywhere.path[step].ordinal = nil }
      return anywhere
    }
  }

  private(set) var path: [MemberKey]
  /// For each step, how many members had its name when the path was found.
  private var namesakeCounts: [Int]

  init(_ path: [MemberKey], in snapshot: LayoutSnapshot) {
    self.path = path
    namesakeCounts = zip(snapshot.nodes(along: path), path).map { snapshot.members(of: $0, named: $1.name).count }
  }

  /// The part's node, or `nil` if the part has gone or the number of namesakes on its path has changed.
  func node(in snapshot: LayoutSnapshot) -> Int? {
    let now = TrackedPath(path, in: snapshot)
    return now.namesakeCounts == namesakeCounts ? snapshot.nodes(along: path).last : nil
  }

  /// The first step that has gone, has been disabled, or has another number of namesakes.
  func loss(in snapshot: LayoutSnapshot) -> Loss? {
    var owner = 0
    for (depth, key) in path.enumerated() {
      let namesakes = snapshot.members(of: owner, named: key.name)
      guard namesakes.count == namesakeCounts[depth], let ordinal = key.ordinal else {
        return Loss(depth: depth, isExact: false)
      }
      owner = namesakes[ordinal]
      if !snapshot.nodes[owner].access.isEnabled { return Loss(depth: depth, isExact: true) }
    }
    return nil
  }

  /// The depth of the first ambiguous step that an event at any node in `sources` may change. An event inside a member
  /// does not change that member's position.
  func ambiguousDepth(disturbedBy sources: [Int], in snapshot: LayoutSnapshot) -> Int? {
    guard namesakeCounts.contains(where: { $0 > 1 }) else { return nil }
    let members = Array(snapshot.nodes(along: path).dropFirst())
    return members.indices.first { depth in
      namesakeCounts[depth] > 1 && sources.contains { !snapshot.node(members[depth], contains: $0) }
    }
  }

  func isAmbiguous(at depth: Int) -> Bool { namesakeCounts[depth] > 1 }

  mutating func truncate(to depth: Int) {
    path.removeSubrange(depth...)
    namesakeCounts.removeSubrange(depth...)
  }
}
