import CCairo
import TwangKit
import TwangStrings

/// Sets one line of plain text, hinted.
final class LineSetter: Glyphs {
  /// Text is laid out at its size on the device, where hinting works, if that is within these sizes. Below them,
  /// rounding each letter to whole pixels would change the line's length, and above them Pango overflows.
  private static let hintedSizes: ClosedRange<Double> = 5...2000
  private static let sizeForTinyText: Double = 200
  /// FreeType refuses a size of 65,536, and Cairo then never draws that font again at any new size.
  private static let largestGlyphs: Double = 16000

  /// How far the line that was set last advances, at the size of its layout.
  private(set) var advance: Double = 0
  private let fonts = PangoFonts(isHinted: true)
  private let layout: OpaquePointer?
  private let usesGlyphRuns: Bool
  /// The line that was set last, unless it needed the layout.
  private var run: GlyphRun?
  /// The start of its baseline.
  private var origin: Point = .zero
  private var fontSize: Double = 0

  init(fastPaths: FastPaths) {
    usesGlyphRuns = fastPaths.contains(.glyphRuns)
    layout = fonts.makeLineLayout()
  }

  deinit { g_object_unref(UnsafeMutableRawPointer(layout)) }

  /// Lays out a line of positive size, to be drawn under `transform`.
  func set(_ line: TextLine, under transform: Transform, magnification: Double = 1) -> TextSetting {
    // Hinting rounds each letter's width, so the size follows the horizontal scale. A vertical scale changes no width.
    let deviceScale = Point(transform.xx, transform.yx).length / line.widening / magnification
    let deviceSize = line.style.size * deviceScale
    let largest = min(Self.hintedSizes.upperBound, TextSetting.longestLine / 4 / Double(line.string.utf8.count))
    let size = min(deviceSize < Self.hintedSizes.lowerBound ? Self.sizeForTinyText : deviceSize, largest)
    let scale = size == deviceSize ? deviceScale : size / line.style.size
    // Emoji have no outlines, so they stay glyphs for as long as they can.
    let needsOutline =
      size < deviceSize && !line.string.hasEmoji || line.style.size * transform.stretch > Self.largestGlyphs
    var line = line
    // Cairo would trace each of an emoji's pixels, which takes seconds.
    if needsOutline { line.string.removeAll(where: \.isEmoji) }
    return TextSetting(
      glyphs: self,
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
    fonts.choose(line.style, size: size)
    fontSize = size
    let width = Int32(min(max(1, (line.maxWidth ?? .infinity) * scale), TextSetting.longestLine) * unit)
    let isPlain = line.string.utf8.allSatisfy { $0 >= 0x20 && $0 != 0x7F && $0 != 0xC2 }
    let composed = line.string.withoutStrayBytes.composed
    let text = isPlain ? composed : composed.printable
    run = usesGlyphRuns && line.bold.isEmpty ? GlyphRun(text, width: width, context: fonts.context) : nil
    var (ink, logical) = run.map { ($0.ink, $0.logical) } ?? layOut(text, bold: line.bold, width: width)
    pango_extents_to_pixels(&ink, nil)
    pango_extents_to_pixels(&logical, nil)
    advance = Double(logical.width)
    origin = Point(
      -(Double(logical.x) + line.style.alignment.share * advance).rounded(), (size * TextSetting.baselineDrop).rounded()
    )
    return Rect(
      x: origin.x + Double(ink.x), y: origin.y + Double(ink.y), width: Double(ink.width), height: Double(ink.height))
  }

  /// Draws the line that was set last, with its anchor at the origin.
  func show(in context: CairoContext) {
    if let run {
      run.show(in: context, size: fontSize, at: origin)
    } else {
      context.show(pango_layout_get_line_readonly(layout, 0), size: fontSize, at: origin)
    }
  }

  /// Sets a line that mixes fonts or directions, or must be cut short. Its extents are from the start of its baseline.
  private func layOut(_ text: String, bold: [Range<Int>], width: Int32) -> (
    ink: PangoRectangle, logical: PangoRectangle
  ) {
    let attributes = pango_attr_list_new()
    for range in bold {
      let weight = pango_attr_weight_new(PANGO_WEIGHT_BOLD)
      weight?.pointee.start_index = UInt32(text.prefix(max(range.lowerBound, 0)).utf8.count)
      weight?.pointee.end_index = UInt32(text.prefix(max(range.upperBound, 0)).utf8.count)
      pango_attr_list_insert(attributes, weight)
    }
    pango_layout_set_attributes(layout, attributes)
    pango_attr_list_unref(attributes)
    pango_layout_set_width(layout, width)
    pango_layout_set_text(layout, text, -1)
    var ink = PangoRectangle()
    var logical = PangoRectangle()
    pango_layout_line_get_extents(pango_layout_get_line_readonly(layout, 0), &ink, &logical)
    return (ink, logical)
  }
}
