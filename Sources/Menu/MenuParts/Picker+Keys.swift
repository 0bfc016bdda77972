import TwangKit

/// What the keys do: moving the selection, completing, choosing and editing.
extension Picker {
  /// The most consecutive unselectable lines that the selection skips.
  private static let mostSkipped: Int = 10_000
  /// Readline's shortcuts, each mapped to the text field's keys that do the same.
  private static let readline: [Chord: [Event]] = [
    Chord(.control, "a"): [.key("Home")], Chord(.control, "e"): [.key("End")], Chord(.control, "b"): [.key(.left)],
    Chord(.control, "f"): [.key(.right)], Chord(.control, "k"): [.chord(Chord(.shift, "End")), .key("Delete")],
  ]

  /// Handles a key. Returns `false` if the key has to wait for results.
  mutating func take(_ event: Event, in context: inout Context) -> Bool {
    let page = max(Int((context.size.height - barHeight) / (rowKind.height * look.textScale)) - 1, 1)
    switch event {
    case .key(.down), .chord(Chord(.control, "n")): return moveSelection(by: 1)
    case .key(.up), .chord(Chord(.control, "p")): return moveSelection(by: -1)
    case .key("Page_Down"): return moveSelection(by: page)
    case .key("Page_Up"): return moveSelection(by: -page)
    case .key("Tab"): return complete(in: &context)
    case .key(.enter): return choose(status: 0, in: &context)
    case .chord(let chord) where chord.modifiers == .alt && chord.key.name.count == 1:
      guard let digit = Int32(chord.key.name) else { break }
      return choose(status: 10 + (digit + 9) % 10, in: &context)
    case .chord(let chord) where Self.readline[chord] != nil:
      for key in Self.readline[chord] ?? [] { edit(key, in: &context) }
    case .chord(Chord(.shift, .enter)):
      guard takesFreeText else { return choose(status: 0, in: &context) }
      report(.typed(field.text, status: 0), in: &context)
    case .key("F5"): if isRefreshable { rows.refresh() }
    default: edit(event, in: &context)
    }
    return true
  }

  /// The first row that can be chosen, from `index` on in the direction of `step`.
  func selectableRow(from index: Int, step: Int) -> Int? {
    let way = stride(from: index, to: index + step * Self.mostSkipped, by: step)
    return way.lazy.prefix(while: results.lines.indices.contains).first { results.isSelectable(results.lines[$0]) }
  }

  private var selectedLine: Int32? { rows.content.selection.map { results.lines[$0] } }
  private var isCurrent: Bool { isSecret || results.query == field.text }
  /// Whether keys can act on the results: they are for the current text, and are settled or have a line that the user
  /// moved to.
  private var isDecided: Bool { isCurrent && (results.isSettled || heldLine != nil) }

  private func isSelectionInSight(in context: Context) -> Bool {
    guard let row = rows.content.selection else { return true }
    let height = rowKind.height * look.textScale
    let middle = barHeight + rows.content.scroller.contentTop + (Double(row) + 0.5) * height
    return middle >= barHeight && middle <= context.size.height
  }

  private mutating func moveSelection(by distance: Int) -> Bool {
    guard isDecided else { return false }
    guard let index = rows.content.selection else { return true }
    let wanted = min(max(index + distance, 0), results.lines.count - 1)
    let step = distance.signum()
    rows.content.select(selectableRow(from: wanted, step: step) ?? selectableRow(from: wanted, step: -step))
    heldLine = selectedLine
    isScrolledByHand = false
    return true
  }

  private mutating func complete(in context: inout Context) -> Bool {
    guard isDecided else { return false }
    guard let line = selectedLine else { return true }
    field.text = results.entry(line).row.title
    heldLine = line
    report(.query(field.text), in: &context)
    return true
  }

  private mutating func choose(status: Int32, in context: inout Context) -> Bool {
    isAwaitingMatch = false
    guard isDecided else { return false }
    if isScrolledByHand, !isSelectionInSight(in: context) {
      rows.content.select(rows.content.selection)
      isScrolledByHand = false
    } else if let line = selectedLine {
      report(.chose(line: line, status: status), in: &context)
    } else if takesFreeText {
      report(.typed(field.text, status: status), in: &context)
    } else if results.isLoading, waiting.count == 1 {
      isAwaitingMatch = true
    } else if results.total == 0, !results.isLoading {
      report(.cancelled, in: &context)
    }
    return !isAwaitingMatch
  }

  private mutating func edit(_ event: Event, in context: inout Context) {
    let before = field.text
    // The field gets a copy of the context, so that its reports do not reach the picker's parent.
    var inner = context
    field.handle(event, in: &inner)
    guard field.text != before else { return }
    heldLine = nil
    failure = nil
    isScrolledByHand = false
    if !isSecret { report(.query(field.text), in: &context) }
  }
}
