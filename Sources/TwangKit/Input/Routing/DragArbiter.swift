/// Decides which part moves with a drag. The hit test picks the contenders, and the drag's axis narrows them down. Each
/// movement is then divided among the remaining contenders according to their room.
struct DragArbiter {
  private struct Contender {
    let part: PartAddress
    let claim: DragClaim?
    /// Whether the drag began in the claim's preferred area.
    var isPreferred: Bool = false
    /// The part's share of the drag along the axis, in window pixels.
    var travel: Double = 0
    /// Whether the part has left the tree, or can no longer be told from its siblings. It then gets no more events.
    var isLost: Bool = false
  }

  /// The parts that have seen the drag begin and not end, the innermost first.
  private var contenders: [Contender] = []
  /// The parts that claim the other axis. They are kept until the drag's axis is final.
  private var reserves: [Contender] = []
  /// The index in `contenders` of the part that is moving with the drag.
  private var owner: Int?
  private var axis: Drag.Axis?
  private var latest: Drag?
  /// How many pixels of the drag have been given to the contenders so far.
  private var shared: Double = 0
  /// The pixels that the owner was given beyond its room. When the drag reverses, these are taken back first.
  private var excess: Double = 0
  /// The present claim of each part under the press, by its depth in the tree.
  private var claims: [DragClaim?] = []
  /// Whether a long press has given the drag to one part.
  private(set) var isAwarded: Bool = false
  /// After the release, for as long as the fling has yet to reach another part.
  private(set) var momentum: Momentum?

  /// Starts a drag on the parts under it, the innermost first.
  mutating func begin(
    _ drag: Drag, on parts: [(PartAddress, DragClaim?)], in root: inout some Part, context: inout Context
  ) {
    latest = drag
    contenders = parts.compactMap { part, claim in
      let start = part.toLocal.apply(to: drag.start)
      guard claim?.startArea?.contains(start) != false else { return nil }
      return Contender(
        part: part, claim: claim?.seen(through: part.toLocal.affine),
        isPreferred: claim?.preferredArea?.contains(start) == true)
    }
    // Without a competing claim there is no need to wait for the axis, so the part follows from the first pixel.
    let claimants = contenders.indices.filter { contenders[$0].claim != nil }
    let isExclusive = claimants.first.flatMap { contenders[$0].claim?.isExclusive } == true
    let leader = claimants.first { contenders[$0].isPreferred || isExclusive } ?? claimants.first ?? 0
    owner = claimants.count <= 1 || contenders[leader].claim?.axis == nil ? leader : nil
    for contender in contenders { send(drag, to: contender, in: &root, context: &context) }
  }

  /// Delivers a step of the drag after its `began`.
  mutating func go(on drag: Drag, snapshot: LayoutSnapshot, in root: inout some Part, context: inout Context) {
    guard isActive, momentum == nil else { return }
    context.environment.handStep = (drag.location - (latest ?? drag).location).length
    latest = drag
    if axis == nil, drag.axis != nil { decide(drag, in: &root, context: &context) }
    if drag.isAxisFinal, !reserves.isEmpty { confirmAxis(of: drag, in: &root, context: &context) }
    if isShared { readClaims(from: snapshot) }
    if drag.isOver {
      if drag.phase == .ended, isShared, excess == 0, let axis {
        momentum = Momentum(after: drag, along: axis, at: context.time)
      }
      if !isMomentumPassingOn { end(drag, in: &root, context: &context) }
    } else if isShared {
      shareOut(drag, in: &root, context: &context)
    } else if let owner {
      send(drag, to: contenders[owner], in: &root, context: &context)
    }
  }

  /// Whether any part is following a drag.
  var isActive: Bool { !contenders.isEmpty || !reserves.isEmpty }

  /// Whether the press has become a drag that a part has claimed, or has been given by a long press.
  var isClaimed: Bool { isAwarded || axis != nil && contenders.contains { $0.claim != nil } }

  /// Whether a part has a use for the drag even if it is very short, so that it must not end in a tap.
  var keepsShortDrag: Bool {
    isAwarded
      || contenders.contains { contender in
        guard let claim = contender.claim, !claim.yieldsToTaps else { return false }
        return claim.axis == nil || claim.axis == axis
      }
  }

  /// Cancels the drag for all parts. They get none of its later steps.
  mutating func cancel(in root: inout some Part, context: inout Context) {
    if let latest { end(latest.cancelled, in: &root, context: &context) }
  }

