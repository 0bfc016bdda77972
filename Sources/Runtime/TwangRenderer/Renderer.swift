import TwangKit

/// The one way from display lists to pixels: take a frame, learn what changed, and paint any region of it.
package final class Renderer {
  /// Whether what is left undrawn is transparent, and not white.
  package let isSeeThrough: Bool
  /// The premultiplied ARGB colour with which a see-through frame starts by filling the window, or else zero.
  ///
  /// The backdrop is not part of the scene: it is not painted, and causes no damage.
  package private(set) var backdrop: UInt32 = 0
  package private(set) var annotations: Annotations = .init()
  /// How the current frame follows from the one before it, if much of it has scrolled.
  package private(set) var scroll: Scroll?

  private let resources: RenderResources
  private let resolver: Resolver
  private let builder = SceneBuilder()
  /// A sprite has no backdrop, and yet shows what lies behind it.
  private let isOpaque: Bool
  private var comparer = SceneComparer(window: .empty)
  private var scrollFinder = ScrollFinder(window: .empty)
  private var writer = DisplayListWriter()
  /// The scene after `OverlayFolding`, or `nil` if the builder's items are used unchanged.
  private var folded: [Item]?

  /// Without a `threadCount`, a large repaint uses as many threads as pay.
  package init(
    images: ImageFiles = ImageFiles(), fastPaths: FastPaths = .all, isSeeThrough: Bool = false, threadCount: Int? = nil
  ) {
    self.isSeeThrough = isSeeThrough
    isOpaque = !isSeeThrough
    resources = RenderResources(images: images, fastPaths: fastPaths, threadCount: threadCount)
    resolver = Resolver(resources, magnification: 1)
  }

  init(forSpriteWith resources: RenderResources, magnification: Double) {
    isSeeThrough = false
    isOpaque = false
    self.resources = resources
    resolver = Resolver(resources, magnification: magnification)
  }

  /// Starts loading fonts in the background, for a caller that has other things to wait for before its first frame.
  package static func warmUp() { PangoFonts.warmUp() }

  /// The pixels of a window at a scale, rounded as the fractional-scale protocol prescribes.
  package static func window(for size: Size, scale: Double) -> PixelRect {
    PixelRect(
      width: max(PixelRect.nearest(size.width * scale), 1), height: max(PixelRect.nearest(size.height * scale), 1))
  }

  /// Where the current frame differs from the one before it.
  package var damage: Region { comparer.damage }
  /// The size of each cache.
  package var cachedBytes: (shapes: Int, text: Int, sprites: Int, images: Int) {
    (
      resources.coverageMasks.cachedBytes, resources.text.cachedBytes, resolver.spriteBytes,
      resources.images.cachedBytes
    )
  }

  /// The box around all that the current frame paints.
  package var extent: PixelRect {
    let items = folded ?? builder.items
    var extent = PixelRect.empty
    items.forEachSibling(in: items.indices) { extent = extent.union(items[$0].box) }
    return extent
  }

  /// The number of shapes blurred so far.
  package var blurCount: Int { resources.coverageMasks.blurs.count }

  /// Makes what `draw` draws the current frame.
  package func take(size: Size, scale: Double, _ draw: (inout Canvas) -> Void) {
    var canvas = Canvas(size: size, scale: scale)
    writer.rewind()
    // Swapping keeps the display list uniquely referenced, so that it is changed in place and not copied.
    swap(&canvas.writer, &writer)
    draw(&canvas)
    swap(&canvas.writer, &writer)
    annotations = canvas.annotations
    let window = Self.window(for: size, scale: scale)
    resources.text.fit(window)
    resources.images.beginFrame(of: writer.commands)
    compose(in: window, scale: scale)
    resources.images.endFrame()
  }

  /// Makes a sprite's commands the current frame.
  func take(_ commands: DisplayList, in window: PixelRect, scale: Double) {
    writer.rewind()
    for command in commands { writer.record(command.operation, command.transform) }
    compose(in: window, scale: scale)
  }

  private func compose(in window: PixelRect, scale: Double) {
    writer.finish()
    let unchanged = resolver.update(writer, scale: scale, window: window)
    builder.build(resolver.resolved, unchanged: unchanged, window: window)
    let lastFolded = folded
    if isSeeThrough {
      takeBackdrop(of: window)
    } else if resources.fastPaths.contains(.overlays) {
      folded = OverlayFolding.fold(builder.items, from: lastFolded == nil ? builder.keptCount : 0)
    }
    findDamage(in: window, lastFolded: lastFolded)
    builder.forgetReplaced()
  }

  /// Brings a bitmap up to the current frame. Its corner lies at (`left`, `top`) of the window.
  package func paint(_ stale: inout BufferDamage, in bitmap: Bitmap, left: Int = 0, top: Int = 0) {
    let layer = Layer(bitmap: bitmap, x: left, y: top)
    stale.repair(layer) {
      resources.painters.paint(folded ?? builder.items, region: $0, into: layer, isOpaque: isOpaque)
    }
  }

  /// Tints the current damage, to show it.
  package func highlightDamage(in bitmap: Bitmap) {
    resources.painters.highlight(damage, in: bitmap)
  }

  private func takeBackdrop(of window: PixelRect) {
    backdrop = 0
    folded = nil
    guard let first = builder.items.first, first.box == window, first.coverageMask == nil,
      case .color(let pixel) = first.role
    else { return }
    backdrop = pixel.bits
    folded = Array(builder.items.dropFirst())
  }

  private func findDamage(in window: PixelRect, lastFolded: [Item]?) {
    if window != damage.window {
      comparer = SceneComparer(window: window)
      scrollFinder = ScrollFinder(window: window)
      comparer.addDamage(window)
    } else if folded == nil, lastFolded == nil {
      comparer.compare(builder.replaced, builder.items, from: builder.keptCount)
    } else {
      // Folding recolours earlier items, so none counts as kept.
      comparer.compare(lastFolded ?? builder.lastItems, folded ?? builder.items, from: 0)
    }
    scroll = nil
    guard resources.fastPaths.contains(.scrolling), let distance = comparer.scrolledDistance else { return }
    scroll = scrollFinder.scroll(from: lastFolded ?? builder.lastItems, to: folded ?? builder.items, distance: distance)
  }
}
