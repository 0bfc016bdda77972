import TwangKit

/// The one way from display lists to pixels: take a frame, learn what changed, and paint any region of it.
package final class Renderer {
  private let resolver: Resolver = Resolver()
  private let builder: SceneBuilder = SceneBuilder()
  private let images: ImageFiles
  private let patterns: PatternTiles
  private let painter: Painter
  private var comparer: SceneComparer = SceneComparer(window: .empty)
  private var draft: Draft = Draft()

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
    draft.rewind()
    // Swapping leaves the list one owner, so that it is changed in place.
    swap(&canvas.draft, &draft)
    draw(&canvas)
    swap(&canvas.draft, &draft)
    draft.finish()

    let window = Self.window(for: size, scale: scale)
    let unchanged = resolver.update(draft, scale: scale, window: window)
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

/// A picture off screen that is kept up to date by repainting only the damage.
package final class Picture {
  package let renderer: Renderer = Renderer()
  package private(set) var bitmap: Bitmap = Bitmap(width: 1, height: 1)

  package init() {}

  package func show(_ list: DisplayList, size: Size, scale: Double) {
    renderer.take(size: size, scale: scale) { canvas in
      for command in list { canvas.draft.record(command.operation, command.transform) }
    }
    let window = renderer.damage.window
    if window != Box(width: bitmap.width, height: bitmap.height) {
      bitmap = Bitmap(width: window.width, height: window.height)
    }
    renderer.paint(renderer.damage, into: bitmap)
  }
}
