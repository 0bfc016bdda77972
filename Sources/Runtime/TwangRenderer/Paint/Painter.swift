/// Paints a region of a scene with pixman, one band of rows at a time so that overdraw stays in the cache.
///
/// Every step treats each pixel by itself, so the result does not depend on how the region is cut.
final class Painter {
  private struct Target {
    let layer: Layer
    /// False in a translucent picture, and inside a mask.
    let isOpaque: Bool
    /// How many scratch layers are in use.
    let depth: Int
  }

  /// The rows that are painted together.
  static let bandHeight: Int = 32
  /// Narrower strips would cost more in calls than they save in pixels. A pattern's pixels cost several times more.
  private static let narrowestCover: (plain: Int, amongPatterns: Int) = (256, 32)

  private let solid = Layer(bitmap: .solid())
  private let skipsHiddenItems: Bool
  private var scratch: [Bitmap] = []
  private var scratchWidth: Int = 0
  /// The top-level items that reach into the band being painted.
  private var inBand: [Int] = []
  private var hasPatternInBand: Bool = false

  init(fastPaths: FastPaths) {
    skipsHiddenItems = fastPaths.contains(.occlusion)
  }

  /// Paints as much of the boxes as lies on `layer`. None of them may cross from one band to the next.
  func paint(_ items: [Item], boxes: ArraySlice<PixelRect>, into layer: Layer, isOpaque: Bool) {
    if scratchWidth < layer.bitmap.width { (scratch, scratchWidth) = ([], layer.bitmap.width) }
    let target = Target(layer: layer, isOpaque: isOpaque, depth: 0)
    var band = PixelRect.empty
    for box in boxes {
      if !band.contains(box) {
        band = PixelRect(width: max(layer.box.right, box.right), height: Self.bandHeight)
          .moved(x: 0, y: box.top - box.top % Self.bandHeight)
        inBand.removeAll(keepingCapacity: true)
        items.forEachSibling(in: items.indices) { if items[$0].box.overlaps(band) { inBand.append($0) } }
        hasPatternInBand = inBand.contains { items[$0...$0 + items[$0].members].contains(where: \.isPattern) }
      }
      paint(items, box.intersection(layer.box), target)
    }
  }

  /// Tints a region, to show it.
  func highlight(_ region: Region, in bitmap: Bitmap) {
    region.forEachBox { Layer(bitmap: bitmap).blend($0, from: color(Pixel(bits: 0x4040_0A30))) }
  }

  /// Paints from the topmost item that hides a good part of the box, and then what lies on either side of that.
  private func paint(_ items: [Item], _ box: PixelRect, _ target: Target) {
    guard !box.isEmpty else { return }
    guard skipsHiddenItems, let (cover, hidden) = topmostCover(of: box, among: items) else {
      target.layer.fill(box, with: target.isOpaque ? .white : .clear)
      for index in inBand { paint(items, index, box, target) }
      return
    }
    for index in inBand[cover...] { paint(items, index, hidden, target) }
    paint(items, PixelRect(left: box.left, top: box.top, right: hidden.left, bottom: box.bottom), target)
    paint(items, PixelRect(left: hidden.right, top: box.top, right: box.right, bottom: box.bottom), target)
  }

  private func topmostCover(of box: PixelRect, among items: [Item]) -> (place: Int, hidden: PixelRect)? {
    let narrowest = min(box.width, hasPatternInBand ? Self.narrowestCover.amongPatterns : Self.narrowestCover.plain)
    for place in inBand.indices.reversed() where items[inBand[place]].box.intersection(box).width >= narrowest {
      let hidden = items.hiddenColumns(of: box, behind: inBand[place])
      if !hidden.isEmpty, hidden.width >= narrowest { return (place, hidden) }
    }
    return nil
  }

