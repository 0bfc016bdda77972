import CCairo
import TwangKit

/// A Pango context, and the font that it sets text in.
final class PangoFonts {
  private static let usualFamilies: String = "Inter,Sans"
  /// Fontconfig would prefer any installed family in a list to one of these.
  private static let kinds: Set<String> = ["monospace", "mono", "serif", "cursive", "fantasy"]
  /// A font map keeps about 10 KB for every font and size that it was ever asked for, so it is replaced after this many.
  private static let mostFontsInMap: Int = 512

  let context: OpaquePointer?
  private let font: OpaquePointer? = pango_font_description_new()
  /// The hashes of the fonts that the context's font map has been asked for.
  private var fontsInMap: Set<UInt32> = []

  /// Has Pango read the font configuration on a thread of its own.
  static func warmUp() {
    _ = pango_cairo_font_map_get_default()
  }

  init(isHinted: Bool) {
    context = pango_font_map_create_context(pango_cairo_font_map_get_default())
    // Grey anti-aliasing, because the text is stored as a mask and moves over any colour.
    let options = cairo_font_options_create()
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY)
    cairo_font_options_set_hint_style(options, isHinted ? CAIRO_HINT_STYLE_SLIGHT : CAIRO_HINT_STYLE_NONE)
    if !isHinted {
      cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF)
      pango_context_set_round_glyph_positions(context, 0)
    }
    pango_cairo_context_set_font_options(context, options)
    cairo_font_options_destroy(options)
  }

  deinit {
    pango_font_description_free(font)
    g_object_unref(UnsafeMutableRawPointer(context))
  }

  func choose(_ style: TextStyle, size: Double) {
    let families = style.family.map { family in
      Self.kinds.contains(family.lowercased()) ? family : "\(family.prefix(bytes: 256)),\(Self.usualFamilies)"
    }
    pango_font_description_set_family(font, families ?? Self.usualFamilies)
    pango_font_description_set_absolute_size(font, size * Double(PANGO_SCALE))
    pango_font_description_set_weight(font, PangoWeight(UInt32(style.weight.rawValue)))
    pango_context_set_font_description(context, font)
    fontsInMap.insert(pango_font_description_hash(font))
    if fontsInMap.count > Self.mostFontsInMap { replaceFontMap() }
  }

  private func replaceFontMap() {
    let map = pango_cairo_font_map_new()
    pango_context_set_font_map(context, map)
    g_object_unref(map)
    fontsInMap.removeAll()
  }

  /// A layout for one line, which is cut short with "…". The caller owns it.
  func makeLineLayout() -> OpaquePointer? {
    let layout = pango_layout_new(context)
    pango_layout_set_single_paragraph_mode(layout, 1)
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END)
    return layout
  }
}
