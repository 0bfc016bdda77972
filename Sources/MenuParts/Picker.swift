import TwangKit

/// A search field over a list. It says what is typed, is sent the results, and reports the choice.
public struct Picker: Part {
  /// What the user has asked for.
  public enum Report {
    case query(String)
    case chose(line: Int32)
    /// The typed text is the answer.
    case typed(String)
    case cancelled
    case refresh(Ticket)
  }

  /// The size of an icon, in logical pixels.
  public static let iconSide: Double = 36

  /// Shows above the field.
  public var prompt: String = ""
  /// Whether the typed text can be the answer.
  public var takesFreeText: Bool = true
  /// Whether a pull or F5 asks for the lines again.
  public var isRefreshable: Bool = false
  /// It shows until something is typed.
  public var failure: String?

  var look = PickerLook() { didSet { if look != oldValue { restyle() } } }
  var field = TextField()
  /// Every row has the same identity, or each result would have the list look through all of them.
  var rows = Refreshable<SearchBar, List<Int32>>(
    header: SearchBar(), content: List([], id: { _ in 0 }, height: PickerLook.rowHeight) { _, _, _ in })
  var results: Results = .none
  /// The line that the user has moved to, which stays selected as results come.
  var heldLine: Int32?
  /// Keys that wait, in order, for the results of what was typed before them.
  var waiting: [Event] = []
  private var opacity = Motion(1)

  /// Starts with no results.
  public init() {
    rows.content.selectionColor = .black.opacity(0)
    rows.content.label = "Matches"
  }

  /// Whether the text is hidden. It is then no query either.
  public var isSecret: Bool {
    get { field.isSecret }
    set { field.isSecret = newValue }
  }

  /// Takes new results. A line that the user has moved to stays selected.
  public mutating func show(_ new: Results) {
    if let line = heldLine, Int(line) >= new.total || new.entry(line).row != results.entry(line).row { heldLine = nil }
    if new.query != results.query { rows.content.scroller.keepPlace(afterMoveBy: -rows.content.scroller.offset) }
    if new.lines.count < results.lines.count { rows.content.items = [] }
    results = new
    rows.content.items = new.lines
    let index = heldLine.flatMap(new.lines.firstIndex) ?? 0
    if index != rows.content.selection { rows.content.select(index) }
    restyle()
  }

  /// Ends the refresh that was asked for.
  public mutating func finishRefresh(_ ticket: Ticket) {
    rows.finish(ticket) { _ in }
  }

  /// Keeps the text back for the first frames of an opening, which then need not wait for the fonts.
  mutating func fadeIn(in context: Context) {
    opacity = Motion(0)
    opacity.ease(to: 1, duration: 0.12, after: 0.04, in: context)
  }

  mutating func clear() {
    field.text = ""
    failure = nil
    heldLine = nil
    waiting = []
    rows.content.select(0)
  }

  /// Lists the bar, the rows, the field and any notice.
  public mutating func list(members: inout Members) {
    members.add(&opacity)
    var area = members.bounds
    let bar = area.cut(.top, look.barHeight)
    members.draw { $0.fill(bar, look.bar) }
    members.group(placed: Placement(opacity: opacity.value)) { members in
      if isRefreshable {
        // The header's own bar lies under the field.
        var frame = members.bounds
        frame.cut(.top, bar.height - TopBar.height)
        for case .refresh(let ticket) in members.add(&rows, in: frame, takesKeys: false) {
          report(.refresh(ticket), in: &members.context)
        }
      } else {
        members.add(&rows.content, in: area, takesKeys: false)
      }
      for case .chose(let line) in members.reports(of: List<Int32>.self) {
        report(.chose(line: line), in: &members.context)
      }
      members.add(&field, in: fieldFrame(in: bar))
      members.draw { $0.atTextSize(drawLabels) }
    }
  }

  /// Queues each key, as it may have to wait for results.
  public mutating func handle(_ event: Event, in context: inout Context) {
    switch event {
    case .key(.escape), .chord(Chord(.control, "c")): report(.cancelled, in: &context)
    case .key, .chord, .text, .composing: waiting.append(event)
    // The field lies over the bar, and would get it.
    case .action("refresh", _): waiting.append(.key("F5"))
    case .action("select", let index?) where results.lines.indices.contains(index):
      rows.content.select(index)
      heldLine = results.lines[index]
    default: return
    }
    context.isHandled = true
  }

  /// Takes the keys that need wait no longer.
  public mutating func updateLayout(in context: inout Context) {
    while let key = waiting.first, take(key, in: &context) { waiting.removeFirst() }
  }

  private func drawLabels(in canvas: inout Canvas) {
    canvas.undescribed { look.drawLabels(prompt: prompt, count: count, isSearch: isSearch, in: &$0) }
    canvas.describe(Element(.status)) { if let failure { look.drawFailure(failure, in: &$0) } }
    canvas.describe(Element(.status)) { if results.lines.isEmpty { drawNotice(in: &$0) } }
  }

  private var isSearch: Bool { results.total > 0 || results.isLoading && !isSecret }
  private var count: String { results.total == 0 ? "" : "\(results.lines.count)" }

  private func drawNotice(in canvas: inout Canvas) {
    guard results.isSettled else { return }
    let hint = takesFreeText && !field.text.isEmpty ? "Return takes what you have typed" : ""
    let nothing = results.isLoading ? "Loading…" : takesFreeText ? "" : "Nothing to show"
    look.drawNotice(results.total > 0 ? "No match" : nothing, detail: hint, in: &canvas)
  }

  private func fieldFrame(in bar: Rect) -> Rect {
    var frame = bar
    frame.cut(.top, prompt.isEmpty ? 0 : 16 * look.textScale)
    frame.cut(.left, PickerLook.fieldStart * look.textScale)
    frame.cut(.right, (16 + (count.isEmpty ? 0 : PickerLook.countWidth)) * look.textScale)
    return frame
  }

  private mutating func restyle() {
    rows.content.drawRow = { [look, entry = results.entry] line, row, canvas in
      look.draw(entry(line), isSelected: row.isSelected, in: &canvas)
    }
    rows.header.color = look.bar
    rows.background = look.background
    field.style = TextStyle(size: 16 * look.textScale, color: look.bar.contrasting)
    field.caretColor = look.bar.contrasting
    field.label = prompt.isEmpty ? (isSecret ? "Password" : "Search") : prompt
    field.placeholder = isSearch && prompt.isEmpty ? "Search" : ""
  }
}
