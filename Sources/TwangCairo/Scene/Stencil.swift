/// Where a shape or a line of text puts ink: boxes that it covers wholly, and boxes that need a mask.
///
/// Cairo's anti-aliasing varies slightly with the clip. A stencil's boxes depend on the shape alone, never on the
/// damage, and that is why a partial repaint equals a full one.
final class Stencil {
  struct Patch {
    let box: Box
    let isSolid: Bool
  }

  let patches: [Patch]
  let bounds: Box
  private let shape: Shape?
  private var masks: [Bitmap?]

  /// Shapes up to this many pixels are masked whole, and reused wherever they move.
  static let smallArea: Int = 128 * 128

  init(_ shape: Shape, patches: [Patch]) {
    self.shape = shape
    self.patches = patches
    bounds = patches.reduce(.empty) { $0.union($1.box) }
    masks = Array(repeating: nil, count: patches.count)
  }

  /// A finished picture that covers `box`.
  init(_ bitmap: Bitmap, box: Box) {
    (shape, patches, bounds, masks) = (nil, [Patch(box: box, isSolid: false)], box, [bitmap])
  }

  /// The bytes it holds once all its masks are drawn.
  var cost: Int { patches.reduce(256) { $0 + 48 + ($1.isSolid ? 0 : $1.box.area) } }

  /// A patch's mask, drawn when first needed; `nil` for a solid patch.
  func mask(at index: Int) -> Bitmap? {
    guard !patches[index].isSolid else { return nil }
    if masks[index] == nil { masks[index] = shape?.coverage(of: patches[index].box) }
    return masks[index]
  }
}
