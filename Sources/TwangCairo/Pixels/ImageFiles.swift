import CCairo
import TwangKit
import TwangSystem

/// Loads PNG files on first use and keeps the recent ones.
final class ImageFiles {
  private final class Surface {
    let pointer: OpaquePointer?

    init(path: String) {
      pointer = cairo_image_surface_create_from_png(path)
    }

    deinit { cairo_surface_destroy(pointer) }
  }

  private var cache: Cache<Image, Surface> = Cache(budget: 64 << 20)

  /// The decoded image, valid until the next call, or `nil` if it cannot be read.
  func surface(for image: Image) -> OpaquePointer? {
    let surface = cache.value(for: image) {
      let surface = Surface(path: image.path)
      if case let status = cairo_surface_status(surface.pointer), status != CAIRO_STATUS_SUCCESS {
        let cause = status == CAIRO_STATUS_FILE_NOT_FOUND ? "no such file" : "not a readable PNG file"
        Console.message("cannot load \(image.path): \(cause)")
      }
      let rows = Int(cairo_image_surface_get_height(surface.pointer))
      return (surface, 1024 + rows * Int(cairo_image_surface_get_stride(surface.pointer)))
    }
    return cairo_surface_status(surface.pointer) == CAIRO_STATUS_SUCCESS ? surface.pointer : nil
  }
}
