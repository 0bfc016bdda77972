/// A small collection of parts that animates insertions, removals and moves. Change ``items``, and give each item its
/// ``Spot`` in the listing.
///
///     var toasts = Animated<Toast>(entry: .slide(from: .bottom), exit: .fade)
///     …
///     for (id, report) in members.add(&toasts, place: { index, toast in Spot(…) }) { … }
///
/// An item that is leaving is still drawn, but takes no input. Its exit reverses if an item with its id comes back.
/// Every item exists as a part all the time, so use ``LazyItems`` for long collections.
public struct Animated<Item: Part & Identifiable> {
  fileprivate struct Entry: Identifiable {
    let id: Item.ID
    /// The part's index in `items`. It is meaningless once the part has been removed.
    var index: Int
    /// A part that has been removed from the items is kept here until it has left.
    var removed: Item?
    /// A new entry has no animator until the next layout.
    var animator: ItemAnimator?
    var isEnabled: Bool = true
    var letsPressesThrough: Bool = false
    /// During a drag, the item's origin and its transform to the collection's coordinates when the drag began.
    var hold: (origin: Point, toParent: Transform)?
    /// The velocity of a drag that has just ended, in px/s. The next layout consumes it.
    var thrown: Point?
    /// Whether a drag has brought the item in front of the others, and it has yet to be sent back.
    var isRaised: Bool = false

    var isRemoved: Bool { removed != nil }
  }

  /// The transitions and the spring that animate the items.
  public var choreography: Choreography
  /// The storage of `items`. A parameter's path drops the underscore, and so reads `cards.items.0.size`.
  fileprivate var _items: [Item]
  /// The items that the entries refer to, if the items have changed since.
  private var formerItems: [Item]? = []
  fileprivate var entries: [Entry] = []
  fileprivate var flaw: String?
  fileprivate var isLaidOut: Bool = false

  /// Creates a collection. Without `exit`, items leave by the `entry` transition in reverse.
  public init(_ items: [Item] = [], entry: Transition = .grow, exit: Transition? = nil) {
    choreography = Choreography(entry: entry, exit: exit ?? entry)
    _items = items
  }

  /// The parts, back to front, without those that are leaving. Of several with one id, only the first is shown.
  public var items: [Item] {
    get { _items }
    _modify {
      formerItems = formerItems ?? _items
      yield &_items
    }
  }

  /// An item's current frame, even during an animation or a drag. It is `nil` before the item's first layout.
  public func frame(of id: Item.ID) -> Rect? { entries[id: id]?.animator?.frame }

  /// Gives each item an entry. It runs once for all the changes between two listings.
  fileprivate mutating func matchEntriesToItems() {
    guard let formerItems = formerItems.take() else { return }
    let former = IdentifiedArray(entries)
    var present: Set<Item.ID> = []
    entries = []
    flaw = nil
    for (index, part) in _items.enumerated() {
      guard present.insert(part.id).inserted else {
        flaw = flaw ?? IdentifiedArray<Item>.flaw(about: part.id)
        continue
      }
      var entry = former.index(of: part.id).map { former.items[$0] } ?? Entry(id: part.id, index: index)
      entry.index = index
      entry.removed = nil
      entries.append(entry)
    }
    // A leaving item keeps its position in the drawing order.
    for (position, var entry) in former.items.enumerated() where entry.animator != nil && !present.contains(entry.id) {
      if !entry.isRemoved { entry.removed = formerItems[entry.index] }
      entries.insert(entry, at: min(position, entries.count))
    }
  }

  /// Aims each item at its spot, starts entries and exits, and drops the items that have finished leaving.
  fileprivate mutating func layOut(by place: (Int, Item) -> Spot, in context: Context) {
    var index = 0
    var entering = 0
    var leaving = 0
    for position in entries.indices {
      if !entries[position].isRemoved {
        let spot = place(index, _items[entries[position].index])
        index += 1
        if entries[position].animator == nil {
          entries[position].animator = ItemAnimator(spot.frame, placed: spot.placement)
          if isLaidOut { entries[position].animator?.enter(staggerIndex: entering, by: choreography, in: context) }
          entering += 1
        }
        entries[position].head(for: spot, by: choreography.spring, in: context)
      } else if entries[position].animator?.isLeaving == false {
        if let velocity = entries[position].thrown.take() {
          entries[position].animator?.coast(at: velocity, in: context)
        }
        entries[position].animator?.leave(staggerIndex: leaving, by: choreography, in: context)
        leaving += 1
      }
    }
    let finished = ItemAnimator.finishedExits(in: entries) { $0.isRemoved ? $0.animator : nil }
    if !finished.isEmpty { entries = entries.indices.filter { !finished.contains($0) }.map { entries[$0] } }
    isLaidOut = true
  }
}

