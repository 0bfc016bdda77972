import CWayland

/// The user's cursor theme at one size, through libwayland-cursor.
package final class CursorTheme {
  package struct Image {
    package let buffer: WlBuffer
    package let width: Int32
    package let height: Int32
    package let hotspotX: Int32
    package let hotspotY: Int32
  }

  private let theme: OpaquePointer
  private let shm: WlShm

  package init?(name: String?, size: Int32, shm: WlShm) {
    guard let theme = wl_cursor_theme_load(name, size, shm.pointer) else { return nil }
    self.theme = theme
    self.shm = shm
  }

  deinit { wl_cursor_theme_destroy(theme) }

  /// The first frame of a cursor, valid while the theme lives.
  package func image(named name: String) -> Image? {
    guard let cursor = wl_cursor_theme_get_cursor(theme, name)?.pointee, cursor.image_count > 0,
      let image = cursor.images[0], let buffer = wl_cursor_image_get_buffer(image)
    else { return nil }
    let frame = image.pointee
    return Image(
      buffer: shm.borrow(buffer), width: Int32(clamping: frame.width), height: Int32(clamping: frame.height),
      hotspotX: Int32(clamping: frame.hotspot_x), hotspotY: Int32(clamping: frame.hotspot_y))
  }
}
