/// An array with a fast lookup by id. Of several items with the same id, only the first is kept.
struct IdentifiedArray<Item: Identifiable> {
  private(set) var items: [Item] = []
  /// The diagnostic for an author who has given two items the same id.
  private(set) var flaw: String?
  private var places: [Item.ID: Int] = [:]

  init() {}

  init(_ given: [Item], after former: IdentifiedArray = IdentifiedArray()) {
    items = given
    if given.count == former.items.count, given.indices.allSatisfy({ given[$0].id == former.items[$0].id }) {
      places = former.places
      return
    }
    places.reserveCapacity(given.count)
    for index in given.indices { places[given[index].id] = index }
    if places.count < given.count { removeDuplicates() }
  }

  static func flaw(about id: Item.ID) -> String {
    "two items have the id \(String(describing: id).prefix(bytes: 200)); only the first is shown"
  }

  func index(of id: Item.ID) -> Int? { places[id] }

  private mutating func removeDuplicates() {
    let given = items
    items = []
    places.removeAll(keepingCapacity: true)
    for item in given {
      if places[item.id] == nil {
        places[item.id] = items.count
        items.append(item)
      } else if flaw == nil {
        flaw = Self.flaw(about: item.id)
      }
    }
  }
}
