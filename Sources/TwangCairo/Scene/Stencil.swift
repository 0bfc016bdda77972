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
  /// Whether it is whole, and so fits wherever it is moved. A large shape's is cut to the window.
  let isMovable: Bool
  private let shape: Shape?
  private var masks: [Layer?]
  /// The box around all the masks, if it is small enough for one call to Cairo to beat a call for each.
  private let sharedBox: Box?

  /// Shapes up to this many pixels are masked whole, and reused wherever they move.
  static let smallArea: Int = 128 * 128

  init(_ shape: Shape, patches: [Patch], isMovable: Bool) {
    self.isMovable = isMovable
    self.shape = shape
    self.patches = patches
    bounds = patches.reduce(.empty) { $0.union($1.box) }
    let outline = patches.reduce(Box.empty) { $1.isSolid ? $0 : $0.union($1.box) }
    sharedBox = outline.area <= 8 * Self.smallArea ? outline : nil
    masks = Array(repeating: nil, count: sharedBox == nil ? patches.count : 1)
  }

  /// A finished picture that covers `box`.
  init(_ bitmap: Bitmap, box: Box) {
    isMovable = true
    (shape, patches, bounds, sharedBox) = (nil, [Patch(box: box, isSolid: false)], box, box)
    masks = [Layer(bitmap: bitmap, x: box.left, y: box.top)]
  }

  /// The bytes it holds once all its masks are drawn.
  var cost: Int { patches.reduce(256) { $0 + 48 + ($1.isSolid ? 0 : $1.box.area) } }

  /// A patch's mask, drawn when first needed; `nil` for a solid patch.
  func mask(at index: Int) -> Layer? {
    guard !patches[index].isSolid else { return nil }
    let (slot, box) = sharedBox.map { (0, $0) } ?? (index, patches[index].box)
    if masks[slot] == nil { masks[slot] = shape.map { Layer(bitmap: $0.coverage(of: box), x: box.left, y: box.top) } }
    return masks[slot]
  }
}
