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
    /// Where a hand has taken it, and how the item's own directions lay then.
    var hold: (origin: Point, outward: Transform)?
    /// The velocity with which that has just let go.
    var thrown: Point?
    /// It lies in front from a press until it has landed.
    var isRaised: Bool = false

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
        var entry = former.index(of: part.id).map { former.items[$0] } ?? Entry(part: part)
        (entry.part, entry.isRemoved) = (part, false)
        return entry
      }
      // A leaving item stays as far from the back as it was.
      for (index, var entry) in former.items.enumerated() where entry.seat != nil && roster.index(of: entry.id) == nil {
        entry.isRemoved = true
        entries.insert(entry, at: min(index, entries.count))
      }
    }
  }

  /// Where an item is now, with or without a hand on it.
  public func frame(of id: Item.ID) -> Rect? { entries[id: id]?.seat?.frame }

  fileprivate mutating func layOut(by place: (Int, Item) -> Spot, in context: Context) {
    var (index, entering, leaving) = (0, 0, 0)
    for position in entries.indices {
      if !entries[position].isRemoved {
        let spot = place(index, entries[position].part)
        index += 1
        if entries[position].seat == nil {
          entries[position].seat = Seat(spot.frame, placed: spot.placement)
          if isLaidOut { entries[position].seat?.enter(turn: entering, by: choreography, in: context) }
          entering += 1
        }
        entries[position].head(for: spot, by: choreography.spring, in: context)
      } else if entries[position].seat?.isLeaving == false {
        if let velocity = entries[position].thrown.take() { entries[position].seat?.coast(at: velocity, in: context) }
        entries[position].seat?.leave(turn: leaving, by: choreography, in: context)
        leaving += 1
      }
    }
    entries.removeAll { $0.seat?.hasLeft == true }
    isLaidOut = true
  }
}

extension Animated.Entry {
  fileprivate mutating func head(for spot: Spot, by spring: Spring, in context: Context) {
    guard var seat else { return }
    var (frame, placement) = (spot.frame.moved(by: spot.placement.offset), spot.placement)
    placement.offset = .zero
    if hold == nil { seat.stay(by: spring, in: context) } else { frame.origin = seat.frame.origin }
    if let velocity = thrown.take() { seat.release(to: frame, velocity: velocity, by: spring, in: context) }
    isRaised = hold != nil || isRaised && seat.isTravelling
    if isRaised { placement.elevation += 1000 }
    seat.aim(at: frame, placed: placement, by: spring, in: context)
    self.seat = seat
    isEnabled = spot.isEnabled
  }

  fileprivate mutating func follow(_ drag: Drag, along axis: Drag.Axis?, by style: Choreography, in context: Context) {
    if hold == nil, !drag.isOver, !isRemoved, let seat {
      let placements = seat.placements(of: seat.frame, by: style, reducedMotion: context.reducedMotion)
      let outward = placements.reduce(Transform()) { Place(seat.frame, $1).outward.then($0) }
      hold = (seat.frame.origin, outward)
      self.seat?.pauseEntry()
    }
    guard let (origin, outward) = hold else { return }
    func allowed(_ own: Point) -> Point {
      let way = outward.carry(own)
      return Point(axis == .vertical ? 0 : way.x, axis == .horizontal ? 0 : way.y)
    }
    seat?.hold(at: origin + allowed(drag.translation))
    if drag.isOver { (hold, thrown) = (nil, allowed(drag.velocity)) }
  }
}

extension Context {
  /// Has the ``Animated`` collection around the part move the part's item with a drag. Call it for each step.
  ///
  /// At the end the item springs to its spot with the hand's velocity, or flies on if it has been removed.
  public mutating func carry(_ drag: Drag, along axis: Drag.Axis? = nil) {
    carried = (drag, axis)
  }
}

extension Members {
  /// Adds the parts of an animated collection, and returns what they have just reported, each with its sender's id.
  ///
  /// `place` says where the item at an index belongs. It is asked only in the layout after each event, so let nothing
  /// else in the listing depend on its having run.
  @discardableResult
  public mutating func add<Item>(_ collection: inout Animated<Item>, place: (_ index: Int, _ item: Item) -> Spot)
    -> [(id: Item.ID, report: Item.Report)]
  {
    if case .layOut = pass { collection.layOut(by: place, in: context) }
    if let flaw = collection.flaw { draw { $0.record(.flaw(flaw)) } }
    let style = collection.choreography
    var reports: [(id: Item.ID, report: Item.Report)] = []
    group { members in
      for index in collection.entries.indices {
        var entry = collection.entries[index]
        guard var seat = entry.seat else { continue }
        members.context.carried = nil
        let news = members.add(&entry.part, id: entry.id, on: &seat, by: style, isEnabled: entry.isEnabled)
        reports += news.map { (entry.id, $0) }
        entry.seat = seat
        if let (drag, axis) = members.context.carried.take() {
          entry.follow(drag, along: axis, by: style, in: members.context)
        }
        collection.entries[index] = entry
      }
    }
    return reports
  }
}