extension Animated.Entry {
  /// Springs the item to `spot`. A dragged item keeps the origin that the drag gives it.
  fileprivate mutating func head(for spot: Spot, by spring: Spring, in context: Context) {
    guard var animator else { return }
    var frame = spot.frame.moved(by: spot.placement.offset)
    var placement = spot.placement
    placement.offset = .zero
    if hold == nil { animator.stay(by: spring, in: context) } else { frame.origin = animator.frame.origin }
    if let velocity = thrown.take() { animator.release(to: frame, velocity: velocity, by: spring, in: context) }
    if hold == nil, isRaised { animator.lower(during: spring, in: context) }
    if hold == nil { isRaised = false }
    animator.aim(at: frame, placed: placement, by: spring, in: context)
    self.animator = animator
    isEnabled = spot.isEnabled
    letsPressesThrough = spot.letsPressesThrough
  }

  /// Moves the item with one step of a drag, which is given in the item's own coordinates.
  fileprivate mutating func follow(_ step: CarryStep, by style: Choreography, in context: Context) {
    let drag = step.drag
    let axis = step.axis
    if hold == nil, !drag.isOver, !isRemoved, let animator {
      let placements = animator.placements(of: animator.frame, by: style, reducedMotion: context.reducedMotion)
      let toParent = placements.reduce(Transform()) { ResolvedPlacement(animator.frame, $1).toParent.then($0) }
      hold = (animator.frame.origin, toParent)
      self.animator?.pauseEntry()
    }
    guard let (origin, toParent) = hold else { return }
    func allowed(_ own: Point) -> Point {
      let way = toParent.carry(own)
      return Point(axis == .vertical ? 0 : way.x, axis == .horizontal ? 0 : way.y)
    }
    animator?.hold(at: origin + allowed(drag.translation))
    // A press alone changes nothing, unless it has caught the item before that was back in its place in the order.
    if step.raises, !isRaised, drag.axis != nil || animator?.rise.value != 0 {
      isRaised = true
      animator?.raise(in: context)
    }
    if drag.isOver {
      hold = nil
      thrown = allowed(drag.velocity)
    }
  }
}

/// One step of a drag with which an item asks its collection to move it.
struct CarryStep {
  let drag: Drag
  let axis: Drag.Axis?
  let raises: Bool
}

extension Context {
  /// Asks the enclosing ``Animated`` collection to move this part's item with a drag. Call it for each drag event.
  ///
  /// On release the item springs to its spot with the pointer's velocity, or flies on if it has been removed. While it
  /// moves, it comes in front of the other items. Pass `raising: false` to keep its place, as for a card in a wallet.
  public mutating func carry(_ drag: Drag, along axis: Drag.Axis? = nil, raising: Bool = true) {
    outbox.send(.carry(CarryStep(drag: drag, axis: axis, raises: raising)))
  }
}

extension Members {
  /// Adds the parts of an animated collection, and returns what they have just reported, each with its sender's id.
  ///
  /// `place` returns where the item at an index belongs. It is called only in the layout pass after each event, so
  /// nothing else in the listing may depend on its side effects.
  @discardableResult
  public mutating func add<Item>(_ collection: inout Animated<Item>, place: (_ index: Int, _ item: Item) -> Spot)
    -> [(id: Item.ID, report: Item.Report)]
  {
    collection.matchEntriesToItems()
    if pass == .layout { collection.layOut(by: place, in: context) }
    if let flaw = collection.flaw { draw { $0.noteFlaw(flaw) } }
    var reports: [(id: Item.ID, report: Item.Report)] = []
    group { members in
      for position in collection.entries.indices {
        var entry = collection.entries[position]
        let itemReports: [Item.Report]
        if var part = entry.removed {
          itemReports = members.add(&part, of: &entry, by: collection.choreography)
          entry.removed = part
        } else {
          itemReports = members.add(&collection._items[entry.index], of: &entry, by: collection.choreography)
        }
        reports += itemReports.map { (entry.id, $0) }
        collection.entries[position] = entry
      }
    }
    return reports
  }

  private mutating func add<Item>(_ part: inout Item, of entry: inout Animated<Item>.Entry, by style: Choreography)
    -> [Item.Report]
  {
    guard var animator = entry.animator else { return [] }
    let reports = add(
      &part, id: entry.id, on: &animator, by: style, isEnabled: entry.isEnabled,
      letsPressesThrough: entry.letsPressesThrough)
    entry.animator = animator
    let steps = takeMessages { if case .carry(let step) = $0 { step } else { nil } }
    for step in steps { entry.follow(step, by: style, in: context) }
    return reports
  }
}
