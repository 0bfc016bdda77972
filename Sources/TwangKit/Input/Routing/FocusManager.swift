/// A notification that one part gains or loses the focus.
struct FocusChange: Equatable {
  enum Kind {
    case lose, gain
    /// The part gains the focus through a key press, and so is brought into view.
    case gainAndReveal
  }

  let path: [MemberKey]
  let kind: Kind
}

/// Decides which part has the focus. A part only requests the focus, by setting `isFocused`. The next layout decides.
struct FocusManager {
  /// The maximum number of covered or disabled parts that are remembered, so that they can get the focus back.
  private static let mostSuspended: Int = 64

  /// Whether the tree is still starting, and nothing has had the focus. The first text field gets it then.
  var isStarting: Bool = true
  private var holder: TrackedPath?
  /// The parts that lost the focus because they stopped taking keys, the latest last.
  private var suspended: [TrackedPath] = []
  /// The paths of the parts whose `isFocused` is already accounted for. An author's `Focusable` has only that flag, so
  /// a true flag counts as a new request unless the part's path is in this set.
  private var knownClaims: Set<[MemberKey]> = []

  /// Which way a key moves the focus, if no part handles it.
  static func steps(for event: Event) -> Int {
    switch event {
    case .key("Tab"), .key("F6"): 1
    case .key("ISO_Left_Tab"), .chord(Chord(.shift, "Tab")), .chord(Chord(.shift, "F6")): -1
    default: 0
    }
  }

  /// Decides who has the focus, notes that in the snapshot, and returns what the parts must be told.
  ///
  /// - Parameters:
  ///   - snapshot: The latest layout.
  ///   - steps: How many parts the focus moves forward, or backward if negative. Ignored if a part requested the focus.
  ///   - reveals: Whether a part that requested the focus is brought into view.
  mutating func settle(in snapshot: inout LayoutSnapshot, steps: Int, reveals: Bool) -> [FocusChange] {
    let nodes = snapshot.nodes
    let current = holder?.node(in: snapshot)
    let claimants = snapshot.focusableNodes.filter { nodes[$0].isFocused }
    let requests = requests(among: claimants, in: snapshot)
    let keeper = keeper(among: claimants.filter { !requests.contains($0) }, current: current, in: snapshot)
    let requester = requests.first { nodes[$0].access.takesKeys }
    let stepped = requester == nil ? stop(steps, from: keeper, in: snapshot) : nil
    let resumed = takeSuspended(in: snapshot)
    let kept = keeper.flatMap { nodes[$0].access.takesKeys ? $0 : nil }
    let winner = requester ?? stepped ?? kept ?? resumed ?? firstField(in: snapshot)

    // A wrapper may forward `isFocused` to an inner part. Unfocusing the wrapper would then unfocus that part too.
    let losers = claimants.filter { claimant in
      guard let winner else { return true }
      return claimant != winner && !(winner == current && snapshot.node(claimant, contains: winner))
    }
    for loser in losers where !nodes[loser].access.takesKeys { suspend(loser, in: snapshot) }
    var changes = losers.map { FocusChange(path: snapshot.path(to: $0), kind: .lose) }
    snapshot.focus = winner
    knownClaims = Set(changes.map(\.path))
    guard let winner else {
      holder = nil
      return changes
    }
    let path = snapshot.path(to: winner)
    isStarting = false
    holder = TrackedPath(path, in: snapshot)
    let around = snapshot.nodes(along: path).enumerated().filter { winner != current || nodes[$0.element].isFocused }
    knownClaims.formUnion(around.map { Array(path.prefix($0.offset)) })
    let isSettled = winner == current && [.granted, .claimed].contains(nodes[winner].focusState)
    if !isSettled || winner == stepped {
      let isRevealed = winner == stepped || winner == requester && winner != current && reveals
      changes.append(FocusChange(path: path, kind: isRevealed ? .gainAndReveal : .gain))
    }
    return changes
  }

  /// The parts that have requested the focus since the last layout. If a wrapper and its content both have, only the
  /// content counts.
  private func requests(among claimants: [Int], in snapshot: LayoutSnapshot) -> [Int] {
    let all = claimants.filter { claimant in
      let state = snapshot.nodes[claimant].focusState
      return state == .requested || state == .claimed && !knownClaims.contains(snapshot.path(to: claimant))
    }
    return all.filter { outer in !all.contains { $0 != outer && snapshot.node(outer, contains: $0) } }
  }

  /// The part that had the focus, wherever it has moved to.
  private func keeper(among holders: [Int], current: Int?, in snapshot: LayoutSnapshot) -> Int? {
    if let current, holders.contains(current) { return current }
    if let moved = holders.last { return moved }
    // If a form clears itself by replacing its field with a new one, the new field keeps the focus.
    return current.flatMap { snapshot.nodes[$0].focusState == .automatic ? $0 : nil }
  }

  /// The node that is `steps` tab stops from `keeper`, wrapping around at the ends.
  private func stop(_ steps: Int, from keeper: Int?, in snapshot: LayoutSnapshot) -> Int? {
    guard steps != 0 else { return nil }
    // A wrapper that shares the keeper's focus is not a separate tab stop.
    let stops = snapshot.focusableNodes.filter {
      snapshot.nodes[$0].access.takesKeys && ($0 == keeper || !snapshot.nodes[$0].isFocused)
    }
    guard !stops.isEmpty else { return nil }
    let start = keeper.flatMap(stops.firstIndex) ?? (steps > 0 ? -1 : 0)
    return stops[((start + steps) % stops.count + stops.count) % stops.count]
  }

  /// Forgets the suspended parts that take keys again, and returns the latest of them.
  private mutating func takeSuspended(in snapshot: LayoutSnapshot) -> Int? {
    var latest: Int?
    suspended.removeAll { part in
      guard let node = part.node(in: snapshot), snapshot.nodes[node].access.takesKeys else { return false }
      latest = node
      return true
    }
    return latest
  }

  private mutating func suspend(_ node: Int, in snapshot: LayoutSnapshot) {
    guard !snapshot.nodes[node].access.isLeaving else { return }
    let path = snapshot.path(to: node)
    suspended.removeAll { $0.path == path }
    suspended = suspended.suffix(Self.mostSuspended - 1) + [TrackedPath(path, in: snapshot)]
  }

  /// The field that gets the focus at the start. If none takes keys yet, the first gets it as soon as it does.
  private mutating func firstField(in snapshot: LayoutSnapshot) -> Int? {
    guard isStarting else { return nil }
    let fields = snapshot.focusableNodes.filter { snapshot.nodes[$0].focusState == .automatic }
    if let field = fields.first(where: { snapshot.nodes[$0].access.takesKeys }) { return field }
    if let field = fields.first { suspend(field, in: snapshot) }
    return nil
  }
}
