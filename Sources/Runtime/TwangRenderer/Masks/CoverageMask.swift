import TwangSystem

/// Where a shape or a line of text puts ink: boxes that it covers wholly, and boxes that need a mask.
///
/// Cairo's anti-aliasing varies slightly with the clip. A mask's boxes depend on the shape alone, never on the
/// damage, and that is why a partial repaint equals a full one.
final class CoverageMask {
  struct Patch {
    let box: PixelRect
    let isSolid: Bool
  }

  /// The positions at which the mask can be reused.
  enum Anchor {
    /// Only at its own position, because the mask is clipped to the window.
    case window
    /// At any whole-pixel offset.
    case subpixel
    /// Anywhere, because text is stamped at the nearest pixel.
    case nearestPixel
  }

  let patches: [Patch]
  let bounds: PixelRect
  let anchor: Anchor
  private let drawMask: ((PixelRect) -> Layer)?
  /// The mask, if it was given whole.
  private let readyMask: Layer?
  /// The masks that have been drawn: one for each patch, or one for `sharedBox`. Several painters may ask at once.
  private let masks: Locked<[Layer?]>?
  /// The box around all the masks, if it is small enough for one call to Cairo to beat a call for each.
  private let sharedBox: PixelRect?

  /// Shapes up to this many pixels are masked whole, and reused wherever they move.
  static let smallArea: Int = 128 * 128
  static let smallSide: Int = 4096

  /// Creates a coverage mask whose patches are drawn when they are first needed. They come band by band, from the top.
  init(patches: [Patch], anchor: Anchor, drawMask: @escaping (PixelRect) -> Layer) {
    self.anchor = anchor
    self.drawMask = drawMask
    self.patches = patches
    bounds = patches.reduce(.empty) { $0.union($1.box) }
    let outline = patches.reduce(PixelRect.empty) { $1.isSolid ? $0 : $0.union($1.box) }
    sharedBox = outline.area <= 8 * Self.smallArea ? outline : nil
    readyMask = nil
    masks = Locked(Array(repeating: nil, count: sharedBox == nil ? patches.count : 1))
  }

  init(_ mask: Layer, anchor: Anchor) {
    self.anchor = anchor
    drawMask = nil
    masks = nil
    readyMask = mask
    patches = [Patch(box: mask.box, isSolid: false)]
    bounds = mask.box
    sharedBox = mask.box
  }

  /// The indices of the patches that may overlap the rows of `area`.
  func patchIndices(near area: PixelRect) -> Range<Int> {
    guard patches.count > 8 else { return patches.indices }
    func firstIndex(fromBand band: Int) -> Int {
      var (low, high) = (0, patches.count)
      while low < high {
        let middle = (low + high) / 2
        if patches[middle].box.top / Painter.bandHeight < band { low = middle + 1 } else { high = middle }
      }
      return low
    }
    return firstIndex(
      fromBand: area.top / Painter.bandHeight)..<firstIndex(fromBand: (area.bottom - 1) / Painter.bandHeight + 1)
  }

  /// A patch's mask, drawn when first needed; `nil` for a solid patch.
  func mask(at index: Int) -> Layer? {
    guard !patches[index].isSolid else { return nil }
    guard let drawMask, let masks else { return readyMask }
    let slot = sharedBox == nil ? index : 0
    if let mask = masks.withLock({ $0[slot] }) { return mask }
    // Two painters may both draw it, which is quicker than one waiting for the other's different patch.
    let mask = drawMask(sharedBox ?? patches[index].box)
    masks.withLock { $0[slot] = mask }
    return mask
  }
}
