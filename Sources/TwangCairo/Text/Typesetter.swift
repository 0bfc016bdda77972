import CCairo
import TwangKit
import TwangMessages

/// Sets one line of plain text with Pango.
final class Typesetter {
  /// A line as it was laid out.
  struct Setting {
    /// The ink's rectangle around the anchor, at the size of the layout.
    let ink: Rect
    /// From the layout to the device.
    let transform: Transform
    /// Whether it is too large on the device to be drawn as glyphs, and must be filled as a shape.
    let needsOutline: Bool

    var bounds: Box { Shape(path: Path(ink), transform: transform).bounds }
  }

  /// Text is laid out at its size on the device, where hinting works, if that is within these sizes. Below them,
  /// rounding each letter to whole pixels would change the line's length, and above them Pango overflows.
  private static let hintedSizes: ClosedRange<Double> = 5...2000
  private static let sizeForTinyText: Double = 200
  /// FreeType refuses a size of 65,536, and Cairo then never draws that font again at any new size.
  private static let largestGlyphs: Double = 16000
  /// In pixels. Pango counts 1024ths of them in 32 bits.
  private static let longestLine: Double = 2_000_000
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

  /// Lays out a line of positive size, to be drawn under `transform`.
  func set(_ line: TextLine, under transform: Transform) -> Setting {
    let deviceScale = Point(transform.xy, transform.yy).length
    let deviceSize = line.style.size * deviceScale
    let largest = min(Self.hintedSizes.upperBound, Self.longestLine / 4 / Double(line.string.utf8.count))
    let size = min(deviceSize < Self.hintedSizes.lowerBound ? Self.sizeForTinyText : deviceSize, largest)
    let scale = size == deviceSize ? deviceScale : size / line.style.size
    // Emoji have no outlines, so they stay glyphs for as long as they can.
    let needsOutline = size < deviceSize && !line.hasEmoji || line.style.size * transform.stretch > Self.largestGlyphs
    var line = line
    // Cairo would trace each of an emoji's pixels, which takes seconds.
    if needsOutline { line.string.removeAll(where: \.isEmoji) }
    return Setting(
      ink: layOut(line, size: size, scale: scale),
      transform: Transform(scaleX: 1 / scale, scaleY: 1 / scale).then(transform), needsOutline: needsOutline)
  }

  /// The letters of the line that was set last, around its anchor.
  func outline() -> Path {
    var path = Path()
    Bitmap(width: 1, height: 1).draw { context in
      cairo_move_to(context.pointer, origin.x, origin.y)
      if let run {
        run.addPath(to: context)
      } else {
        pango_cairo_layout_line_path(context.pointer, pango_layout_get_line_readonly(layout, 0))
      }
      path = context.takePath()
    }
    return path
  }

  private func layOut(_ line: TextLine, size: Double, scale: Double) -> Rect {
    let unit = Double(PANGO_SCALE)
    pango_font_description_set_absolute_size(font, size * unit)
    pango_font_description_set_weight(font, line.style.isBold ? PANGO_WEIGHT_SEMIBOLD : PANGO_WEIGHT_NORMAL)
    pango_context_set_font_description(context, font)
    let width = Int32(min(max(1, (line.maxWidth ?? .infinity) * scale), Self.longestLine) * unit)
    let isPlain = line.string.utf8.allSatisfy { $0 >= 0x20 && $0 != 0x7F && $0 != 0xC2 }
    let text = isPlain ? line.string.composed : line.string.composed.printable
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
    var ink = PangoRectangle()
    var logical = PangoRectangle()
    pango_layout_line_get_extents(pango_layout_get_line_readonly(layout, 0), &ink, &logical)
    return (ink, logical)
  }
}
