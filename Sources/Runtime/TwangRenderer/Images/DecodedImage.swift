import CCairo
import CPixman
import TwangKit
import TwangStrings

/// The pixels of an image file at one size, upright. They never change, so one thread may make them for another.
final class DecodedImage: Texture, @unchecked Sendable {
  /// The size that it was decoded at, before it was turned upright.
  let storedSize: Size
  /// The whole image's size, upright.
  let naturalSize: Size
  private var copyForCairo: OpaquePointer?

  var size: Size { Rect(box).size }
  var byteCount: Int { bitmap.byteCount }

  init(_ file: ImageFile, size: Size) throws(Problem) {
    let stored = try Self.read(file, at: size)
    defer { g_object_unref(UnsafeMutableRawPointer(stored)) }
    if let orientation = file.orientation { gdk_pixbuf_set_option(stored, "orientation", String(orientation)) }
    guard let upright = gdk_pixbuf_apply_embedded_orientation(stored) else {
      throw Problem("cannot load \(file.path): out of memory")
    }
    defer { g_object_unref(UnsafeMutableRawPointer(upright)) }
    storedSize = size
    naturalSize = file.size
    let bitmap = Self.premultiplied(upright)
    let isOpaque = gdk_pixbuf_get_has_alpha(upright) == 0
    super.init(bitmap, isPadded: true, opaque: isOpaque ? Layer(bitmap: bitmap).box : .empty)
  }

  /// Takes a square of premultiplied pixels, as ``Bitmap/bytes`` has them.
  init(pixels: [UInt8], side: Int) {
    storedSize = Size(Double(side), Double(side))
    naturalSize = storedSize
    let bitmap = Bitmap(width: side, height: side)
    UnsafeMutableRawPointer(bitmap.row(0)).copyMemory(from: pixels, byteCount: min(pixels.count, bitmap.byteCount))
    super.init(bitmap, isPadded: true, opaque: .empty)
  }

  deinit { cairo_surface_destroy(copyForCairo) }

  /// A cached copy of the pixels. Cairo may keep a surface after this object is gone, and embeds each surface in an SVG
  /// only once.
  var surface: OpaquePointer? {
    copyForCairo = copyForCairo ?? makeSurface()
    return copyForCairo
  }

  private func makeSurface() -> OpaquePointer? {
    let format = opaque.isEmpty ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24
    let surface = cairo_image_surface_create(format, Int32(bitmap.width), Int32(bitmap.height))
    UnsafeMutableRawPointer(cairo_image_surface_get_data(surface))?.copyMemory(
      from: bitmap.row(0), byteCount: byteCount)
    cairo_surface_mark_dirty(surface)
    return surface
  }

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

  /// Using the pixels as their own mask has pixman multiply the colours by their alpha.
  private static func premultiplied(_ pixbuf: OpaquePointer) -> Bitmap {
    let width = gdk_pixbuf_get_width(pixbuf)
    let height = gdk_pixbuf_get_height(pixbuf)
    let hasAlpha = gdk_pixbuf_get_has_alpha(pixbuf) != 0
    let bitmap = Bitmap(width: Int(width), height: Int(height))
    func wrap(_ bytes: UnsafeMutableRawPointer?, stride: Int32, as format: pixman_format_code_t) -> OpaquePointer? {
      pixman_image_create_bits(format, width, height, bytes?.assumingMemoryBound(to: UInt32.self), stride)
    }
    let pixels = gdk_pixbuf_get_pixels(pixbuf)
    let stride = gdk_pixbuf_get_rowstride(pixbuf)
    let colors = wrap(pixels, stride: stride, as: hasAlpha ? PIXMAN_x8b8g8r8 : PIXMAN_b8g8r8)
    let alpha = hasAlpha ? wrap(pixels, stride: stride, as: PIXMAN_a8b8g8r8) : nil
    if colors != nil {
      pixman_image_composite32(PIXMAN_OP_SRC, colors, alpha, bitmap.image, 0, 0, 0, 0, 0, 0, width, height)
    }
    for case let image? in [colors, alpha] { pixman_image_unref(image) }
    return bitmap
  }
}
