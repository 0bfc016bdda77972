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
  typealias Entry = AnimatedEntry<Item>

  /// The transitions and the spring that animate the items.
  public var choreography: Choreography
  /// The storage of `items`. A parameter's path drops the underscore, and so reads `cards.items.0.size`.
  fileprivate var _items: [Item]
  /// The items that the entries refer to, if the items have changed since.
  private var formerItems: [Item]? = []
  fileprivate var entries: [Entry] = []
  fileprivate var flaw: String?
  /// The circumstances of the latest layout.
  private var moment: ContextSnapshot?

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
    let spots = Spots(of: entries, items: _items, by: place)
    var entering = 0
    for (position, spot) in spots.all where entries[position].animator == nil {
      entries[position].animator = ItemAnimator(spot.frame, placed: spot.placement)
      if moment != nil { entries[position].animator?.enter(staggerIndex: entering, by: choreography, in: context) }
      entering += 1
    }
    let velocities = entries.contains { $0.carrier != nil } || spots.hasRiders ? velocitiesByID : [:]
    for (position, spot) in spots.all {
      let carrier = spots.carrier(of: position, in: entries)
      entries[position].ride(on: carrier, velocities: velocities)
      entries[position].head(for: spot, on: carrier, by: choreography.spring, in: context)
    }
    var leaving = 0
    for position in entries.indices where entries[position].isRemoved && entries[position].animator?.isLeaving == false
    {
      if let velocity = entries[position].thrown.take() { entries[position].animator?.coast(at: velocity, in: context) }
      entries[position].animator?.leave(staggerIndex: leaving, by: choreography, in: context)
      leaving += 1
    }
    let finished = ItemAnimator.finishedExits(in: entries) { $0.isRemoved ? $0.animator : nil }
    if !finished.isEmpty { entries = entries.indices.filter { !finished.contains($0) }.map { entries[$0] } }
    moment = context.moment
  }

  /// Moves each item with its spot, between two events.
  fileprivate mutating func followSpots(by place: (Int, Item) -> Spot, in context: Context) {
    // A new window size or appearance is an event, whose layout is about to spring the items.
    guard let moment, moment.windowSize == context.windowSize, moment.appearance == context.appearance else { return }
    let spots = Spots(of: entries, items: _items, by: place)
    for (position, spot) in spots.all {
      entries[position].animator?.advance(to: context.time)
      let carrier = spots.carrier(of: position, in: entries)
      entries[position].follow(spot, on: carrier)
    }
  }

  /// Each item's velocity, including that of the items on which it rides.
  private var velocitiesByID: [Item.ID: Point] {
    let byID = Dictionary(entries.map { ($0.id, $0) }) { first, _ in first }
    return byID.mapValues { entry in
      let chain = sequence(first: entry) { $0.carrier.flatMap { byID[$0.id] } }.prefix(byID.count)
      return chain.reduce(.zero) { $0 + ($1.thrown ?? $1.animator?.velocity ?? .zero) }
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
  /// `place` returns where the item at an index belongs. A spot may depend on a motion, a scroller or a drag, and the
  /// item then follows it exactly. If an event makes the spot jump, the item springs there.
  @discardableResult
  public mutating func add<Item>(_ collection: inout Animated<Item>, place: (_ index: Int, _ item: Item) -> Spot)
    -> [(id: Item.ID, report: Item.Report)]
  {
    collection.matchEntriesToItems()
    switch pass {
    case .layout: collection.layOut(by: place, in: context)
    case .advance, .draw: collection.followSpots(by: place, in: context)
    case .dispatch: break
    }
    if !collection.entries.isEmpty { activity.hasSpots = true }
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
    for step in steps { entry.carry(step, by: style, in: context) }
    return reports
  }
}
