/// Dims or fades a page without blending its pixels: a translucent rectangle is mixed into the colours beneath it.
enum Veil {
  static func isVeil(_ item: Item) -> Bool {
    guard case .color(let pixel) = item.role else { return false }
    return pixel.alpha < 255 && item.stencil == nil && item.box.area > Stencil.smallArea
  }

  /// Folds `item` into the items before it, if it is a rectangle that exactly covers an opaque one and all on that.
  static func fold(_ item: Item, into items: inout [Item]) -> Bool {
    guard case .color(let veil) = item.role,
      let backing = backing(of: item.box, in: items)
    else { return false }
    for other in items[backing...] where other.box.overlaps(item.box) {
      switch other.role {
      case .pattern, .picture: return false
      default: if !item.box.contains(other.box) { return false }
      }
    }
    for index in backing..<items.count where items[index].box.overlaps(item.box) {
      if case .color(let pixel) = items[index].role { items[index].role = .color(pixel.veiled(by: veil)) }
    }
    return true
  }

  /// The last opaque rectangle outside any group that has exactly this box.
  private static func backing(of box: Box, in items: [Item]) -> Int? {
    var found: Int?
    var index = 0
    while index < items.count {
      let item = items[index]
      if item.box == box, item.stencil == nil, case .color(let pixel) = item.role, pixel.alpha == 255 { found = index }
      index += 1 + item.members
    }
    return found
  }
}
