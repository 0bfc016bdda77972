import TwangKit

/// The one way from display lists to pixels: take a frame, learn what changed, and paint any region of it.
package final class Renderer {
  private let resolver: Resolver = Resolver()
  private let builder: SceneBuilder = SceneBuilder()
  private let images: ImageFiles
  private let patterns: PatternTiles
  private let painter: Painter
  private var comparer: SceneComparer = SceneComparer(window: .empty)
  private var writer: DisplayListWriter = DisplayListWriter()

  package init(images: ImageFiles = ImageFiles()) {
    self.images = images
    patterns = PatternTiles(images: images)
    painter = Painter(patterns: patterns)
  }

  /// Starts loading fonts in the background, for a caller that has other things to wait for before its first frame.
  package static func warmUp() { Typesetter.warmUp() }

  /// The pixels of a window at a scale, rounded as the fractional-scale protocol prescribes.
  package static func window(for size: Size, scale: Double) -> Box {
    Box(width: max(Box.nearest(size.width * scale), 1), height: max(Box.nearest(size.height * scale), 1))
  }

  /// Where the current frame differs from the one before it.
  package var damage: Region { comparer.damage }
  /// What each cache holds.
  package var cachedBytes: (shapes: Int, text: Int, tiles: Int, images: Int) {
    (resolver.cachedBytes.shapes, resolver.cachedBytes.text, patterns.cachedBytes, images.cachedBytes)
  }

  /// Makes what `draw` draws the current frame.
  package func take(size: Size, scale: Double, _ draw: (inout Canvas) -> Void) {
    var canvas = Canvas(size: size, scale: scale)
    writer.rewind()
    // Swapping leaves the list one owner, so that it is changed in place.
    swap(&canvas.writer, &writer)
    draw(&canvas)
    swap(&canvas.writer, &writer)
    writer.finish()

    let window = Self.window(for: size, scale: scale)
    let unchanged = resolver.update(writer, scale: scale, window: window)
    builder.build(resolver.resolved, unchanged: unchanged, window: window)
    if window == damage.window {
      comparer.compare(builder.replaced, builder.items, from: builder.keptCount)
    } else {
      comparer = SceneComparer(window: window)
      comparer.damageEverything()
    }
    if patterns.dropIfImagesChanged() { comparer.damageEverything() }
  }

  /// Paints a region of the current frame into a bitmap of the window's size.
  package func paint(_ region: Region, into bitmap: Bitmap) {
    painter.paint(builder.items, region: region, into: bitmap)
  }

  /// Tints the current damage, to show it.
  package func highlightDamage(in bitmap: Bitmap) {
    painter.highlight(damage, in: bitmap)
  }
}
