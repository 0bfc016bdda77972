/// One line of text to edit. It draws no background, and its caret does not blink, so that it rests.
public struct TextField: Part {
  /// What it tells its parent.
  @nonexhaustive
  public enum Report {
    /// The user has changed the text to this.
    case changed(String)
    /// Return was pressed.
    case submitted(String)
    /// A tap has given it the focus, which its parent should take from any other field.
    case focused
  }

  /// What it shows while it is empty.
  public var placeholder: String
  /// What a screen reader calls it; by default the placeholder.
  public var label: String?
  /// How the text looks. On a dark background of the dark theme, black stands for the palette's ink.
  public var style: TextStyle = TextStyle()
  /// The colour of the caret, and of a selection; by default the palette's accent.
  public var caretColor: Color?
  /// Whether it shows dots in place of the text.
  public var isSecret: Bool = false
  /// Whether it takes what is typed.
  public var isFocused: Bool = true

  private var editor: LineEditor
  /// What an input method has not yet committed.
  private var composition: String = ""

  /// Creates a field with the caret at the end of `text`.
  public init(_ text: String = "", placeholder: String = "") {
    editor = LineEditor(text)
    self.placeholder = placeholder
  }

  /// The text, of at most 4,096 bytes. Setting it puts the caret at its end.
  public var text: String {
    get { editor.text }
    set { editor = LineEditor(newValue) }
  }

  /// Text, while it has the focus.
  public var wantedInputs: InputKinds { isFocused ? .text : [] }

  /// Selects all of the text, so that what is typed next replaces it.
  public mutating func selectAll() {
    editor.isAllSelected = !text.isEmpty
  }

  /// Edits by text, by the usual keys, and by Ctrl+A, Ctrl+U and Ctrl+W. A tap places the caret.
  public mutating func handle(_ event: Event, in context: inout Context) {
    let before = text
    switch event {
    case .tap, .action("focus", _):
      if !isFocused { report(.focused, in: &context) }
      isFocused = true
      if case .tap(let point) = event { placeCaret(at: point.x, in: context) }
    case _ where !isFocused: return
    case .text(let typed):
      composition = ""
      editor.insert(typed)
    case .composing(let draft): composition = LineEditor(draft).text
    case .key(.enter): report(.submitted(text), in: &context)
    case .key(let key): guard editor.press(Chord([], key)) else { return }
    case .chord(let chord): guard editor.press(chord) else { return }
    default: return
    }
    context.isHandled = true
    if text != before { report(.changed(text), in: &context) }
  }

  /// Draws the text, scrolled so that the caret shows.
  public func draw(in canvas: inout Canvas) {
    let middle = canvas.size.height / 2
    let draft = isFocused ? composition : ""
    let shown = editor.beforeCaret + draft + editor.afterCaret
    let caret = canvas.size(of: paragraph(editor.beforeCaret + draft)).width
    let left = -Self.scrolling(toShow: caret, in: canvas.size)
    let bar = Rect(x: left + caret, y: middle - 0.65 * style.size, width: 1.5, height: 1.3 * style.size)
    let ink = style.color == .black && canvas.palette.isDark ? canvas.palette.ink : style.color
    let caretColor = caretColor ?? canvas.palette.accent
    var faint = style
    faint.color = ink.opacity(0.7)
    var words = paragraph(shown)
    words.style.color = ink
    func drawContents(in canvas: inout Canvas) {
      if editor.isAllSelected {
        let width = canvas.size(of: paragraph(text)).width
        canvas.fill(Rect(x: left, y: bar.y, width: width, height: bar.height), caretColor.opacity(0.35))
      }
      if shown.isEmpty { canvas.text(placeholder, at: Point(4, middle), faint, maxWidth: canvas.size.width - 4) }
      canvas.text(words, at: Point(left, middle - style.size / 2))
      if !draft.isEmpty {
        let start = left + canvas.size(of: paragraph(editor.beforeCaret)).width
        canvas.fill(Rect(x: start, y: bar.maxY - 1, width: bar.x - start, height: 1), ink)
      }
      if isFocused, !editor.isAllSelected { canvas.fill(bar, caretColor) }
    }
    canvas.undescribed { $0.clipped(to: $0.bounds, drawContents) }
    annotate(&canvas, caretFrame: bar)
  }

  /// Nothing of a secret goes to an input method or a screen reader, not even its length.
  private func annotate(_ canvas: inout Canvas, caretFrame: Rect) {
    guard let frame = canvas.placed(caretFrame) else { return }
    var element = Element(.textField, label ?? placeholder, state: isFocused ? .focused : [], actions: ["focus"])
    element.caret = Caret(
      frame: frame, isSecret: isSecret, before: isSecret ? "" : editor.beforeCaret,
      after: isSecret ? "" : editor.afterCaret)
    canvas.describe(element)
    if isFocused { canvas.annotations.caret = element.caret }
  }

  private static func scrolling(toShow caret: Double, in size: Size) -> Double { max(caret + 2 - size.width, 0) }

  private func paragraph(_ text: String) -> Paragraph {
    Paragraph(isSecret ? String(repeating: "•", count: text.count) : text, style, lineHeight: 1)
  }

  private mutating func placeCaret(at x: Double, in context: Context) {
    func width(of count: Int) -> Double { context.size(of: paragraph(String(text.prefix(count)))).width }
    let place = x + Self.scrolling(toShow: width(of: editor.beforeCaret.count), in: context.size)
    var low = 0
    var high = text.count
    while low < high {
      let middle = (low + high) / 2
      if place > (width(of: middle) + width(of: middle + 1)) / 2 { low = middle + 1 } else { high = middle }
    }
    editor.moveCaret(to: low)
  }
}
