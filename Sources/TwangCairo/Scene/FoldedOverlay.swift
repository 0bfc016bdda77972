/// Dims or fades a page without blending its pixels: a translucent rectangle is mixed into the colours beneath it.
struct FoldedOverlay {
  private let color: Pixel
  private let box: Box
  private let backing: Int

  /// It exists if `item` is a large translucent rectangle that exactly covers an opaque one, and all that is on that.
  init?(_ item: Item, over items: [Item]) {
    guard item.stencil == nil, item.box.area > Stencil.smallArea, case .color(let color) = item.role, color.alpha < 255,
      let backing = Self.backing(of: item.box, in: items)
    else { return nil }
    for other in items[backing...] where other.box.overlaps(item.box) {
      switch other.role {
      case .pattern, .coloredText: return nil
      default: if !item.box.contains(other.box) { return nil }
      }
    }
    self.color = color
    box = item.box
    self.backing = backing
  }

  func fold(into items: inout [Item]) {
    for index in backing..<items.count where items[index].box.overlaps(box) {
      if case .color(let pixel) = items[index].role { items[index].role = .color(pixel.overlaid(by: color)) }
    }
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
