/// Which parts exist, and where each is heading.
extension LazyItems {
  /// So many parts that move by themselves live on out of view. A spinner in each row must not keep them all.
  private static var mostLingering: Int { 32 }

  /// `span` is all of the content that can be seen before the next layout.
  mutating func updateResidents(in span: ClosedRange<Double>, after past: Past, isChanged: Bool, context: Context) {
    if isChanged { takeNewItems(after: past, in: context) }
    let needed = layout.indices(in: span)
    admit(Array(needed) + [selection.flatMap(roster.index)].compactMap { $0 }, near: span, after: past, in: context)
    var lingering = 0
    var kept: [Resident<Content>] = []
    for var resident in residents {
      guard !resident.seat.isLeaving else {
        resident.cell.standing.isCarried = false
        if !resident.seat.hasLeft { kept.append(resident) }
        continue
      }
      let isInSight = guide(&resident, within: span, in: context)
      if isInSight || needed.contains(resident.cell.standing.index) || isInUse(resident) {
        kept.append(resident)
      } else if resident.summary?.isAtRest == false, lingering < Self.mostLingering {
        lingering += 1
        kept.append(resident)
      }
    }
    let ranks = kept.map { $0.seat.isLeaving ? -1 : $0.cell.standing.index }
    residents = kept.indices.sorted { ranks[$0] < ranks[$1] }.map { kept[$0] }
    stills = Array(repeating: nil, count: residents.count)
  }

  /// Gives the parts their items, and sends away those whose items have gone.
  private mutating func takeNewItems(after past: Past, in context: Context) {
    var turn = 0
    for position in residents.indices {
      let id = residents[position].id
      if let index = roster.index(of: id) {
        residents[position].cell.content.item = roster.items[index]
        residents[position].cell.standing.index = index
        if isOvertaking(id, after: past) { residents[position].cell.isOvertaking = true }
        residents[position].seat.stay(by: choreography.spring, in: context)
      } else if !residents[position].seat.isLeaving {
        residents[position].seat.leave(turn: turn, by: choreography, in: context)
        turn += 1
      }
    }
  }

  /// Makes the parts that are missing. That of a new item comes in, and any other starts where it lay before.
  private mutating func admit(_ indices: [Int], near span: ClosedRange<Double>, after past: Past, in context: Context) {
    var present = Set(residents.compactMap { $0.seat.isLeaving ? nil : $0.cell.standing.index })
    var turn = 0
    for index in indices where present.insert(index).inserted {
      let item = roster.items[index]
      var cell = Cell(makePart(item))
      cell.standing.index = index
      cell.isOvertaking = isOvertaking(item.id, after: past)
      let target = layout.frame(of: index)
      var start = target
      let formerIndex = past.roster.index(of: item.id)
      if let formerIndex {
        start = past.layout.frame(of: formerIndex).moved(by: Point(0, past.shift))
        if !arrangement.isGrid { start.width = target.width }
        // From far away it would only flash by.
        let reach = span.upperBound - span.lowerBound + max(start.height, target.height)
        start.y = start.y.clamped(to: target.y - reach...target.y + reach)
      }
      var seat = Seat(start, placed: Placement())
      if isLaidOut, formerIndex == nil {
        seat.enter(turn: turn, by: choreography, in: context)
        turn += 1
      }
      residents.append(Resident(id: item.id, cell: cell, seat: seat))
    }
  }

  /// Tells a part how it stands and where to go, and says whether it is in `span` or has yet to pass through that.
  private func guide(_ resident: inout Resident<Content>, within span: ClosedRange<Double>, in context: Context) -> Bool
  {
    let index = resident.cell.standing.index
    let isCarried = resident.id == carry?.id
    resident.cell.standing = Cell.Standing(
      index: index, isSelected: resident.id == selection, isCarried: isCarried, isInGrid: arrangement.isGrid,
      showsRing: showsRing, isSelectable: isSelectable, isReorderable: isReorderable, selectionColor: selectionColor)
    var target = layout.frame(of: index)
    let now = resident.seat.frame
    let isAway = max(now.maxY, target.maxY) <= span.lowerBound || min(now.y, target.y) >= span.upperBound
    if isCarried {
      target.origin = now.origin
    } else if isAway, !resident.seat.isCrossing {
      resident.seat.hold(at: target.origin)
    } else {
      // On its way to a far place it leaves the view at a speed that the eye can follow.
      let margin = target.height + context.size.height / 8
      target.y = target.y.clamped(to: span.lowerBound - margin...span.upperBound + margin)
    }
    let isRaised = isCarried || resident.cell.lift.value > 0
    let elevation = isRaised ? 3.0 : resident.cell.isOvertaking ? resident.cell.standing.isSelected ? 2 : 1 : 0
    // What it draws may already have its new height.
    let isGrowing = !isRaised && abs(now.height - target.height) > 1e-6
    let placement = Placement(clip: isGrowing ? .frame : nil, elevation: elevation, isPixelAligned: true)
    resident.seat.aim(at: target, placed: placement, by: choreography.spring, in: context)
    if !resident.seat.isTravelling { resident.cell.isOvertaking = false }
    return !isAway || resident.seat.isCrossing
  }

  private func isInUse(_ resident: Resident<Content>) -> Bool {
    [selection, pressed, carry?.id].contains(resident.id) || resident.summary?.holdsFocus == true
  }

  func isOvertaking(_ id: Item.ID, after past: Past) -> Bool {
    guard let index = past.roster.index(of: id) else { return false }
    return !past.layout.hasKeptNeighbour(index) { roster.index(of: past.roster.items[$0].id) }
  }
}
