import CCairo
import TwangKit
import TwangStrings

/// The pixels of an image file at one size, upright. They never change, so one thread may make them for another.
final class DecodedImage: Texture, @unchecked Sendable {
  /// The upright size that was asked for. A loader may round it differently.
  let requestedSize: Size
  /// The whole image's size, upright.
  let naturalSize: Size
  private var copyForCairo: OpaquePointer?

  var size: Size { Rect(box).size }
  var byteCount: Int { bitmap.byteCount }

  /// Decodes a file. `size` is the wanted size when the image is upright.
  init(_ file: ImageFile, size: Size) throws(ImageFault) {
    let (stored, naturalSize) = try Self.read(file, at: size)
    defer { g_object_unref(UnsafeMutableRawPointer(stored)) }
    guard let upright = gdk_pixbuf_apply_embedded_orientation(stored) else { throw ImageFault("out of memory") }
    defer { g_object_unref(UnsafeMutableRawPointer(upright)) }
    self.naturalSize = naturalSize
    requestedSize = size
    let bitmap = Self.premultiplied(upright)
    let isOpaque = gdk_pixbuf_get_has_alpha(upright) == 0
    super.init(bitmap, isPadded: true, opaque: isOpaque ? Layer(bitmap: bitmap).box : .empty)
  }

  /// Takes a square of premultiplied pixels, as ``Bitmap/bytes`` has them.
  init(pixels: [UInt8], side: Int) {
    naturalSize = Size(Double(side), Double(side))
    requestedSize = naturalSize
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

  /// Returns the scaled pixels, whose `orientation` option is yet to be applied, and the whole image's upright size.
  private static func read(_ file: ImageFile, at size: Size) throws(ImageFault) -> (OpaquePointer, naturalSize: Size) {
    try file.checkEnd()
    var error: UnsafeMutablePointer<GError>?
    defer { g_clear_error(&error) }
    let path = file.path.systemString
    let expected = size.turned(by: file.fallbackOrientation ?? 1)
    // Only the second of these calls notices a PNG that is cut short.
    let loaded =
      file.scalesWhileDecoding
      ? gdk_pixbuf_new_from_file_at_scale(path, Int32(expected.width), Int32(expected.height), 0, &error)
      : gdk_pixbuf_new_from_file(path, &error)
    guard let loaded else { throw .damaged(error.map { String(cString: $0.pointee.message) }) }
    // This call leaves an option alone that the loader has set.
    if let fallback = file.fallbackOrientation { gdk_pixbuf_set_option(loaded, "orientation", String(fallback)) }
    let orientation = gdk_pixbuf_get_option(loaded, "orientation").flatMap { Int(String(cString: $0)) } ?? 1
    if file.scalesWhileDecoding {
      return (loaded, file.size.turned(by: file.fallbackOrientation ?? 1).turned(by: orientation))
    }

    defer { g_object_unref(UnsafeMutableRawPointer(loaded)) }
    let natural = Size(Double(gdk_pixbuf_get_width(loaded)), Double(gdk_pixbuf_get_height(loaded))).turned(
      by: orientation)
    let isSwapped = (natural.width > natural.height) != (file.size.width > file.size.height)
    let scaled = (isSwapped ? Size(size.height, size.width) : size).turned(by: orientation)
    guard let pixbuf = gdk_pixbuf_scale_simple(loaded, Int32(scaled.width), Int32(scaled.height), GDK_INTERP_BILINEAR)
    else { throw ImageFault("out of memory") }
    gdk_pixbuf_set_option(pixbuf, "orientation", String(orientation))
    return (pixbuf, natural)
  }

  /// pixman cannot do this, because it refuses rows that do not start at multiples of four bytes.
  private static func premultiplied(_ pixbuf: OpaquePointer) -> Bitmap {
    let bitmap = Bitmap(width: Int(gdk_pixbuf_get_width(pixbuf)), height: Int(gdk_pixbuf_get_height(pixbuf)))
    let stride = Int(gdk_pixbuf_get_rowstride(pixbuf))
    let channels = Int(gdk_pixbuf_get_n_channels(pixbuf))
    guard let pixels = gdk_pixbuf_read_pixels(pixbuf) else { return bitmap }
    for y in 0..<bitmap.height {
      let row = bitmap.row(y)
      for x in 0..<bitmap.width {
        let source = pixels + y * stride + x * channels
        let alpha = channels == 4 ? UInt32(source[3]) : 255
        func level(_ channel: Int) -> UInt32 { (UInt32(source[channel]) * alpha + 127) / 255 }
        row[x] = alpha << 24 | level(0) << 16 | level(1) << 8 | level(2)
      }
    }
    return bitmap
  }
}
