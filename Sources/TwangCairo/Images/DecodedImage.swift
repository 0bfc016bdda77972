import CCairo
import CPixman
import TwangKit
import TwangText

/// The pixels of an image file at one size, upright.
final class DecodedImage {
  let surface: OpaquePointer?
  let size: Size
  /// The whole image's size, upright.
  let naturalSize: Size

  var byteCount: Int { Int(size.width * size.height) * 4 }

  init(_ file: ImageFile, halvings: Int) throws(Problem) {
    let stored = try Self.read(file, at: file.size(halved: halvings))
    defer { g_object_unref(UnsafeMutableRawPointer(stored)) }
    if let orientation = file.orientation { gdk_pixbuf_set_option(stored, "orientation", String(orientation)) }
    guard let upright = gdk_pixbuf_apply_embedded_orientation(stored) else {
      throw Problem("cannot load \(file.path): out of memory")
    }
    defer { g_object_unref(UnsafeMutableRawPointer(upright)) }
    naturalSize = file.size
    size = Size(Double(gdk_pixbuf_get_width(upright)), Double(gdk_pixbuf_get_height(upright)))
    surface = Self.makeSurface(of: upright)
  }

  /// Takes a square of premultiplied pixels, as ``Bitmap/bytes`` has them.
  init(pixels: [UInt8], side: Int) {
    size = Size(Double(side), Double(side))
    naturalSize = size
    surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, Int32(side), Int32(side))
    cairo_image_surface_get_data(surface)?.update(from: pixels, count: min(pixels.count, side * side * 4))
    cairo_surface_mark_dirty(surface)
  }

  deinit { cairo_surface_destroy(surface) }

  private static func read(_ file: ImageFile, at size: Size) throws(Problem) -> OpaquePointer {
    var error: UnsafeMutablePointer<GError>?
    defer { g_clear_error(&error) }
    let width = Int32(size.width)
    let height = Int32(size.height)
    var pixbuf: OpaquePointer?
    if file.scalesWhileDecoding {
      pixbuf = gdk_pixbuf_new_from_file_at_scale(file.path.systemString, width, height, 0, &error)
    } else if let whole = gdk_pixbuf_new_from_file(file.path.systemString, &error) {
      // Unlike the call above, this one notices a PNG that is cut short.
      pixbuf = gdk_pixbuf_scale_simple(whole, width, height, GDK_INTERP_BILINEAR)
      if pixbuf != nil { gdk_pixbuf_copy_options(whole, pixbuf) }
      g_object_unref(UnsafeMutableRawPointer(whole))
    }
    guard let pixbuf else {
      throw Problem("cannot load \(file.path): \(error.map { String(cString: $0.pointee.message) } ?? "it is damaged")")
    }
    return pixbuf
  }

  /// Cairo wants its colours multiplied by their alpha. Using the pixels as their own mask has pixman do that.
  private static func makeSurface(of pixbuf: OpaquePointer) -> OpaquePointer? {
    let width = gdk_pixbuf_get_width(pixbuf)
    let height = gdk_pixbuf_get_height(pixbuf)
    let hasAlpha = gdk_pixbuf_get_has_alpha(pixbuf) != 0
    let surface = cairo_image_surface_create(hasAlpha ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, width, height)
    func wrap(_ bytes: UnsafeMutableRawPointer?, stride: Int32, as format: pixman_format_code_t) -> OpaquePointer? {
      pixman_image_create_bits(format, width, height, bytes?.assumingMemoryBound(to: UInt32.self), stride)
    }
    let pixels = gdk_pixbuf_get_pixels(pixbuf)
    let stride = gdk_pixbuf_get_rowstride(pixbuf)
    let colors = wrap(pixels, stride: stride, as: hasAlpha ? PIXMAN_x8b8g8r8 : PIXMAN_b8g8r8)
    let alpha = hasAlpha ? wrap(pixels, stride: stride, as: PIXMAN_a8b8g8r8) : nil
    let target = wrap(cairo_image_surface_get_data(surface), stride: width * 4, as: PIXMAN_a8r8g8b8)
    if colors != nil, target != nil {
      pixman_image_composite32(PIXMAN_OP_SRC, colors, alpha, target, 0, 0, 0, 0, 0, 0, width, height)
    }
    for case let image? in [colors, alpha, target] { pixman_image_unref(image) }
    cairo_surface_mark_dirty(surface)
    return surface
  }
}
