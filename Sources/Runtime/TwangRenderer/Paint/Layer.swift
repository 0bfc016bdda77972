import CPixman

/// A bitmap with a position in the window.
struct Layer {
  let bitmap: Bitmap
  var x: Int = 0
  var y: Int = 0

  var box: PixelRect { PixelRect(width: bitmap.width, height: bitmap.height).moved(x: x, y: y) }

  func moved(x: Int, y: Int) -> Layer { Layer(bitmap: bitmap, x: self.x + x, y: self.y + y) }

  func fill(_ box: PixelRect, with pixel: Pixel) {
    bitmap.fill(box.moved(x: -x, y: -y), with: pixel)
  }

  /// Calls `body` with a pointer to the leftmost pixel of each row of `box`, which must be inside the layer.
  @inline(__always)
  func forEachRow(of box: PixelRect, _ body: (_ y: Int, UnsafeMutablePointer<UInt32>) -> Void) {
    for row in box.top..<box.bottom { body(row, bitmap.row(row - y) + (box.left - x)) }
  }

  func copy(_ box: PixelRect, from source: Layer) {
    composite(PIXMAN_OP_SRC, source, nil, box)
  }

  func blend(_ box: PixelRect, from source: Layer, through mask: Layer? = nil) {
    composite(PIXMAN_OP_OVER, source, mask, box)
  }

  func add(_ source: Layer) {
    composite(PIXMAN_OP_ADD, source, nil, source.box)
  }

  private func composite(_ operation: pixman_op_t, _ source: Layer, _ mask: Layer?, _ box: PixelRect) {
    pixman_image_composite32(
      operation, source.bitmap.image, mask?.bitmap.image, bitmap.image, Int32(box.left - source.x),
      Int32(box.top - source.y), Int32(box.left - (mask?.x ?? 0)), Int32(box.top - (mask?.y ?? 0)), Int32(box.left - x),
      Int32(box.top - y), Int32(box.width), Int32(box.height))
  }
}
