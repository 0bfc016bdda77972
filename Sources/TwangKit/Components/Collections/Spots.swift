/// The spots of an ``Animated`` collection's items at one moment.
struct Spots<Item: Part & Identifiable> {
  /// The spot of each entry that is not leaving, with the entry's position. A carrier comes before its riders.
  private(set) var all: [(position: Int, spot: Spot)] = []
  /// The position and the spot of each rider's carrier, by the rider's position.
  private var carriers: [Int: (position: Int, spot: Spot)] = [:]

  init(of entries: [AnimatedEntry<Item>], items: [Item], by place: (Int, Item) -> Spot) {
    all.reserveCapacity(entries.count)
    for position in entries.indices where !entries[position].isRemoved {
      all.append((position, place(all.count, items[entries[position].index])))
    }
    if all.contains(where: { $0.spot.carrier != nil }) { findCarriers(in: entries) }
  }

  var hasRiders: Bool { !carriers.isEmpty }

  /// The present state of the item on which the entry at `position` rides, if any.
  func carrier(of position: Int, in entries: [AnimatedEntry<Item>]) -> AnimatedEntry<Item>.Carrier? {
    guard let (position, spot) = carriers[position], let origin = entries[position].animator?.frame.origin else {
      return nil
    }
    return .init(
      id: entries[position].id, origin: origin, displacement: origin - spot.frame.usable.origin,
      isRaised: entries[position].isRaised)
  }

  /// Sorts carriers before their riders. An item whose carrier is missing, or would close a circle, rides on nothing.
  private mutating func findCarriers(in entries: [AnimatedEntry<Item>]) {
    let byID = Dictionary(all.map { (entries[$0.position].id, $0) }) { first, _ in first }
    var sorted: [(position: Int, spot: Spot)] = []
    var visited: Set<Int> = []
    for item in all where visited.insert(item.position).inserted {
      var chain = [item]
      while let rider = chain.last, let carrier = (rider.spot.carrier as? Item.ID).flatMap({ byID[$0] }) {
        let isNew = visited.insert(carrier.position).inserted
        if isNew || !chain.contains(where: { $0.position == carrier.position }) { carriers[rider.position] = carrier }
        guard isNew else { break }
        chain.append(carrier)
      }
      sorted += chain.reversed()
    }
    all = sorted
  }
}
