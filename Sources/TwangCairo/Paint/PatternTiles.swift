import CCairo

/// Gradients and images, drawn by Cairo in fixed tiles and kept, as they are slow to draw and quick to copy.
final class PatternTiles {
  private struct Key: Hashable {
    let design: Pattern.Design
    let tile: Box
  }

  /// A power of two.
  private static let side: Int = 64

  private let images: ImageFiles
  private var imageGeneration: Int = 0
  private var cache = Cache<Key, Bitmap>(budget: 0)
  private var window: Box = .empty

  init(images: ImageFiles) {
    self.images = images
  }

  var cachedBytes: Int { cache.cost }

  /// Drops all tiles if an image file has changed, and says whether it did.
  func dropIfImagesChanged() -> Bool {
    guard imageGeneration != images.generation else { return false }
    imageGeneration = images.generation
    cache.removeAll()
    return true
  }

  /// Sizes the cache to hold a pattern that fills the window, with half as much again to spare.
  func fit(_ window: Box) {
    guard window != self.window else { return }
    self.window = window
    cache = Cache(budget: 6 * (window.width + Self.side) * (window.height + Self.side))
  }

  /// Visits the tiles under `box`, each with the part of the box that it covers.
  func forEachTile(of pattern: Pattern, in box: Box, _ visit: (Box, Layer) -> Void) {
    let design = pattern.design
    let local = box.moved(x: -pattern.x, y: -pattern.y)
    for top in stride(from: local.top & -Self.side, to: local.bottom, by: Self.side) {
      for left in stride(from: local.left & -Self.side, to: local.right, by: Self.side) {
        let tile = Box(width: Self.side, height: Self.side).moved(x: left, y: top)
        let bitmap = cache.value(for: Key(design: design, tile: tile)) {
          let bitmap = Bitmap(width: Self.side, height: Self.side)
          bitmap.draw(left: left, top: top) { context in
            context.apply(design.transform)
            context.use(design.paint, images: images)
            cairo_paint(context.pointer)
          }
          return (bitmap, bitmap.byteCount)
        }
        let layer = Layer(bitmap: bitmap, x: left + pattern.x, y: top + pattern.y)
        visit(box.intersection(layer.box), layer)
      }
    }
  }
}