  /// Paints a group's members. Only among patterns does it pay to look for those that are hidden.
  private func paint(_ items: [Item], _ range: Range<Int>, _ box: PixelRect, _ target: Target) {
    guard !box.isEmpty else { return }
    var first = range.lowerBound
    var hidden = box
    items.forEachSibling(in: skipsHiddenItems && hasPatternInBand ? range : 0..<0) { index in
      let columns = index > range.lowerBound ? items.hiddenColumns(of: box, behind: index) : .empty
      if !columns.isEmpty, columns.width >= Self.narrowestCover.amongPatterns { (first, hidden) = (index, columns) }
    }
    items.forEachSibling(in: first..<range.upperBound) { paint(items, $0, hidden, target) }
    paint(items, range, PixelRect(left: box.left, top: box.top, right: hidden.left, bottom: box.bottom), target)
    paint(items, range, PixelRect(left: hidden.right, top: box.top, right: box.right, bottom: box.bottom), target)
  }

  private func paint(_ items: [Item], _ index: Int, _ area: PixelRect, _ target: Target) {
    guard items[index].box.overlaps(area) else { return }
    // A plain rectangle is filled without copying its item, and so without retaining anything.
    if case .color(let pixel) = items[index].role, pixel.alpha == 255, items[index].coverageMask == nil {
      return target.layer.fill(items[index].box.intersection(area), with: pixel)
    }
    let item = items[index]
    let members = index + 1..<index + 1 + item.members
    item.forEachPatch(in: area) { box, patch in
      let mask = patch.flatMap { self.mask(of: item, at: $0) }
      switch item.role {
      case .color(let pixel) where pixel.alpha == 255 && mask == nil: target.layer.fill(box, with: pixel)
      case .color(let pixel): target.layer.blend(box, from: color(pixel), through: mask)
      case .pattern(let pattern) where mask == nil && pattern.opaqueColumns(of: box) == box:
        pattern.shade(box, into: target.layer)
      case .pattern(let pattern):
        let inked = pattern.inkedPart(of: box)
        guard !inked.isEmpty else { return }
        let colors = scratchLayer(at: inked, over: target)
        pattern.shade(inked, into: colors)
        target.layer.blend(inked, from: colors, through: mask)
      case .picture(let picture, let opacity):
        target.layer.blend(box, from: picture.layer, through: color(opacity.mask))
      case .clip where mask == nil && target.isOpaque: paint(items, members, box, target)
      case .clip: target.layer.blend(box, from: isolate(items, members, box, over: target), through: mask)
      case .opacity(let opacity):
        let group = isolate(items, members, box, over: target)
        target.layer.blend(box, from: group, through: color(opacity.mask))
      case .matte: paint(items, members, box, target)
      case .mask:
        let matte = members.prefix(1 + items[index + 1].members)
        let alpha = isolate(items, matte, box, over: Target(layer: target.layer, isOpaque: false, depth: target.depth))
        let beneath = Target(layer: target.layer, isOpaque: target.isOpaque, depth: target.depth + 1)
        target.layer.blend(
          box, from: isolate(items, members.dropFirst(matte.count), box, over: beneath), through: alpha)
      }
    }
  }

  /// Paints a group in a scratch layer. Starting from a copy of an opaque backdrop makes a wholly covered pixel
  /// come out exactly as if the group had been painted in place.
  private func isolate(_ items: [Item], _ range: Range<Int>, _ box: PixelRect, over target: Target) -> Layer {
    let layer = scratchLayer(at: box, over: target)
    if target.isOpaque { layer.copy(box, from: target.layer) } else { layer.fill(box, with: .clear) }
    paint(items, range, box, Target(layer: layer, isOpaque: target.isOpaque, depth: target.depth + 1))
    return layer
  }

  private func scratchLayer(at box: PixelRect, over target: Target) -> Layer {
    while scratch.count <= target.depth {
      scratch.append(Bitmap(width: scratchWidth, height: Self.bandHeight))
    }
    return Layer(bitmap: scratch[target.depth], x: box.left, y: box.top)
  }

  private func mask(of item: Item, at patch: Int) -> Layer? {
    item.coverageMask?.mask(at: patch)?.moved(x: item.x, y: item.y)
  }

  private func color(_ pixel: Pixel) -> Layer {
    solid.bitmap.setFirstPixel(pixel)
    return solid
  }
}
