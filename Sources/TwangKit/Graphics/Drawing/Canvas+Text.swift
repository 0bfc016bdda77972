/// Measures text and images. The host provides the measurer.
package protocol Measurer: AnyObject {
  /// The line's width in logical pixels. `scale` is the number of device pixels in a logical pixel.
  func width(of line: TextLine, scale: Double) -> Double
  func size(of paragraph: Paragraph) -> Size
  func size(of image: Image) -> Size?
  func state(of image: Image) -> Image.State
  /// The valid caret positions in `text`, from start to end. The text must have no control characters.
  func caretStops(in text: String) -> [CaretStop]
  /// Lays out a paragraph of one line. Returns `nil` if the paragraph draws nothing.
  func caretLine(of paragraph: Paragraph) -> (any CaretLine)?
}

extension Canvas {
  /// Draws one line of plain text, vertically centred on `point`, and ends it with "…" if it is wider than `maxWidth`.
  ///
  /// `bold` gives ranges of characters to set in bold, such as those that a search has found.
  public mutating func text(
    _ string: String, bold: [Range<Int>] = [], at point: Point, _ style: TextStyle, maxWidth: Double? = nil
  ) {
    guard !string.isEmpty, style.color.alpha != 0 else { return }
    var line = TextLine(string, style: style, maxWidth: maxWidth, bold: bold)
    line.widening = widening
    if !style.hasOwnColor { line.style.color = ink(at: point + Point(2 - 4 * style.alignment.share, 0)) }
    writer.record(.text(line), Transform(offset: point).then(transform))
    guard annotations.isDescribing else { return }
    let size = Size(min(width(of: string, style), maxWidth ?? .infinity), 1.3 * style.size)
    let center = point + Point(size.width * (0.5 - style.alignment.share), 0)
    add(Element(.label, line.string, frame: Rect(center: center, size: size)))
  }

  /// Draws a paragraph with its top left corner at `point`.
  public mutating func text(_ paragraph: Paragraph, at point: Point) {
    guard !paragraph.string.isEmpty, paragraph.style.color.alpha != 0 else { return }
    var paragraph = paragraph
    if !paragraph.style.hasOwnColor { paragraph.style.color = ink(at: point + Point(2, paragraph.style.size / 2)) }
    writer.record(.paragraph(paragraph), Transform(offset: point).then(transform))
    guard annotations.isDescribing else { return }
    let size = size(of: paragraph)
    let frame = Rect(x: point.x, y: point.y, width: paragraph.width ?? size.width, height: size.height)
    add(Element(.label, paragraph.string, frame: frame))
  }

  /// The width of one line as ``text(_:bold:at:_:maxWidth:)`` draws it here. It depends a little on the display's
  /// scale.
  public func width(of string: String, _ style: TextStyle) -> Double {
    let upright = uprightTransform
    let exact = Point(upright.xx, upright.yx).length / widening
    // Undoing a rotation leaves rounding noise in the last digits.
    let zoom = turning == nil ? exact : (exact * 0x1p24).rounded() / 0x1p24
    return measurer?.width(of: TextLine(string, style: style, maxWidth: nil), scale: scale * zoom) ?? 0
  }

  /// The width of a paragraph's longest line, and the total height of its lines.
  public func size(of paragraph: Paragraph) -> Size { measurer?.size(of: paragraph) ?? .zero }
}

extension Context {
  /// The width of a paragraph's longest line, and the total height of its lines.
  public func size(of paragraph: Paragraph) -> Size { measurer?.size(of: paragraph) ?? .zero }
}