  /// Gives a drag that has no axis yet to one of the parts under the press, whichever direction the drag then takes.
  mutating func award(to part: PartAddress, in root: inout some Part, context: inout Context) {
    guard let latest else { return }
    for contender in contenders where contender.part.path != part.path {
      dismiss(contender, in: &root, context: &context)
    }
    // The part has not seen `began` if its claim is for drags that start elsewhere.
    let hasHeardNothing = !contenders.contains { $0.part.path == part.path }
    contenders = [Contender(part: part, claim: .everything)]
    let opening = Drag(phase: .began, start: latest.start, location: latest.start)
    if hasHeardNothing { send(opening, to: contenders[0], in: &root, context: &context) }
    owner = 0
    isAwarded = true
  }

  /// Cancels the drag for the parts that are lost. Their ancestors continue with the drag.
  mutating func drop(_ loss: TrackedPath.Loss, in root: inout some Part, context: inout Context) {
    guard let latest else { return }
    func cancel(_ part: PartAddress, by drag: Drag) {
      // Siblings of the same name that never had the drag may get this event too, and it must not move them.
      let last = loss.isExact ? drag.cancelled : drag.motionless.cancelled
      root.send(.drag(last.seen(through: part.toLocal)), to: loss.whereabouts(of: part), in: &context)
    }
    for reserve in reserves where loss.includes(reserve.part) { cancel(reserve.part, by: latest.motionless) }
    reserves.removeAll { loss.includes($0.part) }
    for index in contenders.indices where !contenders[index].isLost && loss.includes(contenders[index].part) {
      cancel(contenders[index].part, by: share(of: latest, for: index))
      contenders[index].isLost = true
    }
  }

  private var isShared: Bool { axis != nil && contenders.count > 1 }

  /// Adopts the drag's axis, and cancels the contenders that can never move with this drag.
  private mutating func decide(_ drag: Drag, in root: inout some Part, context: inout Context) {
    axis = drag.axis
    var kept = contenders.indices.filter { contenders[$0].claim?.axis == axis && !contenders[$0].isLost }
    let free = contenders.firstIndex { !$0.isLost && $0.claim != nil && $0.claim?.axis == nil }
    if let owner {
      kept = [owner]
    } else if let free, free < kept.first ?? .max, !kept.contains(where: { contenders[$0].isPreferred }) {
      kept = [free]
    }
    let isByAxis = owner == nil && kept.allSatisfy { contenders[$0].claim?.axis != nil }
    for (index, contender) in contenders.enumerated() where !kept.contains(index) {
      if isByAxis, !contender.isLost, let claimed = contender.claim?.axis, claimed != axis {
        reserves.append(contender)
      } else {
        dismiss(contender, in: &root, context: &context)
      }
    }
    contenders = kept.map { contenders[$0] }
    owner = contenders.isEmpty ? nil : 0
    if !isActive { self = DragArbiter() }
  }

  /// Cancels the reserves if the final axis is unchanged. Otherwise cancels the contenders, and the reserves take over.
  private mutating func confirmAxis(of drag: Drag, in root: inout some Part, context: inout Context) {
    let others = reserves
    reserves = []
    guard drag.axis != axis else {
      for contender in others { dismiss(contender, in: &root, context: &context) }
      if !isActive { self = DragArbiter() }
      return
    }
    end(drag.cancelled, in: &root, context: &context)
    contenders = others
    owner = 0
    axis = drag.axis
    latest = drag
  }

  /// Cancels the drag for a part that it has never moved.
  private func dismiss(_ contender: Contender, in root: inout some Part, context: inout Context) {
    if let latest { send(latest.motionless.cancelled, to: contender, in: &root, context: &context) }
  }

  private mutating func readClaims(from snapshot: LayoutSnapshot) {
    let path = contenders.first { !$0.isLost }?.part.path ?? []
    claims = snapshot.nodes(along: path).map { snapshot.nodes[$0].claim }
  }

  /// A contender's present claim, in the window's axes and pixels.
  private func claim(of index: Int) -> DragClaim? {
    let part = contenders[index].part
    guard !contenders[index].isLost, part.path.count < claims.count else { return nil }
    return claims[part.path.count]?.seen(through: part.toLocal.affine)
  }

  /// The order in which the contenders take a movement: each `firstRoom` from the outermost part inward, and then each
  /// `room` from the innermost part outward, those of preferred parts first.
  private var turns: [(index: Int, isFirst: Bool)] {
    let byRoom = contenders.indices.filter { contenders[$0].isPreferred } + contenders.indices
    return contenders.indices.reversed().map { ($0, true) } + byRoom.map { ($0, false) }
  }

  /// Moves one contender by `distance`, which makes it the owner.
  private mutating func give(
    _ distance: Double, of drag: Drag, to index: Int, in root: inout some Part, context: inout Context
  ) {
    owner = index
    contenders[index].travel += distance
    // A part's room may depend on the parts inside it, so every claim on the way is renewed.
    let renewed = send(share(of: drag, for: index), to: contenders[index], in: &root, context: &context)
    claims = renewed + claims.dropFirst(renewed.count)
  }

