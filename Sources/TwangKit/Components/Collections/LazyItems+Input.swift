/// What the user does: selecting, choosing and reordering.
extension LazyItems {
  /// Offers an event to the items' parts first, and then uses it to select, choose, reorder or scroll.
  public mutating func handle(_ event: Event, in context: inout Context) {
    switch event {
    case .key(.escape) where reorder != nil:
      context.isHandled = true
      wanted = reorder?.id
      reorder?.letGo()
    case .tap where scroller.wasStoppedByPress: context.isHandled = true
    case .drag(let drag) where drag.phase == .began:
      showsRing = false
      let point = drag.start - Point(0, scroller.contentTop)
      pressed = realizedItems.last { !$0.animator.isLeaving && $0.animator.frame.contains(point) }?.id
      scroller.take(event, in: &context)
    default:
      isKeyed = event.isFromKeyboard
      if isKeyed { showsRing = true }
      isSelectionInSight = selectedFrame.map { selected.sight.isInSight($0, in: context) } ?? false
      forwardToMembers(event, in: &context)
      if isSelectable, !context.isHandled, reorder == nil { takeKey(event, in: &context) }
      scroller.take(event, in: &context)
    }
  }

  /// Acts on a report from an item's cell.
  mutating func answer(
    _ cellReport: Cell<Content>.Report, from realized: RealizedItem<Content>, in context: inout Context
  ) {
    let id = realized.id
    switch cellReport {
    case .content(let contentReport): report(.item(id, contentReport), in: &context)
    case .chosen: choose(id, in: &context)
    case .selected: selectItem(at: realized.cell.standing.index, in: &context)
    case .stepped(let step): move(id, by: step, in: &context)
    case .lifted(let grip):
      reorder = ReorderSession(
        id, at: realized.animator.frame.origin, grip: grip, contentTop: scroller.contentTop, isFree: arrangement.isGrid)
    case .carried(let drag):
      reorder?.follow(drag)
      if drag.phase == .ended, let move = layout.move { self.move(id, by: move.to - move.from, in: &context) }
    }
  }

  mutating func selectItem(at index: Int, in context: inout Context) {
    guard roster.items.indices.contains(index) else { return }
    select(roster.items[index].id)
    context.isHandled = true
    report(.selected(roster.items[index].id), in: &context)
  }

  /// Where the selected item belongs, in the collection's coordinates.
  private var selectedFrame: Rect? {
    selected.index.map { layout.frame(of: $0).moved(by: Point(0, scroller.contentTop)) }
  }

  private mutating func takeKey(_ event: Event, in context: inout Context) {
    switch event {
    case .key(.enter), .key("Delete"):
      guard let selection else { return }
      if !isSelectionInSight {
        context.isHandled = true
        wanted = selection
      } else if case .key(.enter) = event {
        choose(selection, in: &context)
      }
    case .key(let key):
      let index = selected.destination(
        for: key, count: layout.count, columns: layout.columns, lines: layout.lines, viewport: context.size.height)
      if let index { selectItem(at: index, in: &context) }
    case .chord(let chord) where chord.modifiers == .alt && isReorderable:
      guard let selection, let from = selected.index,
        let to = selected.neighbour(for: chord.key, count: layout.count, columns: layout.columns)
      else { return }
      context.isHandled = true
      wanted = selection
      if isSelectionInSight { move(selection, by: to - from, in: &context) }
    default: break
    }
  }

  private mutating func choose(_ id: Item.ID, in context: inout Context) {
    selected.set(id, at: roster.index(of: id))
    context.isHandled = true
    report(.chose(id), in: &context)
  }

  /// Asks the parent to move an item by `step` indices. The items themselves are not changed.
  private func move(_ id: Item.ID, by step: Int, in context: inout Context) {
    guard step != 0, let from = roster.index(of: id), roster.items.indices.contains(from + step) else { return }
    let next = from + step + (step > 0 ? 1 : 0)
    report(.moved(id, before: next < roster.items.count ? roster.items[next].id : nil), in: &context)
  }
}
