/// An editable line of text. It draws no background. Its caret does not blink, so an idle field needs no frames.
///
/// The first field of a screen starts with the focus. Any other field gets it by a tap, by Tab or by ``isFocused``.
public struct TextField: Focusable, Control {
  /// What a text field reports to its parent.
  @nonexhaustive
  public enum Report {
    /// The user has changed the text to this.
    case changed(String)
    /// The user has pressed Return. The value is the field's text.
    case submitted(String)
    /// A tap or a screen reader has given the field the focus.
    case focused
  }

  private static let refusalSeconds: Double = 3

  /// The hint that the field shows while it is empty, such as "Search".
  public var placeholder: String
  /// The field's name for screen readers. The default is the placeholder.
  public var label: String?
  /// How the text looks.
  public var style: TextStyle = .init()
  /// The colour of the caret, and of a selection; by default the palette's accent.
  public var caretColor: Color?
  /// Whether the field shows dots instead of its text, as for a password.
  ///
  /// Secret text is hidden from screen readers. It stays out of recordings and core dumps even if you later reveal it.
  public var isSecret: Bool = false {
    didSet { if oldValue { isRevealedSecret = !isSecret } }
  }

  var focus: FocusState = .automatic
  private var editor: LineEditor
  /// Whether the text was secret until a "show password" switch revealed it. Setting `text` resets this.
  private var isRevealedSecret: Bool = false
  /// The input method's uncommitted (preedit) text.
  private var draft: [Unicode.Scalar] = []
  /// The scalars of `draft` that the input method's cursor covers.
  private var draftCursor: Range<Int> = 0..<0
  /// While this is set, the field says that it has refused a text for its length.
  private var refusal = Alarm()
  /// The horizontal scroll offset in pixels. `scroll(of:width:)` adjusts it to keep the caret visible.
  private var scroll: Double = 0

  /// Creates a field with the caret at the end of `text`.
  public init(_ text: String = "", placeholder: String = "") {
    editor = LineEditor(text)
    self.placeholder = placeholder
  }

  /// The text. Setting it puts the caret at its end. The field refuses a paste that would take it past 10,000 bytes.
  public var text: String {
    get { editor.text }
    set {
      editor = LineEditor(newValue, isSecret: isSecret)
      isRevealedSecret = false
    }
  }

  /// Whether the field has the keyboard focus. Set it to `true` to take the focus, or to `false` so that the field
  /// starts without the focus.
  public var isFocused: Bool {
    get { focus.isFocused }
    set {
      focus = newValue ? .requested : .unfocused
      if !newValue { compose("") }
    }
  }

  var holdsSecret: Bool { (isSecret || isRevealedSecret) && !editor.scalars.isEmpty }

  /// Asks for text input while the field has the focus.
  public var wantedInputs: InputKinds {
    guard isFocused else { return [] }
    return isSecret || isRevealedSecret ? [.text, .secret] : .text
  }

  /// Selects all of the text, so that what is typed next replaces it.
  public mutating func selectAll() {
    editor.selectAll()
  }

  /// Lists the alarm that ends a notice.
  public mutating func list(members: inout Members) {
    members.add(&refusal)
  }

  /// Handles typed text, the usual editing keys, Ctrl+A, Ctrl+U and Ctrl+W. Shift selects, and a tap places the caret.
  public mutating func handle(_ event: Event, in context: inout Context) {
    let before = editor.scalars
    switch event {
    case .tap, .action("focus", _):
      if case .tap(let point) = event { placeCaret(at: point.x, in: context) }
      if !isFocused { report(.focused, in: &context) }
      isFocused = true
    case _ where !isFocused: return
    case .text(let typed):
      compose("")
      if editor.hasRoom(for: typed) {
        editor.insert(typed, isSecret: isSecret)
      } else {
        refusal.set(after: Self.refusalSeconds, in: context)
      }
    case .composing(let text): compose(text)
    case .composingCursor(let bytes):
      draftCursor = draft.count(inBytes: bytes.lowerBound)..<draft.count(inBytes: bytes.upperBound)
    case .key(.enter): report(.submitted(text), in: &context)
    case .key(let key): guard press(Chord([], key), in: context) else { return }
    case .chord(let chord): guard press(chord, in: context) else { return }
    default: return
    }
    context.isHandled = true
    guard editor.scalars != before else { return }
    refusal.cancel()
    report(.changed(text), in: &context)
  }

  /// Scrolls the text just far enough to keep the caret visible.
  public mutating func updateLayout(in context: inout Context) {
    scroll = scroll(of: line(shownScalars, context.measurer), width: context.size.width)
  }

