import TwangKit

/// A picture of some commands, to be sampled. Its own renderer repaints only what changes in the picture.
final class Sprite {
  /// What cannot change in a sprite's life.
  struct Format: Equatable {
    let width: Int
    let height: Int
    /// Sprite pixels per pixel for which its text is laid out.
    let magnification: Double
    /// Whether its edges go on for ever.
    let isPadded: Bool
  }

  let format: Format
  private(set) var commands: DisplayList = []
  private let renderer: Renderer
  private let bitmap: Bitmap
  private var stale: BufferDamage
  /// For each row, the opaque pixels around its middle.
  private var opaqueRuns: [Range<Int>]
  private var texture: Texture?

  init(_ format: Format, resources: RenderResources) {
    self.format = format
    renderer = Renderer(forSpriteWith: resources, magnification: format.magnification)
    bitmap = Bitmap(width: format.width, height: format.height, format: .color, prefersHugePages: true)
    stale = BufferDamage(window: PixelRect(width: bitmap.width, height: bitmap.height))
    opaqueRuns = Array(repeating: 0..<0, count: bitmap.height)
  }

  var byteCount: Int { bitmap.byteCount + (texture?.bytesOfReductions ?? 0) + renderer.cachedBytes.sprites }

  /// Brings the picture up to date. The result is the same object as before if no pixel has changed.
  func texture(of commands: DisplayList, scale: Double) -> Texture {
    self.commands = commands
    renderer.take(commands, in: PixelRect(width: bitmap.width, height: bitmap.height), scale: scale)
    return texture.flatMap { renderer.damage.isEmpty ? $0 : nil } ?? repaint()
  }

  private func repaint() -> Texture {
    stale.add(renderer.damage, scroll: renderer.scroll)
    renderer.paint(&stale, in: bitmap)
    var changed = PixelRect.empty
    renderer.damage.forEachBox { changed = changed.union($0) }
    for y in changed.top..<changed.bottom where !staysOpaque(changed.left..<changed.right, inRow: y) {
      opaqueRuns[y] = opaqueRun(inRow: y)
    }
    let new = Texture(bitmap, isPadded: format.isPadded, opaque: opaqueInterior())
    // After a large change, it is cheaper to compute just the reductions that are asked for again.
    if let texture, changed.area < new.box.area / 4 { new.inheritReductions(of: texture, changed: changed) }
    texture = new
    return new
  }

  /// Whether `columns` lay within the row's opaque run, and are still opaque.
  private func staysOpaque(_ columns: Range<Int>, inRow y: Int) -> Bool {
    guard columns.clamped(to: opaqueRuns[y]) == columns else { return false }
    let row = bitmap.row(y)
    return columns.reduce(UInt32.max) { $0 & row[$1] } >= 0xFF00_0000
  }

  private func opaqueRun(inRow y: Int) -> Range<Int> {
    let row = bitmap.row(y)
    var left = bitmap.width / 2
    var right = bitmap.width / 2
    while left > 0, row[left - 1] >= 0xFF00_0000 { left -= 1 }
    while right < bitmap.width, row[right] >= 0xFF00_0000 { right += 1 }
    return left..<right
  }

  /// Grows a box from the middle row, always toward the wider neighbour, and keeps the largest on the way.
  private func opaqueInterior() -> PixelRect {
    var box = PixelRect(left: 0, top: bitmap.height / 2, right: bitmap.width, bottom: bitmap.height / 2)
    var largest = PixelRect.empty
    while case let columns = box.left..<box.right, !columns.isEmpty {
      let above = box.top > 0 ? opaqueRuns[box.top - 1].clamped(to: columns) : 0..<0
      let below = box.bottom < bitmap.height ? opaqueRuns[box.bottom].clamped(to: columns) : 0..<0
      if above.count > below.count { box.top -= 1 } else { box.bottom += 1 }
      let kept = above.count > below.count ? above : below
      box.left = kept.lowerBound
      box.right = kept.upperBound
      if box.area > largest.area { largest = box }
    }
    return largest
  }
}
