/// Dims or fades a page without blending its pixels: a translucent rectangle is mixed into the colours beneath it.
enum OverlayFolding {
  /// The scene with its overlays folded in, or `nil` if none can be folded. Overlays before index `start` are not
  /// tried.
  static func fold(_ items: [Item], from start: Int) -> [Item]? {
    var result: [Item]?
    var copied = 0
    items.forEachSibling(in: start..<items.count) { index in
      guard items[index].coverageMask == nil, items[index].box.area > CoverageMask.smallArea,
        case .color(let color) = items[index].role, color.alpha < 255
      else { return }
      var beneath = (result ?? []) + items[copied..<index]
      guard fold(color, over: items[index].box, into: &beneath) else { return }
      result = beneath
      copied = index + 1
    }
    return result.map { $0 + items[copied...] }
  }

  /// Folding is possible if the overlay exactly covers an opaque rectangle, and everything drawn on that rectangle.
  private static func fold(_ color: Pixel, over box: PixelRect, into items: inout [Item]) -> Bool {
    guard let backing = backing(of: box, in: items) else { return false }
    for other in items[backing...] where other.box.overlaps(box) {
      switch other.role {
      case .pattern, .picture: return false
      default: if !box.contains(other.box) { return false }
      }
    }
    for index in backing..<items.count where items[index].box.overlaps(box) {
      if case .color(let pixel) = items[index].role { items[index].role = .color(pixel.overlaid(by: color)) }
    }
    return true
  }

  /// The last opaque rectangle outside any group that has exactly this box.
  private static func backing(of box: PixelRect, in items: [Item]) -> Int? {
    var found: Int?
    items.forEachSibling(in: items.indices) { index in
      if items[index].box == box, items[index].coverageMask == nil, items.hiddenColumns(of: box, behind: index) == box {
        found = index
      }
    }
    return found
  }
}
