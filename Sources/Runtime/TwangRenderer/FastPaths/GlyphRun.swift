import CCairo
import TwangKit

/// A line that is one left-to-right run of one font, shaped by itself.
///
/// A `PangoLayout` gives the same glyphs, but first matches and measures each font a second time, which delays the
/// first frame.
final class GlyphRun {
  private(set) var ink = PangoRectangle()
  private(set) var logical = PangoRectangle()
  private let items: UnsafeMutablePointer<GList>?
  private let glyphs: UnsafeMutablePointer<PangoGlyphString>? = pango_glyph_string_new()
  private var analysis = PangoAnalysis()

  /// Shapes `text` in the context's font. It fails for any other line, and for one wider than `width` Pango units.
  init?(_ text: String, width: Int32, context: OpaquePointer?) {
    let length = Int32(text.utf8.count)
    items = pango_itemize(context, text, 0, length, nil, nil)
    guard let first = items?.pointee, first.next == nil else { return nil }
    analysis = first.data.assumingMemoryBound(to: PangoItem.self).pointee.analysis
    guard analysis.level == 0, analysis.font != nil else { return nil }
    pango_shape_with_flags(text, length, nil, 0, &analysis, glyphs, PANGO_SHAPE_ROUND_POSITIONS)
    guard pango_glyph_string_get_width(glyphs) <= width else { return nil }
    pango_glyph_string_extents(glyphs, analysis.font, &ink, &logical)
  }

  deinit {
    pango_glyph_string_free(glyphs)
    g_list_free_full(items) { pango_item_free($0?.assumingMemoryBound(to: PangoItem.self)) }
  }

  /// Draws the run, whose font has `size`, with the start of its baseline at `origin`.
  func show(in context: CairoContext, size: Double, at origin: Point) {
    if let glyphs { context.show(glyphs, in: analysis.font, size: size, at: origin) }
  }

  /// Adds the run's outlines to the path, with the start of the baseline at the current point.
  func addPath(to context: CairoContext) {
    pango_cairo_glyph_string_path(context.pointer, analysis.font, glyphs)
  }
}
