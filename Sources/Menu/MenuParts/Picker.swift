import TwangKit

/// A search field over a list. The picker does not search: it reports the query, receives results through `show(_:)`,
/// and reports the choice.
public struct Picker: Part {
  /// What the user has asked for.
  public enum Report {
    case query(String)
    /// `status` is 0, or from 10 to 19 for Alt with a digit.
    case chose(line: Int32, status: Int32)
    /// The typed text is the answer.
    case typed(String, status: Int32)
    case cancelled
    case refresh(Ticket)
  }

  /// The text above the field.
  public var prompt: String = ""
  /// The text below the prompt.
  public var message: String = ""
  /// The text in the field while the field is empty.
  public var placeholder: String?
  /// What the rows show, which sets their height and icon size.
  public var rowKind: RowKind = .line { didSet { if rowKind != oldValue { rebuildList() } } }
  /// Whether the picker receives the keyboard's input. The caret is hidden otherwise.
  public var hasKeyboard: Bool = false { didSet { restyle() } }
  /// Whether the typed text can be the answer.
  public var takesFreeText: Bool = true
  /// Whether a pull or F5 asks for the lines again.
  public var isRefreshable: Bool = false
  /// An error message, which shows until something is typed.
  public var failure: String?

  var look = PickerLook() { didSet { if look != oldValue { restyle() } } }
  var field = TextField().configured { $0.isFocused = true }
  var rows = Refreshable<SearchBar, List<Int32>>(header: SearchBar(), content: Self.makeList(for: .line))
  var results: Results = .none
  /// The line that the user has moved to, which stays selected as new results arrive.
  var heldLine: Int32?
  /// Keys that wait, in order, for the results of what was typed before them.
  var waiting: [Event] = []
  /// Whether the first waiting key is a Return for which no matching line has arrived yet.
  var isAwaitingMatch: Bool = false
  /// Whether the user may have scrolled the list since a key last moved the selection or changed the text.
  var isScrolledByHand: Bool = false
  private var heading = Heading()
  private var pointer: Point?
  /// The matching lines at the latest press. New results may arrive before the release, and put another line under the
  /// pointer.
  private var pressedLines: [Int32]?
  private var opacity = Motion(1)

  /// Starts with no results.
  public init() {}

  /// Asks for hover events, to highlight the row under the pointer.
  public var wantedInputs: InputKinds { .hover }

  var rowLook: RowLook { RowLook(kind: rowKind, hasIcons: results.hasIcons || rowKind == .application, colors: look) }
  var barHeight: Double { heading.height + look.barHeight }

  /// Whether the typed text is hidden, as for a password. Hidden text is not reported as a query.
  public var isSecret: Bool {
    get { field.isSecret }
    set { field.isSecret = newValue }
  }

  /// Takes new results. A line that the user has moved to stays selected.
  public mutating func show(_ new: Results) {
    if let line = heldLine, Int(line) >= new.total || new.entry(line).row != results.entry(line).row { heldLine = nil }
    if new.query != results.query { rows.content.scroller.jump(to: 0) }
    if new.lines.count < results.lines.count { rows.content.items = [] }
    results = new
    rows.content.items = new.lines
    let wanted = (heldLine ?? new.preferred).flatMap(new.lines.firstIndex) ?? 0
    let index = selectableRow(from: wanted, step: 1)
    if index != rows.content.selection { rows.content.select(index) }
    restyle()
  }

  /// Ends a refresh. Pass the ticket from the `refresh` report.
  public mutating func finishRefresh(_ ticket: Ticket) {
    rows.finish(ticket) { _ in }
  }

  /// Hides the text for the first frames of an opening, so that those frames need not wait for the fonts.
  mutating func fadeIn(in context: Context) {
    opacity = Motion(0)
    opacity.ease(to: 1, duration: 0.12, after: 0.04, in: context)
  }

  mutating func clear() {
    field.text = ""
    failure = nil
    heldLine = nil
    waiting = []
    isAwaitingMatch = false
    // Keys wait for the results of this opening.
    results.isSettled = false
    rows.content.select(0)
  }