  /// Divides the latest movement among the contenders. Any excess is taken back first, and the owner gets what remains.
  private mutating func shareOut(_ drag: Drag, in root: inout some Part, context: inout Context) {
    let total = drag.translation[axis ?? .vertical]
    var rest = total - shared
    shared = total
    func give(_ distance: Double, to index: Int) {
      rest -= distance
      self.give(distance, of: drag, to: index, in: &root, context: &context)
    }
    guard let first = owner else { return }
    guard rest != 0 else {
      give(0, to: first)
      return
    }
    if excess * rest < 0 {
      let back = rest.clamped(to: -abs(excess)...abs(excess))
      excess += back
      give(back, to: first)
    }
    for (index, isFirst) in turns where rest != 0 && excess == 0 {
      // A header around a list unfolds before the list is pulled past its top.
      if !isFirst, claim(of: index)?.canBePulled == true {
        for share in momentumShares(of: rest) { give(share.distance, to: share.index) }
      }
      guard let claim = claim(of: index) else { continue }
      let distance = rest.clamped(to: isFirst ? claim.firstRoom : claim.room)
      // Rounding can leave a part a trace of room, which must not take the drag back.
      if distance * rest > 0, abs(distance) > 1e-9 || distance == rest { give(distance, to: index) }
    }
    guard rest != 0, let owner else { return }
    excess += rest
    give(rest, to: owner)
  }

  private mutating func end(_ drag: Drag, in root: inout some Part, context: inout Context) {
    for contender in reserves { dismiss(contender, in: &root, context: &context) }
    for index in contenders.indices {
      var last = share(of: drag, for: index)
      // Only the part that is moving with the drag gets the velocity.
      if index != owner { last.velocity = .zero }
      send(last, to: contenders[index], in: &root, context: &context)
    }
    self = DragArbiter()
  }

  /// The drag as one contender sees it, with only that contender's share of the translation.
  private func share(of drag: Drag, for index: Int) -> Drag {
    guard isShared else { return index == owner ? drag : drag.motionless }
    var own = drag
    let axis = axis ?? .vertical
    own.location[axis] = drag.start[axis] + contenders[index].travel
    return own
  }

  @discardableResult
  private func send(_ drag: Drag, to contender: Contender, in root: inout some Part, context: inout Context)
    -> [DragClaim?]
  {
    guard !contender.isLost else { return [] }
    return root.send(.drag(drag.seen(through: contender.part.toLocal)), to: contender.part, in: &context)
  }
}

/// Passing a fling on. If it would reach another part, the parts see the drag go on after the release, slowing down as
/// a flung list does. The drag ends, with the velocity that is left, as soon as it moves the last part that it can reach.
extension DragArbiter {
  /// A fling passes on only if it would move another part by more than this many pixels.
  private static let leastPassedDistance: Double = 1

  mutating func carryMomentum(
    snapshot: LayoutSnapshot, isEnding: Bool, in root: inout some Part, context: inout Context
  ) {
    guard let distance = momentum?.advance(to: context.time), var drag = momentum?.drag else { return }
    context.environment.handStep = abs(distance)
    latest = drag
    readClaims(from: snapshot)
    for share in momentumShares(of: distance) {
      give(share.distance, of: drag, to: share.index, in: &root, context: &context)
    }
    guard isEnding || !isMomentumPassingOn else { return }
    drag.phase = .ended
    end(drag, in: &root, context: &context)
  }

  private var isMomentumPassingOn: Bool {
    guard let rest = momentum?.remainingDistance, let owner, claim(of: owner)?.momentumRoom(toward: rest) != nil else {
      return false
    }
    return momentumShares(of: rest).contains { $0.index != owner && abs($0.distance) > Self.leastPassedDistance }
  }

  /// How a fling's movement would be divided. It stops at the first part that has room but takes no momentum.
  private func momentumShares(of distance: Double) -> [(index: Int, distance: Double)] {
    var shares: [(index: Int, distance: Double)] = []
    var rest = distance
    for (index, isFirst) in turns {
      guard let claim = claim(of: index) else { continue }
      let taken = shares.filter { $0.index == index }.map(\.distance).reduce(0, +)
      let wanted = (taken + rest).clamped(to: isFirst ? claim.firstRoom : claim.room)
      guard (wanted - taken) * rest > 1e-12 else { continue }
      guard let room = claim.momentumRoom(toward: rest) else { break }
      let share = wanted.clamped(to: room) - taken
      guard share * rest > 1e-12 else { continue }
      shares.append((index, share))
      rest -= share
    }
    return shares
  }
}
