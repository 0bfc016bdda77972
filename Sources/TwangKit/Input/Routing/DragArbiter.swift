/// Decides which part of a tree moves with a drag: by hit, then by axis, then step by step by room.
struct DragArbiter {
  private struct Contender {
    let part: PartAddress
    let claim: DragClaim?
    /// Its share of the drag along the axis.
    var travel: Double = 0
    /// Whether it has left the tree, or can no longer be told from its neighbours. It then hears nothing more.
    var isLost: Bool = false
  }

  /// The parts that have seen the drag begin and not end, the innermost first.
  private var contenders: [Contender] = []
  /// Those that claim the other axis, while that may still turn out to be the drag's.
  private var reserves: [Contender] = []
  private var owner: Int?
  private var axis: Drag.Axis?
  private var latest: Drag?
  /// How much of the drag has been shared out.
  private var shared: Double = 0
  /// What the owner was given beyond its room. It is the first to be taken back.
  private var excess: Double = 0
  /// The present claim of each part under the press, by its depth in the tree.
  private var claims: [DragClaim?] = []
  /// Whether a long press has given the drag to one part.
  private var isAwarded: Bool = false

  /// Starts a drag on the parts under it, the innermost first.
  mutating func begin(
    _ drag: Drag, on parts: [(PartAddress, DragClaim?)], in root: inout some Part, context: inout Context
  ) {
    latest = drag
    contenders = parts.compactMap { part, claim in
      let isElsewhere = claim?.startArea?.contains(part.toLocal.apply(to: drag.start)) == false
      return isElsewhere ? nil : Contender(part: part, claim: claim?.seen(through: part.toLocal))
    }
    // With no rival there is nothing to wait for, and the part follows from the first pixel.
    let claimants = contenders.indices.filter { contenders[$0].claim != nil }
    let isUnrivalled = claimants.count <= 1 || contenders[claimants[0]].claim?.axis == nil
    owner = isUnrivalled ? claimants.first ?? 0 : nil
    for contender in contenders { send(drag, to: contender, in: &root, context: &context) }
  }

  mutating func go(on drag: Drag, snapshot: LayoutSnapshot, in root: inout some Part, context: inout Context) {
    guard isActive else { return }
    latest = drag
    if axis == nil, drag.axis != nil { decide(drag, in: &root, context: &context) }
    if drag.isAxisFinal, !reserves.isEmpty { confirmAxis(of: drag, in: &root, context: &context) }
    if drag.isOver {
      end(drag, in: &root, context: &context)
    } else if isShared {
      let path = contenders.first { !$0.isLost }?.part.path ?? []
      claims = snapshot.nodes(along: path).map { snapshot.nodes[$0].claim }
      shareOut(drag, in: &root, context: &context)
    } else if let owner {
      send(drag, to: contenders[owner], in: &root, context: &context)
    }
  }

  /// Whether any part is following a drag.
  var isActive: Bool { !contenders.isEmpty || !reserves.isEmpty }

  /// Whether the press has become a drag that a part has claimed, or has been given by a long press.
  var isClaimed: Bool { isAwarded || axis != nil && contenders.contains { $0.claim != nil } }

  /// Takes the drag from all parts. They hear no more of it.
  mutating func cancel(in root: inout some Part, context: inout Context) {
    if let latest { end(latest.cancelled, in: &root, context: &context) }
  }

  /// Gives a drag that has not set out yet to one of the parts under it, wherever it may go.
  mutating func award(to part: PartAddress, in root: inout some Part, context: inout Context) {
    guard let latest else { return }
    for contender in contenders where contender.part.path != part.path {
      dismiss(contender, in: &root, context: &context)
    }
    // Its claim may have been for drags that start elsewhere.
    let hasHeardNothing = !contenders.contains { $0.part.path == part.path }
    contenders = [Contender(part: part, claim: .everything)]
    let opening = Drag(phase: .began, start: latest.start, location: latest.start)
    if hasHeardNothing { send(opening, to: contenders[0], in: &root, context: &context) }
    owner = 0
    isAwarded = true
  }

  /// Takes the drag from the parts that are lost. Those around them go on with it.
  mutating func drop(_ loss: TrackedPath.Loss, in root: inout some Part, context: inout Context) {
    guard let latest else { return }
    func cancel(_ part: PartAddress, by drag: Drag) {
      // Namesakes that never had the drag may get this too, and must not move by it.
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

  /// Cancels those that can never move with this drag.
  private mutating func decide(_ drag: Drag, in root: inout some Part, context: inout Context) {
    axis = drag.axis
    var kept = contenders.indices.filter { contenders[$0].claim?.axis == axis && !contenders[$0].isLost }
    let free = contenders.firstIndex { !$0.isLost && $0.claim != nil && $0.claim?.axis == nil }
    if let owner {
      kept = [owner]
    } else if let free, free < kept.first ?? .max {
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

  /// Cancels the reserves, or else gives them the drag if it has turned out to go their way.
  private mutating func confirmAxis(of drag: Drag, in root: inout some Part, context: inout Context) {
    let others = reserves
    reserves = []
    guard drag.axis != axis else {
      for contender in others { dismiss(contender, in: &root, context: &context) }
      if !isActive { self = DragArbiter() }
      return
    }
    end(drag.cancelled, in: &root, context: &context)
    (contenders, owner, axis, latest) = (others, 0, drag.axis, drag)
  }

  /// Cancels the drag for a part that it has never moved.
  private func dismiss(_ contender: Contender, in root: inout some Part, context: inout Context) {
    if let latest { send(latest.motionless.cancelled, to: contender, in: &root, context: &context) }
  }

  private mutating func shareOut(_ drag: Drag, in root: inout some Part, context: inout Context) {
    let total = axis == .horizontal ? drag.translation.x : drag.translation.y
    var rest = total - shared
    shared = total
    func give(_ distance: Double, to index: Int) {
      rest -= distance
      owner = index
      contenders[index].travel += distance
      // A part's room may depend on the parts inside it, so every claim on the way is renewed.
      let renewed = send(share(of: drag, for: index), to: contenders[index], in: &root, context: &context)
      claims = renewed + claims.dropFirst(renewed.count)
    }
    guard let first = owner else { return }
    guard rest != 0 else { return give(0, to: first) }
    if excess * rest < 0 {
      let back = rest.clamped(to: -abs(excess)...abs(excess))
      excess += back
      give(back, to: first)
    }
    let turns = contenders.indices.reversed().map { ($0, true) } + contenders.indices.map { ($0, false) }
    for (index, isEarly) in turns where rest != 0 && excess == 0 {
      let part = contenders[index].part
      guard !contenders[index].isLost, part.path.count < claims.count,
        let claim = claims[part.path.count]?.seen(through: part.toLocal)
      else { continue }
      let distance = rest.clamped(to: isEarly ? claim.firstRoom : claim.room)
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
      // The hand's speed belongs to the part that it is moving.
      if index != owner { last.velocity = .zero }
      send(last, to: contenders[index], in: &root, context: &context)
    }
    self = DragArbiter()
  }

  /// The drag as far as it has moved one of the contenders.
  private func share(of drag: Drag, for index: Int) -> Drag {
    guard isShared else { return index == owner ? drag : drag.motionless }
    var own = drag
    if axis == .horizontal {
      own.location.x = drag.start.x + contenders[index].travel
    } else {
      own.location.y = drag.start.y + contenders[index].travel
    }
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
