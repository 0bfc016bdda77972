/// Creating and discarding the items' parts, and aiming each at its frame.
extension LazyItems {
  /// The most parts that are kept out of view because they are animating. Without a limit, a spinner in each row would
  /// keep every row alive.
  private static var mostLingering: Int { 32 }

  /// Creates the parts that are needed and discards the rest. `span` is the range of y in the content that can become
  /// visible before the next layout.
  mutating func updateRealizedItems(in span: ClosedRange<Double>, after past: Past, isChanged: Bool, context: Context) {
    if isChanged { takeNewItems(after: past, in: context) }
    let needed = layout.indices(in: span)
    admit(Array(needed) + [selected.index].compactMap { $0 }, near: span, after: past, in: context)
    var lingering = 0
    var kept: [RealizedItem<Content>] = []
    let finished = ItemAnimator.finishedExits(in: realizedItems) { $0.animator.isLeaving ? $0.animator : nil }
    for (position, var realized) in realizedItems.enumerated() {
      guard !realized.animator.isLeaving else {
        realized.cell.standing.isCarried = false
        if !finished.contains(position) { kept.append(realized) }
        continue
      }
      let isInSight = guide(&realized, within: span, in: context)
      if isInSight || needed.contains(realized.cell.standing.index) || isInUse(realized) {
        kept.append(realized)
      } else if realized.summary?.isAtRest == false, lingering < Self.mostLingering {
        lingering += 1
        kept.append(realized)
      }
    }
    let ranks = kept.map { $0.animator.isLeaving ? -1 : $0.cell.standing.index }
    realizedItems = kept.indices.sorted { ranks[$0] < ranks[$1] }.map { kept[$0] }
    stills = Array(repeating: nil, count: realizedItems.count)
  }

  /// Gives each part its updated item, and starts the exit of parts whose items were removed.
  private mutating func takeNewItems(after past: Past, in context: Context) {
    var staggerIndex = 0
    for position in realizedItems.indices {
      let id = realizedItems[position].id
      if let index = roster.index(of: id) {
        realizedItems[position].cell.content.item = roster.items[index]
        realizedItems[position].cell.standing.index = index
        if isOvertaking(id, after: past) { realizedItems[position].cell.isOvertaking = true }
        realizedItems[position].animator.stay(by: choreography.spring, in: context)
      } else if !realizedItems[position].animator.isLeaving {
        realizedItems[position].animator.leave(staggerIndex: staggerIndex, by: choreography, in: context)
        staggerIndex += 1
      }
    }
  }

  /// Creates the missing parts. A new item plays its entry transition. Any other starts from its previous frame.
  private mutating func admit(_ indices: [Int], near span: ClosedRange<Double>, after past: Past, in context: Context) {
    var present = Set(realizedItems.compactMap { $0.animator.isLeaving ? nil : $0.cell.standing.index })
    var staggerIndex = 0
    for index in indices where present.insert(index).inserted {
      let item = roster.items[index]
      var cell = Cell(makePart(item))
      cell.standing.index = index
      cell.isOvertaking = isOvertaking(item.id, after: past)
      let target = layout.frame(of: index)
      var start = target
      let formerIndex = past.roster.index(of: item.id)
      // A row whose height was only estimated had no real frame to start from.
      if let formerIndex, arrangement.measure == nil || past.layout.lines.measuredHeight(of: formerIndex) != nil {
        start = past.layout.frame(of: formerIndex).moved(by: Point(0, past.shift))
        if !arrangement.isGrid { start.width = target.width }
        // Limit the distance, as an item that started far away would only flash by.
        let reach = span.upperBound - span.lowerBound + max(start.height, target.height)
        start.y = start.y.clamped(to: target.y - reach...target.y + reach)
      }
      var animator = ItemAnimator(start, placed: Placement())
      if isLaidOut, formerIndex == nil {
        animator.enter(staggerIndex: staggerIndex, by: choreography, in: context)
        staggerIndex += 1
      }
      realizedItems.append(RealizedItem(id: item.id, cell: cell, animator: animator))
    }
  }

  /// Updates a cell's state and aims it at its frame. Returns whether it is in `span` or has yet to pass through it.
  private func guide(_ realized: inout RealizedItem<Content>, within span: ClosedRange<Double>, in context: Context)
    -> Bool
  {
    let index = realized.cell.standing.index
    let isCarried = realized.id == reorder?.id
    realized.cell.standing = Cell.Standing(
      index: index, isSelected: realized.id == selection, isCarried: isCarried, isInGrid: arrangement.isGrid,
      showsRing: showsRing, isSelectable: isSelectable, isReorderable: isReorderable, selectionColor: selectionColor)
    var target = layout.frame(of: index)
    let now = realized.animator.frame
    // An item that a burst of insertions pushes out before it has appeared need not travel through the view.
    let course = realized.animator.isYetToAppear ? target : now.union(target)
    let isAway = course.maxY <= span.lowerBound || course.y >= span.upperBound
    if isCarried {
      target.origin = now.origin
    } else if isAway, !realized.animator.isCrossing {
      realized.animator.hold(at: target.origin)
    } else {
      // Clamp a distant target, so that the item leaves the view at a speed that the eye can follow.
      let margin = target.height + context.size.height / 8
      target.y = target.y.clamped(to: span.lowerBound - margin...span.upperBound + margin)
    }
    let isRaised = isCarried || realized.cell.lift.value > 0
    var elevation = 0.0
    if isRaised {
      elevation = 3
    } else if realized.cell.isOvertaking {
      elevation = realized.cell.standing.isSelected ? 2 : 1
    }
    // Clip while the height animates, because the part may already draw at its new height.
    let isGrowing = !isRaised && abs(now.height - target.height) > 1e-6
    let placement = Placement(clip: isGrowing ? .frame : nil, elevation: elevation, isPixelAligned: true)
    realized.animator.aim(at: target, placed: placement, by: choreography.spring, in: context)
    if !realized.animator.isTravelling { realized.cell.isOvertaking = false }
    return !isAway || realized.animator.isCrossing
  }

  /// Whether an item is selected, pressed, dragged or focused, so that its part must be kept even out of view.
  private func isInUse(_ realized: RealizedItem<Content>) -> Bool {
    [selection, pressed, reorder?.id].contains(realized.id) || realized.summary?.holdsFocus == true
  }

  /// Whether the latest change took the item away from both of its neighbours, so that it passes other items.
  func isOvertaking(_ id: Item.ID, after past: Past) -> Bool {
    guard let index = past.roster.index(of: id) else { return false }
    return !anchoring(after: past).hasKeptNeighbour(index)
  }
}
