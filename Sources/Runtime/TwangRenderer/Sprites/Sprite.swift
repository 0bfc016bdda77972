import TwangKit

/// The upright picture of content that rotates or scales. Its own renderer repaints only what changes in the picture.
final class Sprite {
  private let renderer: Renderer
  private let magnification: Double
  private let bitmap: Bitmap
  private var stale: BufferDamage
  private var commands: DisplayList = []
  /// For each row, the opaque pixels around its middle.
  private var opaqueRuns: [Range<Int>]
  private var texture: Texture?
  private var reduced: (across: Int, down: Int, texture: Texture)?

  init(for plan: SpritePlan, resources: RenderResources) {
    magnification = plan.magnification
    renderer = Renderer(forSpriteWith: resources, magnification: magnification)
    bitmap = Bitmap(width: plan.box.width, height: plan.box.height)
    stale = BufferDamage(window: PixelRect(width: bitmap.width, height: bitmap.height))
    opaqueRuns = Array(repeating: 0..<0, count: bitmap.height)
  }

  var byteCount: Int { bitmap.byteCount + (reduced?.texture.bitmap.byteCount ?? 0) }

  func fits(_ plan: SpritePlan) -> Bool {
    (plan.box.width, plan.box.height, plan.magnification) == (bitmap.width, bitmap.height, magnification)
  }

  func shows(_ plan: SpritePlan) -> Bool { fits(plan) && plan.commands == commands }

  /// Brings the picture up to date, and returns a pattern that maps it to device pixels.
  func pattern(for plan: SpritePlan) -> Pattern? {
    commands = plan.commands
    renderer.take(commands, in: PixelRect(width: bitmap.width, height: bitmap.height), scale: plan.scale)
    let whole = texture.flatMap { renderer.damage.isEmpty ? $0 : nil } ?? repaint()
    let (across, down) = plan.halvings
    if across + down == 0 { reduced = nil }
    if across + down > 0, reduced?.across != across || reduced?.down != down {
      let smaller = (0..<max(across, down)).reduce(whole) { $0.halved(across: $1 < across, down: $1 < down) }
      reduced = (across, down, smaller)
    }
    let transform = Transform(scaleX: Double(1 << across), scaleY: Double(1 << down)).then(plan.toDevice)
    return Pattern(.texture(reduced?.texture ?? whole), transform: transform)
  }

  private func repaint() -> Texture {
    stale.add(renderer.damage, scroll: renderer.scroll)
    renderer.paint(&stale, in: bitmap)
    var scannedUntil = 0
    renderer.damage.forEachBox { box in
      for y in max(box.top, scannedUntil)..<max(box.bottom, scannedUntil) { opaqueRuns[y] = opaqueRun(inRow: y) }
      scannedUntil = max(box.bottom, scannedUntil)
    }
    let new = Texture(bitmap, isPadded: false, opaque: opaqueInterior())
    texture = new
    reduced = nil
    return new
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
