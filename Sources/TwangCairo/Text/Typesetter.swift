import CCairo
import TwangKit
import TwangMessages

/// Sets one line of plain text with Pango.
final class Typesetter {
  /// The baseline lies this many font sizes below the anchor, which centres capitals in any common face.
  private static let baselineDrop: Double = 0.36

  private let context: OpaquePointer?
  private let layout: OpaquePointer?
  private let font: OpaquePointer?
  /// The line that was set last, unless it needed the layout.
  private var run: GlyphRun?
  /// The start of its baseline.
  private var origin: Point = .zero

  /// Has Pango read the font configuration on a thread of its own.
  static func warmUp() {
    _ = pango_cairo_font_map_get_default()
  }

  init() {
    context = pango_font_map_create_context(pango_cairo_font_map_get_default())
    // Grey anti-aliasing, because the text is stored as a mask and moves over any colour.
    let options = cairo_font_options_create()
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY)
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT)
    pango_cairo_context_set_font_options(context, options)
    cairo_font_options_destroy(options)
    layout = pango_layout_new(context)
    pango_layout_set_single_paragraph_mode(layout, 1)
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END)
    font = pango_font_description_new()
    pango_font_description_set_family(font, "Inter,Sans")
  }

  deinit {
    pango_font_description_free(font)
    g_object_unref(UnsafeMutableRawPointer(layout))
    g_object_unref(UnsafeMutableRawPointer(context))
  }

  /// Lays the line out at `scale` pixels to the unit, and returns its ink's rectangle around the anchor.
  func set(_ line: TextLine, scale: Double) -> Rect {
    let unit = Double(PANGO_SCALE)
    let size = (line.style.size * scale).clamped(to: 1...2000)
    pango_font_description_set_absolute_size(font, size * unit)
    pango_font_description_set_weight(font, line.style.isBold ? PANGO_WEIGHT_SEMIBOLD : PANGO_WEIGHT_NORMAL)
    pango_context_set_font_description(context, font)
    let width = Int32(((line.maxWidth ?? .infinity) * scale).clamped(to: 1...16384) * unit)
    let isPlain = line.string.utf8.allSatisfy { $0 >= 0x20 && $0 != 0x7F }
    let text = isPlain ? line.string : line.string.printable
    run = GlyphRun(text, width: width, context: context)
    var (ink, logical) = run.map { ($0.ink, $0.logical) } ?? layOut(text, width: width)
    pango_extents_to_pixels(&ink, nil)
    pango_extents_to_pixels(&logical, nil)
    let share: Double =
      switch line.style.alignment {
      case .left: 0
      case .center: 0.5
      case .right: 1
      }
    origin = Point(
      -(Double(logical.x) + share * Double(logical.width)).rounded(), (size * Self.baselineDrop).rounded())
    return Rect(
      x: origin.x + Double(ink.x), y: origin.y + Double(ink.y), width: Double(ink.width), height: Double(ink.height))
  }

  /// Draws the line that was set last, with its anchor at the origin.
  func show(in context: CairoContext) {
    cairo_move_to(context.pointer, origin.x, origin.y)
    if let run {
      run.show(in: context)
    } else {
      pango_cairo_show_layout_line(context.pointer, pango_layout_get_line_readonly(layout, 0))
    }
    cairo_new_path(context.pointer)
  }

  /// Sets a line that mixes fonts or directions, or must be cut short. Its extents are from the start of its baseline.
  private func layOut(_ text: String, width: Int32) -> (ink: PangoRectangle, logical: PangoRectangle) {
    pango_layout_set_width(layout, width)
    pango_layout_set_text(layout, text, -1)
    var (ink, logical) = (PangoRectangle(), PangoRectangle())
    pango_layout_line_get_extents(pango_layout_get_line_readonly(layout, 0), &ink, &logical)
    return (ink, logical)
  }
}
