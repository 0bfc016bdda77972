import CCairo
import TwangKit
import TwangStrings

/// Breaks a paragraph into lines. It does so unhinted and at one font size, so that no scale changes the layout.
final class ParagraphSetter: Glyphs {
  private struct Line {
    let glyphs: UnsafeMutablePointer<PangoLayoutLine>
    let ink: Rect
    let advance: Rect
    /// The start of its baseline.
    var origin: Point = .zero
  }

  static let fontSize: Double = 64
  /// Beyond these, in device pixels, a paragraph is filled as a shape, which is first cut to the window.
  private static let largestFont: Double = 2000
  private static let widestMask: Double = 1e6
  /// In bytes. Pango shapes the rest of a run anew for each line that it takes from it, so long text is cut into runs.
  private static let longestRun: Int = 128

  private let fonts = PangoFonts(isHinted: false)
  private let layout: OpaquePointer?
  /// For the last line, if the limit cuts the text short.
  private let lastLineLayout: OpaquePointer?
  private var lines: [Line] = []
  private var hasEmoji: Bool = false

  private var longestLine: Double { lines.reduce(0) { max($0, $1.advance.width) } }

  init() {
    layout = pango_layout_new(fonts.context)
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR)
    lastLineLayout = fonts.makeLineLayout()
  }

  deinit {
    g_object_unref(UnsafeMutableRawPointer(layout))
    g_object_unref(UnsafeMutableRawPointer(lastLineLayout))
  }

  /// Measures a paragraph of positive size.
  func size(of paragraph: Paragraph) -> Size {
    breakLines(of: paragraph)
    let size = paragraph.style.size
    return Size(longestLine * size / Self.fontSize, Double(lines.count) * paragraph.lineHeight * size)
  }

  func set(_ paragraph: Paragraph, under transform: Transform) -> TextSetting {
    let zoom = paragraph.style.size / Self.fontSize
    let placing = Transform(scaleX: zoom, scaleY: zoom).then(transform)
    var paragraph = paragraph
    let isHuge = Self.fontSize * placing.stretch > Self.largestFont
    // Cairo would trace each of an emoji's pixels, which takes seconds.
    if isHuge { paragraph.string.removeAll(where: \.isEmoji) }
    breakLines(of: paragraph)
    let width = paragraph.width.map { $0 / zoom } ?? longestLine
    let pixel = 1 / Point(placing.xy, placing.yy).length
    var ink = Path()
    for index in lines.indices {
      let line = lines[index]
      let baseline = ((Double(index) + 0.5) * paragraph.lineHeight + TextSetting.baselineDrop) * Self.fontSize
      // A baseline on a whole pixel keeps the bottom edges of the letters sharp.
      lines[index].origin = Point(
        paragraph.style.alignment.share * (width - line.advance.width) - line.advance.x,
        (baseline / pixel).rounded() * pixel)
      if line.ink.width > 0 { ink.append(Path(line.ink).moved(by: lines[index].origin)) }
    }
    let bounds = ink.bounds
    return TextSetting(
      glyphs: self, ink: bounds, transform: placing,
      needsOutline: isHuge || !hasEmoji && bounds.width * placing.stretch > Self.widestMask)
  }

  func outline() -> Path {
    var path = Path()
    Bitmap(width: 1, height: 1).draw { context in
      for line in lines {
        cairo_move_to(context.pointer, 0, 0)
        pango_cairo_layout_line_path(context.pointer, line.glyphs)
        path.append(context.takePath().moved(by: line.origin))
      }
    }
    return path
  }

  /// Cairo would put each glyph on a whole pixel, so letters are filled as outlines. Emoji have none.
  func show(in context: CairoContext) {
    let visible = context.clipBounds
    for line in lines where line.origin.y + line.ink.maxY >= visible.y && line.origin.y + line.ink.y <= visible.maxY {
      if hasEmoji {
        context.show(line.glyphs, size: Self.fontSize, at: line.origin)
      } else {
        cairo_move_to(context.pointer, line.origin.x, line.origin.y)
        pango_cairo_layout_line_path(context.pointer, line.glyphs)
        cairo_fill(context.pointer)
      }
    }
  }

  private func breakLines(of paragraph: Paragraph) {
    let runs = paragraph.string.withoutStrayBytes.composed.split(
      omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    let text = runs.map(\.printable).joined(separator: "\n")
    let room = (paragraph.width ?? .infinity) * Self.fontSize / paragraph.style.size
    // A paragraph that is given its own measured width must not wrap by a rounding error.
    let width = Int32((min(max(1, room), TextSetting.longestLine) * Double(PANGO_SCALE)).rounded(.up))
    hasEmoji = text.hasEmoji
    fonts.choose(paragraph.style, size: Self.fontSize)
    pango_layout_set_width(layout, width)
    pango_layout_set_text(layout, text, -1)
    Self.cut(layout, intoRunsOf: text)
    let all = sequence(first: pango_layout_get_lines_readonly(layout)) { $0?.pointee.next }
      .compactMap { $0?.pointee.data.assumingMemoryBound(to: PangoLayoutLine.self) }
    var shown = Array(all.prefix(paragraph.lineLimit ?? .max))
    if shown.count < all.count, let last = shown.popLast() {
      let rest = text.utf8.dropFirst(Int(last.pointee.start_index)).prefix { $0 != UInt8(ascii: "\n") }
      pango_layout_set_width(lastLineLayout, width)
      pango_layout_set_text(lastLineLayout, String(decoding: rest, as: UTF8.self).prefix(bytes: 8192) + "…", -1)
      if let cut = pango_layout_get_line_readonly(lastLineLayout, 0) { shown.append(cut) }
    }
    lines = shown.map { glyphs in
      var ink = PangoRectangle()
      var advance = PangoRectangle()
      pango_layout_line_get_extents(glyphs, &ink, &advance)
      return Line(glyphs: glyphs, ink: Rect(ink), advance: Rect(advance))
    }
  }

  /// Splits the text into runs by adding attributes that have no effect, since a run ends where any attribute starts.
  /// Splitting after a space loses no kerning.
  static func cut(_ layout: OpaquePointer?, intoRunsOf text: String) {
    let attributes = pango_attr_list_new()
    var start = 0
    var end = 0
    for character in text {
      end += character.utf8.count
      guard end - start >= (character == " " ? Self.longestRun : 2 * Self.longestRun) else { continue }
      let idle = pango_attr_fallback_new(1)
      idle?.pointee.start_index = UInt32(start)
      idle?.pointee.end_index = UInt32(end)
      pango_attr_list_insert(attributes, idle)
      start = end
    }
    pango_layout_set_attributes(layout, attributes)
    pango_attr_list_unref(attributes)
  }
}
