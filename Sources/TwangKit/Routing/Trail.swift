/// The way to the part that a hand has found, which is watched while the tree changes around it.
///
/// A part with an id is lost only when it goes. One without is known by its turn in a loop, which means another part
/// once its neighbours have come or gone. Their portraits tell whether that has happened.
struct Trail {
  /// The parts from some depth inward are no longer those that were found.
  struct Loss {
    let depth: Int
    /// The turns that the outermost of them may have now.
    let ordinals: [Int]

    /// Where a part of the trail may be now, or `nil` if it is not lost.
    func whereabouts(of part: PartAddress) -> [PartAddress]? {
      guard part.path.count > depth else { return nil }
      return ordinals.map { ordinal in
        var moved = part
        moved.path[depth] = MemberKey(name: part.path[depth].name, ordinal: ordinal)
        return moved
      }
    }
  }

  /// A part that has shifted by more places than this is not looked for.
  private static let reach: Int = 32

  private(set) var path: [MemberKey]
  /// For each step of the path, the members of that name as they last were.
  private var namesakes: [[Member]] = []

  init(_ path: [MemberKey] = []) {
    self.path = path
  }

  /// Looks at the tree again. Unless `isThorough`, it takes members that are as many as before for the same.
  mutating func follow(in root: some Part, context: Context, isThorough: Bool = false) -> Loss? {
    var holder: Member?
    for (depth, key) in path.enumerated() {
      let now =
        holder.map { $0.part.members(named: key.name, in: $0.context(within: context)) }
        ?? root.members(named: key.name, in: context)
      if depth == namesakes.count { namesakes.append(now) }
      let before = namesakes[depth]
      namesakes[depth] = now
      let isSuspect = now.count != before.count || isThorough && now.count > 1
      var shift = isSuspect ? Self.shift(of: key.ordinal, from: before, to: now, at: context.time) : nil
      // One that is leaving or covered can still hear that its gesture is over, and must, as it may come back.
      if now.indices.contains(key.ordinal), now[key.ordinal].isWithdrawn { shift = [key.ordinal] }
      guard shift == nil, key.ordinal < now.count else {
        path.removeSubrange(depth...)
        namesakes.removeSubrange(depth...)
        return Loss(depth: depth, ordinals: shift ?? [])
      }
      holder = now[key.ordinal]
    }
    return nil
  }

  /// Where the member at `index` may have gone, or `nil` if it has stayed.
  private static func shift(of index: Int, from before: [Member], to now: [Member], at time: Double) -> [Int]? {
    func portraits(_ members: [Member], within reach: Int) -> [Int: String] {
      let near = members.indices.clamped(to: index - reach..<index + reach + 1)
      return Dictionary(
        uniqueKeysWithValues: near.map { place in
          var part = members[place].part
          part.advance(to: time)
          return (place, portrait(of: part))
        })
    }
    let isAsMany = now.count == before.count
    if isAsMany, portraits(before, within: 0) == portraits(now, within: 0) { return nil }
    var others = portraits(before, within: reach)
    let own = others.removeValue(forKey: index)
    let new = portraits(now, within: reach)
    // If nothing is as it was, the event has changed it. It is then among those that are like none of the others.
    let twins = new.filter { $0.value == own }
    let places = (twins.isEmpty ? new.filter { !others.values.contains($0.value) } : twins).keys.sorted()
    let hasStayed = isAsMany ? places.contains(index) : places == [index] && !others.values.contains { $0 == own }
    return hasStayed ? nil : places
  }
}
