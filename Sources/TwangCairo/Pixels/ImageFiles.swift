import CCairo
import TwangKit
import TwangMessages
import TwangSystem

/// Loads PNG files on first use and keeps the recent ones.
package final class ImageFiles {
  private final class Surface {
    let pointer: OpaquePointer?
    /// Why it cannot be drawn.
    let failure: String?

    init(path: String) {
      pointer = cairo_image_surface_create_from_png(path)
      let status = cairo_surface_status(pointer)
      let cause = status == CAIRO_STATUS_FILE_NOT_FOUND ? "no such file" : "not a readable PNG file"
      failure = status == CAIRO_STATUS_SUCCESS ? nil : "cannot load \(path): \(cause)"
    }

    deinit { cairo_surface_destroy(pointer) }
  }

  /// Hears when ``paths`` has grown. Files are noted only while there is such a listener.
  package var onNewFile: (() -> Void)?
  /// Grows whenever what was drawn from these files has become stale.
  private(set) var generation: Int = 0
  private var cache: Cache<String, Surface> = Cache(budget: 64 << 20)
  private var stamps: [String: String] = [:]

  package init() {}

  /// The files that have been asked for, whether or not they could be read.
  package var paths: [String] { stamps.keys.sorted() }
  var cachedBytes: Int { cache.cost }

  /// Starts afresh if a file is no longer as it was read, and says whether that was so.
  package func forgetChangedFiles() -> Bool {
    guard stamps.contains(where: { Files.stamp($0.key) != $0.value }) else { return false }
    stamps.removeAll()
    cache.removeAll()
    generation += 1
    return true
  }

  /// Why a file cannot be drawn, if it cannot.
  package func failure(of path: String) -> String? { load(path, onFailure: { _ in }).failure }

  /// The decoded image, valid until the next call, or `nil` if it cannot be read.
  func surface(for image: Image) -> OpaquePointer? {
    let surface = load(image.path, onFailure: Console.message)
    return surface.failure == nil ? surface.pointer : nil
  }

  private func load(_ path: String, onFailure: (String) -> Void) -> Surface {
    if let onNewFile, stamps[path] == nil {
      stamps[path] = Files.stamp(path)
      onNewFile()
    }
    return cache.value(for: path) {
      let surface = Surface(path: path)
      if let failure = surface.failure { onFailure(failure) }
      let rows = Int(cairo_image_surface_get_height(surface.pointer))
      return (surface, 1024 + rows * Int(cairo_image_surface_get_stride(surface.pointer)))
    }
  }
}