  /// Draws the text, scrolled so that the caret shows.
  public func draw(in canvas: inout Canvas) {
    let line = line(shownScalars, canvas.measurer)
    let middle = canvas.size.height / 2
    let left = -scroll(of: line, width: canvas.size.width)
    let bar = Rect(
      x: left + line.x(of: shownCaret), y: middle - 0.65 * style.size, width: 1.5, height: 1.3 * style.size)
    let ink = style.hasOwnColor ? style.color : canvas.ink(at: canvas.size.center)
    let caretColor = caretColor ?? canvas.palette.accent
    var faint = style
    faint.color = ink.opacity(0.7)
    var words = line.paragraph
    words.style.color = ink
    func mark(_ range: Range<Int>, y: Double, height: Double, _ color: Color, in canvas: inout Canvas) {
      for span in line.spans(of: range) {
        canvas.fill(
          Rect(x: left + span.lowerBound, y: y, width: span.upperBound - span.lowerBound, height: height), color)
      }
    }
    func drawContents(in canvas: inout Canvas) {
      mark(shownSelection, y: bar.y, height: bar.height, caretColor.opacity(0.35), in: &canvas)
      if words.string.isEmpty { canvas.text(placeholder, at: Point(4, middle), faint, maxWidth: canvas.size.width - 4) }
      canvas.text(words, at: Point(left, middle - style.size / 2))
      mark(editor.caret..<editor.caret + shownDraft.count, y: bar.maxY - 1, height: 1, ink, in: &canvas)
      if isFocused, shownSelection.isEmpty { canvas.fill(bar, caretColor) }
    }
    canvas.undescribed { $0.clipped(to: $0.bounds, drawContents) }
    annotate(&canvas, caretFrame: bar)
    if refusal.isSet { drawRefusal(in: &canvas) }
  }

  private func drawRefusal(in canvas: inout Canvas) {
    let message = "Too long: over \(LineEditor.longestText / 1000) kB"
    let style = TextStyle(size: 0.8 * style.size, color: .white, isBold: true, alignment: .center)
    let size = Size(min(canvas.width(of: message, style) + 20, canvas.size.width), 1.8 * style.size)
    let frame = Rect(center: Point(canvas.size.width - size.width / 2, canvas.size.height / 2), size: size)
    canvas.fill(Path(frame, cornerRadius: size.height / 2), Color(0xB8353F))
    canvas.describe(Element(.status, frame: frame)) {
      $0.text(message, at: frame.center, style, maxWidth: size.width - 8)
    }
  }

  private var shownDraft: [Unicode.Scalar] { isFocused ? draft : [] }
  private var shownScalars: [Unicode.Scalar] {
    editor.scalars[..<editor.caret] + shownDraft + editor.scalars[editor.caret...]
  }
  private var shownCaret: Int { shownDraft.isEmpty ? editor.caret : shownSelection.upperBound }
  private var shownSelection: Range<Int> {
    shownDraft.isEmpty
      ? editor.selection : editor.caret + draftCursor.lowerBound..<editor.caret + draftCursor.upperBound
  }

  private func line(_ scalars: [Unicode.Scalar], _ measurer: (any Measurer)?) -> FieldLine {
    FieldLine(scalars, style: style, isSecret: isSecret, measurer: measurer)
  }

  private func scroll(of line: FieldLine, width: Double) -> Double {
    let caret = line.x(of: shownCaret)
    return max(min(scroll, caret, line.width + 2 - width), caret + 2 - width, 0)
  }

  private mutating func compose(_ text: String) {
    draft = LineEditor(text).scalars
    draftCursor = draft.count..<draft.count
  }

  private mutating func press(_ chord: Chord, in context: Context) -> Bool {
    guard let bytes = chord.key.erasedBytes else {
      return editor.press(chord, in: line(editor.scalars, context.measurer))
    }
    editor.erase(bytes: bytes)
    return true
  }

  private mutating func placeCaret(at x: Double, in context: Context) {
    let line = line(shownScalars, context.measurer)
    scroll = scroll(of: line, width: context.size.width)
    let offset = line.offset(nearest: x + scroll)
    editor.moveCaret(to: offset <= editor.caret ? offset : max(offset - shownDraft.count, editor.caret))
  }

  /// Describes the field to the input method and the screen reader. They get nothing of secret text, not even its
  /// length.
  private func annotate(_ canvas: inout Canvas, caretFrame: Rect) {
    guard let frame = canvas.placed(caretFrame) else { return }
    var caret = Caret(frame: frame, isSecret: isSecret, before: "", after: "")
    if !isSecret {
      caret.before = String(scalars: editor.scalars[..<editor.caret])
      caret.after = String(scalars: editor.scalars[editor.caret...])
      caret.selectedBytes = editor.selectedBytes
    }
    var element = Element(.textField, label ?? placeholder, state: isFocused ? .focused : [], actions: ["focus"])
    element.caret = caret
    canvas.describe(element)
    if isFocused { canvas.annotations.caret = caret }
  }
}
