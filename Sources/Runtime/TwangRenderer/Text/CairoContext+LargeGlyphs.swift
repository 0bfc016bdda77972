import CCairo
import TwangKit

/// Cairo keeps a bitmap of each glyph that it draws, for hundreds of font sizes and whatever their bytes. So a zoom into
/// text would take gigabytes. Large letters are filled as outlines instead, and large emoji are small ones, enlarged.
extension CairoContext {
  /// In device pixels. Emoji fonts have bitmaps of about this size.
  private static let largestCachedGlyph: Double = 136

  /// Draws a line of a layout whose font has `size`, with the start of its baseline at `origin`.
  func show(_ line: UnsafeMutablePointer<PangoLayoutLine>, size: Double, at origin: Point) {
    guard isLarge(size) else {
      cairo_move_to(pointer, origin.x, origin.y)
      pango_cairo_show_layout_line(pointer, line)
      cairo_new_path(pointer)
      return
    }
    var pen = origin
    for index in 0..<g_slist_length(line.pointee.runs) {
      let run = g_slist_nth_data(line.pointee.runs, index).assumingMemoryBound(to: PangoGlyphItem.self).pointee
      show(run.glyphs, in: run.item.pointee.analysis.font, size: size, at: pen)
      pen.x += Double(pango_glyph_string_get_width(run.glyphs)) / Double(PANGO_SCALE)
    }
  }

  /// Draws glyphs of a font that has `size`, with the start of their baseline at `origin`.
  func show(
    _ glyphs: UnsafeMutablePointer<PangoGlyphString>, in font: UnsafeMutablePointer<PangoFont>?, size: Double,
    at origin: Point
  ) {
    guard isLarge(size) else {
      cairo_move_to(pointer, origin.x, origin.y)
      pango_cairo_show_glyph_string(pointer, font, glyphs)
      cairo_new_path(pointer)
      return
    }
    let visible = clipBounds
    var pen = origin
    for index in 0..<Int(glyphs.pointee.num_glyphs) {
      var glyph = glyphs.pointee
      glyph.num_glyphs = 1
      glyph.glyphs += index
      var extents = PangoRectangle()
      pango_glyph_string_extents(&glyph, font, &extents, nil)
      // The margin allows for hinting, which may move the ink a little at another size.
      let ink = Rect(extents).inset(by: -size / 8)
      if !ink.moved(by: pen).intersection(visible).isEmpty {
        if glyph.glyphs.pointee.attr.is_color != 0 {
          enlarge(&glyph, in: font, ink: ink, by: Self.largestCachedGlyph / size, at: pen)
        } else {
          cairo_move_to(pointer, pen.x, pen.y)
          pango_cairo_glyph_string_path(pointer, font, &glyph)
          cairo_fill(pointer)
        }
      }
      pen.x += Double(glyph.glyphs.pointee.geometry.width) / Double(PANGO_SCALE)
    }
  }

  private func isLarge(_ fontSize: Double) -> Bool {
    max(deviceLength(of: Point(fontSize, 0)), deviceLength(of: Point(0, fontSize))) > Self.largestCachedGlyph
  }

  /// Draws a colour glyph into a small picture, with `scale` pixels to a unit of the layout, and paints that picture.
  private func enlarge(
    _ glyph: inout PangoGlyphString, in font: UnsafeMutablePointer<PangoFont>?, ink: Rect, by scale: Double,
    at pen: Point
  ) {
    let picture = cairo_image_surface_create(
      CAIRO_FORMAT_ARGB32, Int32((ink.width * scale).rounded(.up)), Int32((ink.height * scale).rounded(.up)))
    defer { cairo_surface_destroy(picture) }
    let small = CairoContext(surface: picture)
    cairo_scale(small.pointer, scale, scale)
    cairo_move_to(small.pointer, -ink.x, -ink.y)
    pango_cairo_show_glyph_string(small.pointer, font, &glyph)

    cairo_save(pointer)
    cairo_translate(pointer, pen.x + ink.x, pen.y + ink.y)
    cairo_scale(pointer, 1 / scale, 1 / scale)
    cairo_set_source_surface(pointer, picture, 0, 0)
    cairo_pattern_set_filter(cairo_get_source(pointer), CAIRO_FILTER_BILINEAR)
    cairo_paint(pointer)
    cairo_restore(pointer)
  }
}

extension Rect {
  init(_ rect: PangoRectangle) {
    self.init(components: [rect.x, rect.y, rect.width, rect.height].map { Double($0) / Double(PANGO_SCALE) })
  }
}
