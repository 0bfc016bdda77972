import TwangKit

/// The text above the field: a prompt that is too long for the field's own bar, and a message. Both wrap.
struct Heading {
  private static let inset: Double = 18

  /// The prompt, if it is short enough to lie on the field's bar.
  private(set) var shortPrompt: String = ""
  private(set) var height: Double = 0
  private var paragraphs: [(text: Paragraph, top: Double)] = []

  init() {}

  /// Lays out the heading, leaving at least two fifths of the height for the rows.
  init(prompt: String, message: String, look: PickerLook, in context: Context) {
    let scale = look.textScale
    let room = context.size.width / scale - PickerLook.fieldStart - PickerLook.countWidth - 16
    // The width is estimated, so that the first frame need not wait for the fonts.
    let isShort = message.isEmpty && Double(prompt.utf8.count) * 10 < room && !prompt.contains(where: \.isNewline)
    shortPrompt = isShort ? prompt : ""
    for (text, isPrompt) in [(prompt, true), (message, false)] where !text.isEmpty && !isShort {
      let style = TextStyle(size: (isPrompt ? 15 : 13) * scale, color: look.bar.contrasting, isBold: isPrompt)
      let top = height + (paragraphs.isEmpty ? 14 : 4) * scale
      let lines = max(Int((0.6 * context.size.height - look.barHeight - top) / (1.4 * style.size)), 1)
      let paragraph = Paragraph(text, style, width: context.size.width - 2 * Self.inset * scale, lineLimit: lines)
      paragraphs.append((paragraph, top))
      height = (top + context.size(of: paragraph).height).rounded()
    }
  }

  func draw(in canvas: inout Canvas) {
    for (text, top) in paragraphs { canvas.text(text, at: Point(Self.inset * canvas.appearance.textScale, top)) }
  }
}