  /// Lists the bar, the rows, the field and any notice.
  public mutating func list(members: inout Members) {
    members.add(&opacity)
    var area = members.bounds
    let bar = area.cut(.top, barHeight)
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
        let wasPressed = pressedLines.map { isSelectedRow(holding: line, in: $0) } ?? true
        guard results.isSelectable(line), wasPressed else {
          show(results)
          continue
        }
        report(.chose(line: line, status: 0), in: &members.context)
      }
      members.draw { canvas in
        canvas.clipped(to: area) { drawHover(over: area, in: &$0) }
        heading.draw(in: &canvas)
      }
      members.add(&field, in: fieldFrame(in: bar))
      members.draw { $0.atTextSize(drawLabels) }
    }
  }

  /// Queues each key, as it may have to wait for results.
  public mutating func handle(_ event: Event, in context: inout Context) {
    switch event {
    case .key(.escape), .chord(Chord(.control, "c")): report(.cancelled, in: &context)
    case .key, .chord, .text, .composing, .composingCursor:
      // Further typing abandons a Return that is waiting for a match.
      if isAwaitingMatch { waiting.removeFirst() }
      isAwaitingMatch = false
      waiting.append(event)
    case .hover(let point): pointer = point
    case .drag(let drag) where drag.phase == .began:
      pressedLines = results.lines
      isScrolledByHand = true
      return
    case .wheel:
      isScrolledByHand = true
      return
    case .action("activate", _):
      pressedLines = nil
      return
    // The field lies over the bar, and would otherwise receive this action.
    case .action("refresh", _): waiting.append(.key("F5"))
    case .action("select", let index?) where index == selectableRow(from: index, step: 1):
      rows.content.select(index)
      heldLine = results.lines[index]
    default: return
    }
    context.isHandled = true
  }

  /// Lays out the heading, and handles the queued keys whose results have arrived.
  public mutating func updateLayout(in context: inout Context) {
    heading = Heading(prompt: prompt, message: message, look: look, in: context)
    while let key = waiting.first, take(key, in: &context) { waiting.removeFirst() }
  }

  /// Draws sample text in each font that the first keystroke will need, so that the fonts can be loaded ahead of time.
  public func drawSample(in canvas: inout Canvas) {
    field.configured { $0.text = "a" }.draw(in: &canvas)
    var entry = Entry(Row("ab"))
    entry.titleMatches = [0..<1]
    canvas.atTextSize { rowLook.draw(entry, isSelected: false, isSelectable: true, in: &$0) }
  }

  private func isSelectedRow(holding line: Int32, in lines: [Int32]) -> Bool {
    guard let row = rows.content.selection else { return false }
    return row < lines.count && lines[row] == line
  }

  private func drawLabels(in canvas: inout Canvas) {
    canvas.undescribed {
      look.drawLabels(prompt: heading.shortPrompt, count: count, isSearch: isSearch, top: heading.height, in: &$0)
    }
    canvas.describe(Element(.status)) { if let failure { look.drawFailure(failure, in: &$0) } }
    canvas.describe(Element(.status)) { if results.lines.isEmpty { drawNotice(in: &$0) } }
  }

  private func drawHover(over area: Rect, in canvas: inout Canvas) {
    guard let pointer, area.contains(pointer) else { return }
    let top = area.y + rows.content.scroller.contentTop
    let height = rowKind.height * look.textScale
    let index = Int(((pointer.y - top) / height).rounded(.down))
    guard index != rows.content.selection, results.lines.indices.contains(index),
      results.isSelectable(results.lines[index])
    else { return }
    let frame = Rect(x: 0, y: top + Double(index) * height, width: area.width, height: height)
    rowLook.drawHighlight(in: frame, strength: 0.45, in: &canvas)
  }

  private var isSearch: Bool { results.total > 0 || results.isLoading && !isSecret }
  private var count: String { results.total == 0 ? "" : "\(results.lines.count)" }

  private func drawNotice(in canvas: inout Canvas) {
    guard results.isSettled else { return }
    let hint = takesFreeText && !field.text.isEmpty ? "Return takes what you have typed" : ""
    let emptyNotice = takesFreeText ? "" : "Nothing to show"
    let nothing = results.isLoading ? "Loading…" : emptyNotice
    look.drawNotice(results.total > 0 ? "No match" : nothing, detail: hint, below: barHeight, in: &canvas)
  }

  private func fieldFrame(in bar: Rect) -> Rect {
    var frame = bar
    frame.cut(.top, heading.height + (heading.shortPrompt.isEmpty ? 0 : 16 * look.textScale))
    frame.cut(.left, PickerLook.fieldStart * look.textScale)
    frame.cut(.right, (16 + (count.isEmpty ? 0 : PickerLook.countWidth)) * look.textScale)
    return frame
  }

  /// Every row has the same id. Otherwise each new set of results would make the list search through all its rows.
  private static func makeList(for kind: RowKind) -> List<Int32> {
    var list = List<Int32>([], id: { _ in 0 }, height: kind.height) { _, _, _ in }
    list.selectionColor = .black.opacity(0)
    list.label = "Matches"
    return list
  }

  private mutating func rebuildList() {
    rows.content = Self.makeList(for: rowKind)
    show(results)
  }

  private mutating func restyle() {
    rows.content.drawRow = { [rowLook, entry = results.entry, isSelectable = results.isSelectable] line, row, canvas in
      rowLook.draw(entry(line), isSelected: row.isSelected, isSelectable: isSelectable(line), in: &canvas)
    }
    rows.header.color = look.bar
    rows.background = look.background
    field.style = TextStyle(size: 16 * look.textScale, color: look.bar.contrasting)
    field.caretColor = look.bar.contrasting.opacity(hasKeyboard ? 1 : 0)
    field.label = prompt.isEmpty ? (isSecret ? "Password" : "Search") : prompt
    field.placeholder = placeholder ?? (isSearch && prompt.isEmpty ? "Search" : "")
  }
}
