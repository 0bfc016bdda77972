/// Updating the layout after a change of the items or the size, and during a reordering drag.
extension LazyItems {
  /// The items and their frames before a layout. A newly realized part starts from its frame here.
  struct Past {
    let roster: IdentifiedArray<Item>
    let layout: ItemLayout
    /// How far the scroll offset has since grown to keep the reading position, in pixels.
    var shift: Double = 0
  }

  /// A position in the items that does not depend on the layout.
  struct ReadingPlace {
    let index: Int
    /// How much of the item lies above the top edge, as a fraction of its height.
    let hiddenShare: Double
    /// The scroller's target at the latest layout. Any other target means that the user has scrolled since.
    var offset: Double
  }

  /// Relates the items of `past` to the present ones.
  func anchoring(after past: Past) -> ScrollAnchoring {
    ScrollAnchoring(formerCount: past.layout.count) { [roster] in roster.index(of: past.roster.items[$0].id) }
  }

  /// The seconds between updates of the gap while the content scrolls under a dragged item.
  private static var gapInterval: Double { 1 / 60 }

  /// Applies changes of the items and of the size, and creates and discards parts as needed.
  public mutating func updateLayout(in context: inout Context) {
    if reorder != nil { scroller.stopDrifting() }
    var past = Past(roster: roster, layout: layout)
    let contentTop = scroller.contentTop
    let isChanged = isStale
    if isStale || readingPlace?.offset != scroller.motion.target { readingPlace = nil }
    remeasure(after: past, in: context)
    scroller.fit(content: layout.length, viewport: context.size.height, in: context)
    if layout.columns != past.layout.columns { reorder?.letGo() }
    let growth = arrangement.isGrid ? 0 : layout.width - past.layout.width
    shiftItems(by: contentTop - scroller.contentTop, widen: growth, after: &past)
    keepSelection(after: past, in: &context)
    shiftItems(by: measureRows(alsoNear: wanted.flatMap(roster.index), in: context), after: &past)
    readingPlace?.offset = scroller.motion.target
    followReorder(in: context)
    if let index = wanted.take().flatMap(roster.index) {
      if index == selected.index { selected.sight.noteReveal(in: context) }
      scroller.reveal(from: layout.frame(of: index).y, to: layout.frame(of: index).maxY, in: &context)
    }
    scroller.skipFarWay()
    shiftItems(by: measureRows(alsoNear: nil, in: context), after: &past)
    // A parent may make the collection taller without an event, but rarely taller than the window.
    let prefetchRange = scroller.prefetchRange(height: max(context.size.height, context.windowSize.height))
    nextLook.dueTime = prefetchRange.until
    if reorder != nil, !scroller.motion.isAtRest { nextLook.set(after: Self.gapInterval, in: context) }
    let margin = placeItem == nil ? 0 : context.size.height / 2
    let span = prefetchRange.span.lowerBound - margin...prefetchRange.span.upperBound + margin
    updateRealizedItems(in: span, after: past, isChanged: isChanged, context: context)
    isLaidOut = true
  }

  /// Moves the parts down the content as far as the scroll offset has grown, so that they stay still on the screen.
  private mutating func shiftItems(by distance: Double, widen growth: Double = 0, after past: inout Past) {
    guard distance != 0 || growth != 0 else { return }
    past.shift += distance
    for index in realizedItems.indices { realizedItems[index].animator.shift(by: Point(0, distance), widen: growth) }
  }

  /// Measures the items again if they, the text size or a width that matters have changed, and keeps the reading position.
  private mutating func remeasure(after past: Past, in context: Context) {
    let textScale = context.appearance.textScale
    let dependsOnWidth = arrangement.isGrid || arrangement.measure != nil
    let isReflowed = textScale != layout.lines.scale || dependsOnWidth && context.size.width != layout.width
    layout.width = context.size.width
    guard isStale || isReflowed else { return }
    let isChanged = isStale
    if isChanged { roster = IdentifiedArray(items, after: roster) }
    isStale = false
    layout = arrangement.layout(of: roster.items, width: context.size.width, textScale: textScale)
    // The gap under a dragged item opens again in the new layout. The gap under a dropped item has become its real
    // slot.
    var former = past.layout
    if reorder?.release == nil { former.move = nil }
    let top = -scroller.contentTop
    let visible = past.layout.indices(in: top...top + max(scroller.viewport, 0))
    guard isLaidOut else { return }
    guard isChanged else {
      keepReadingPlace(after: past.layout, in: context)
      return
    }
    let anchor = anchoring(after: past).anchor(visible: visible)
    if let anchor { measureRows(around: anchor.new, in: context) }
    scroller.keepPlace(afterMoveBy: anchor.map { layout.frame(of: $0.new).y - former.frame(of: $0.former).y } ?? 0)
  }

  /// Scrolls the item that was at the top edge back there, after the same items were laid out anew.
  private mutating func keepReadingPlace(after former: ItemLayout, in context: Context) {
    let top = (scroller.motion.isCoasting ? scroller.offset : scroller.motion.target) - scroller.inset.target
    if readingPlace == nil, top > 0, let index = former.indices(in: top...top + 1).first {
      let frame = former.frame(of: index)
      readingPlace = ReadingPlace(index: index, hiddenShare: (top - frame.y) / max(frame.height, 1), offset: 0)
    }
    guard let readingPlace else { return }
    measureRows(around: readingPlace.index, in: context)
    let frame = layout.frame(of: readingPlace.index)
    scroller.shift(by: frame.y + readingPlace.hiddenShare * max(frame.height, 1) - top)
  }

  /// Keeps the selection on its item. If a key has removed that item or moved it away, the next item is selected, so
  /// that the key can be repeated.
  private mutating func keepSelection(after past: Past, in context: inout Context) {
    defer { isKeyed = false }
    guard let id = selection else { return }
    selected.follow(roster.index)
    selected.dropIfMissing()
    let isGone = selection == nil
    guard isKeyed, wanted == nil, let index = past.roster.index(of: id) else { return }
    let next = index + 1 < past.layout.count ? roster.index(of: past.roster.items[index + 1].id) : nil
    let wasSentAway = next == index && isOvertaking(id, after: past)
    if isGone || wasSentAway { selectItem(at: min(index, layout.count - 1), in: &context) }
  }

  /// Keeps a lifted item under the pointer, opens a gap for it and scrolls near the edges. Drops it on release.
  private mutating func followReorder(in context: Context) {
    layout.move = nil
    reorder?.contentTop = scroller.contentTop
    reorder?.fit(to: context.visibleArea)
    guard let held = reorder else { return }
    guard let index = roster.index(of: held.id), let realized = realizedItems.firstIndex(where: { $0.id == held.id })
    else {
      reorder = nil
      return
    }
    let origin = held.origin(of: realizedItems[realized].animator.frame.size)
    realizedItems[realized].animator.hold(at: origin)
    if let velocity = held.release ?? (isReorderable ? nil : .zero) {
      realizedItems[realized].animator.release(
        to: layout.frame(of: index), velocity: velocity, by: choreography.spring, in: context)
      reorder = nil
      return
    }
    // Only the hand's own movement reorders, and not a resize or new data under a hand that is still.
    guard held.hasSetOut else { return }
    layout.move = ItemLayout.Move(from: index, to: layout.destination(of: index, heldAt: origin))
    scroller.drift(at: held.scrollingSpeed, in: context)
  }
}
