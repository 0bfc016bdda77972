import CCairo
import TwangKit
import TwangStrings

/// Asks Pango where the caret goes in one line, which is set just as a paragraph is drawn.
final class PangoCaretLine: CaretLine {
  let width: Double
  let isRightToLeft: Bool
  private let layout: OpaquePointer?
  private let line: UnsafeMutablePointer<PangoLayoutLine>?
  /// The byte of the layout's text at which each stop is.
  private let stops: [Int32]
  /// Logical pixels for each of Pango's units.
  private let unit: Double

  /// Each script has its own rules, and they need no font.
  static func stops(in text: String) -> [CaretStop] {
    var attributes = Array(repeating: PangoLogAttr(), count: text.unicodeScalars.count + 1)
    pango_get_log_attrs(text, Int32(text.utf8.count), -1, nil, &attributes, Int32(attributes.count))
    return attributes.indices.filter { attributes[$0].is_cursor_position != 0 }.map {
      CaretStop(offset: $0, erasesOneScalar: attributes[$0].backspace_deletes_character != 0)
    }
  }

  init(_ paragraph: Paragraph) {
    // A separate context, since changing the font of a shared context would invalidate the layout.
    let fonts = PangoFonts(isHinted: false)
    let text = paragraph.string.composed.printable
    fonts.choose(paragraph.style, size: ParagraphSetter.fontSize)
    layout = pango_layout_new(fonts.context)
    pango_layout_set_single_paragraph_mode(layout, 1)
    pango_layout_set_text(layout, text, -1)
    ParagraphSetter.cut(layout, intoRunsOf: text)
    line = pango_layout_get_line_readonly(layout, 0)
    var extent = PangoRectangle()
    pango_layout_line_get_extents(line, nil, &extent)
    unit = paragraph.style.size / ParagraphSetter.fontSize / Double(PANGO_SCALE)
    width = Double(extent.width) * unit
    isRightToLeft = line?.pointee.resolved_dir == PANGO_DIRECTION_RTL.rawValue
    let starts = text.unicodeScalars.reduce(into: [Int32(0)]) { $0.append($0[$0.count - 1] + Int32(UTF8.width($1))) }
    stops = Self.stops(in: text).map { starts[$0.offset] }
  }

  deinit { g_object_unref(UnsafeMutableRawPointer(layout)) }

  func x(ofStop stop: Int) -> Double {
    var strong = PangoRectangle()
    pango_layout_get_cursor_pos(layout, index(of: stop), &strong, nil)
    return Double(strong.x) * unit
  }

  func stop(nearest x: Double) -> Int {
    var index: Int32 = 0
    var trailing: Int32 = 0
    pango_layout_line_x_to_index(line, Int32(min(max(-1, x / unit), Double(Int32.max))), &index, &trailing)
    return stop(at: index, trailing: trailing)
  }

  func stop(beside stop: Int, toRight: Bool) -> Int {
    // Pango's own way takes time with the square of the length, and is needed only where directions meet.
    let directions = Set((stop - 2...stop + 1).map(isRightToLeft(after:)))
    if directions.count == 1 { return min(max(stop + (directions == [toRight] ? -1 : 1), 0), stops.count - 1) }
    var next: Int32 = 0
    var trailing: Int32 = 0
    pango_layout_move_cursor_visually(layout, 1, index(of: stop), 0, toRight ? 1 : -1, &next, &trailing)
    return next < 0 || next == .max ? stop : self.stop(at: next, trailing: trailing)
  }

  func spans(from first: Int, to last: Int) -> [ClosedRange<Double>] {
    var ends: UnsafeMutablePointer<Int32>?
    var count: Int32 = 0
    pango_layout_line_get_x_ranges(line, index(of: first), index(of: last), &ends, &count)
    defer { g_free(ends) }
    let places = UnsafeBufferPointer(start: ends, count: 2 * Int(count)).map { Double($0) * unit }
    return stride(from: 0, to: places.count, by: 2).map { places[$0]...max(places[$0], places[$0 + 1]) }
  }

  /// The direction of the character after a stop. Beyond the text's ends, it is the line's direction.
  private func isRightToLeft(after stop: Int) -> Bool {
    guard stops.indices.dropLast().contains(stop) else { return isRightToLeft }
    return pango_layout_get_direction(layout, stops[stop]) == PANGO_DIRECTION_RTL
  }

  private func index(of stop: Int) -> Int32 { stops[min(stop, stops.count - 1)] }

  /// Pango identifies a position by a character's index, and by whether the position is at that character's end.
  private func stop(at index: Int32, trailing: Int32) -> Int {
    stops.firstIndex { trailing > 0 ? $0 > index : $0 >= index } ?? stops.count - 1
  }
}
