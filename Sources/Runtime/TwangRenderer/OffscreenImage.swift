import TwangKit

/// Pixels off screen that are kept up to date by repainting only the damage.
package final class OffscreenImage {
  package let renderer: Renderer
  package private(set) var bitmap: Bitmap = .init(width: 1, height: 1)
  private var stale = BufferDamage(window: PixelRect(width: 1, height: 1))

  package init(images: ImageFiles = ImageFiles(), fastPaths: FastPaths = .all, threadCount: Int? = nil) {
    renderer = Renderer(images: images, fastPaths: fastPaths, threadCount: threadCount)
  }

  package func show(_ list: DisplayList, size: Size, scale: Double) {
    renderer.take(size: size, scale: scale) { canvas in
      for command in list { canvas.writer.record(command.operation, command.transform) }
    }
    let window = renderer.damage.window
    if window != PixelRect(width: bitmap.width, height: bitmap.height) {
      bitmap = Bitmap(width: window.width, height: window.height)
      stale = BufferDamage(window: window)
    }
    stale.add(renderer.damage, scroll: renderer.scroll)
    renderer.paint(&stale, in: bitmap)
  }
}
