import TwangKit

/// A list or a grid under a bar.
struct Shelf<Item: ItemPart & Identifiable>: Part where Item.Item == Item {
  var bar: PageBar
  var content: LazyItems<Item>

  mutating func list(members: inout Members) {
    var area = members.bounds
    members.add(&bar, in: area.cut(.top, TopBar.height))
    members.add(&content, in: area)
  }
}
