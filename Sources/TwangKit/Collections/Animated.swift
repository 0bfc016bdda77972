/// Where an item of an ``Animated`` collection belongs.
public struct Spot: Sendable {
  let frame: Rect
  let placement: Placement
  let isEnabled: Bool

  /// Creates a spot. The item springs to the frame and to the placement's offset, scale, turn and opacity.
  public init(_ frame: Rect, placed placement: Placement = Placement(), isEnabled: Bool = true) {
    self.frame = frame
    self.placement = placement
    self.isEnabled = isEnabled
  }
}

/// Parts that come, go and move by themselves. Change ``items``, and say in the listing where each belongs.
///
///     var toasts = Animated<Toast>(entry: .slide(from: .bottom), exit: .fade)
///     …
///     for (id, report) in members.add(&toasts, place: { index, toast in Spot(…) }) { … }
///
/// An item that is leaving is still drawn, but takes no input. It turns round if an item with its id comes back. All
/// the items exist, so put many in ``LazyItems``.
public struct Animated<Item: Part & Identifiable> {
  fileprivate struct Entry: Identifiable {
    var part: Item
    /// It has none until the next layout.
    var seat: Seat?
    var isRemoved: Bool = false
    var isEnabled: Bool = true

    var id: Item.ID { part.id }
  }

  /// How the items come, go and move.
  public var choreography: Choreography
  fileprivate var entries: [Entry] = []
  fileprivate var flaw: String?
  fileprivate var isLaidOut: Bool = false

  /// Creates a collection. Without `exit`, items go the way that they came.
  public init(_ items: [Item] = [], entry: Transition = .grow, exit: Transition? = nil) {
    choreography = Choreography(entry: entry, exit: exit ?? entry)
    self.items = items
  }

  /// The parts, back to front, without those that are leaving. Of several with one id, only the first is kept.
  public var items: [Item] {
    get { entries.filter { !$0.isRemoved }.map(\.part) }
    set {
      let roster = Roster(newValue)
      let former = Roster(entries)
      flaw = roster.flaw ?? flaw
      entries = roster.items.map { part in
        Entry(part: part, seat: former.index(of: part.id).flatMap { former.items[$0].seat })
      }
      // A leaving item stays as far from the back as it was.
      for (index, var entry) in former.items.enumerated() where entry.seat != nil && roster.index(of: entry.id) == nil {
        entry.isRemoved = true
        entries.insert(entry, at: min(index, entries.count))
      }
    }
  }

  fileprivate mutating func layOut(by place: (Int, Item) -> Spot, in context: Context) {
    var (index, entering, leaving) = (0, 0, 0)
    for position in entries.indices {
      guard !entries[position].isRemoved else {
        guard entries[position].seat?.isLeaving == false else { continue }
        entries[position].seat?.leave(turn: leaving, by: choreography, in: context)
        leaving += 1
        continue
      }
      let spot = place(index, entries[position].part)
      index += 1
      var seat = entries[position].seat ?? Seat(spot.frame, placed: spot.placement)
      if isLaidOut, entries[position].seat == nil {
        seat.enter(turn: entering, by: choreography, in: context)
        entering += 1
      }
      seat.stay(by: choreography.spring, in: context)
      seat.aim(at: spot.frame, placed: spot.placement, by: choreography.spring, in: context)
      entries[position].seat = seat
      entries[position].isEnabled = spot.isEnabled
    }
    entries.removeAll { $0.seat?.hasLeft == true }
    isLaidOut = true
  }
}

extension Members {
  /// Adds the parts of an animated collection, and returns what they have just reported.
  ///
  /// - Parameters:
  ///   - collection: The collection.
  ///   - offset: How far an item has moved itself from its place, as under a hand. A press finds it there.
  ///   - place: Where the item at an index belongs. It is asked after every event.
  /// - Returns: Each report with its sender's id.
  @discardableResult
  public mutating func add<Item>(
    _ collection: inout Animated<Item>, offset: (Item) -> Point = { _ in .zero },
    place: (_ index: Int, _ item: Item) -> Spot
  ) -> [(id: Item.ID, report: Item.Report)] {
    if case .layOut = pass { collection.layOut(by: place, in: context) }
    if let flaw = collection.flaw { draw { $0.record(.flaw(flaw)) } }
    let style = collection.choreography
    var reports: [(id: Item.ID, report: Item.Report)] = []
    group { members in
      for index in collection.entries.indices {
        let entry = collection.entries[index]
        guard var seat = entry.seat else { continue }
        reports += members.add(
          &collection.entries[index].part, id: entry.id, on: &seat, by: style, movedBy: offset(entry.part),
          isEnabled: entry.isEnabled
        ).map { (entry.id, $0) }
        collection.entries[index].seat = seat
      }
    }
    return reports
  }
}
