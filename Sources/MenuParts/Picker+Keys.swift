import TwangKit

extension Picker {
  /// Does what a key means. It returns false if that has to wait for results.
  mutating func take(_ event: Event, in context: inout Context) -> Bool {
    let page = max(Int((context.size.height - look.barHeight) / (PickerLook.rowHeight * look.textScale)) - 1, 1)
    switch event {
    case .key(.down), .chord(Chord(.control, "n")): return moveSelection(by: 1)
    case .key(.up), .chord(Chord(.control, "p")): return moveSelection(by: -1)
    case .key("Page_Down"): return moveSelection(by: page)
    case .key("Page_Up"): return moveSelection(by: -page)
    case .key("Tab"): return complete(in: &context)
    case .key(.enter): return choose(in: &context)
    case .chord(Chord(.shift, .enter)):
      guard takesFreeText else { return choose(in: &context) }
      report(.typed(field.text), in: &context)
    case .key("F5"): if isRefreshable { rows.refresh() }
    default: edit(event, in: &context)
    }
    return true
  }

  private var selectedLine: Int32? { rows.content.selection.map { results.lines[$0] } }
  private var isCurrent: Bool { isSecret || results.query == field.text }
  private var isDecided: Bool { isCurrent && (results.isSettled || heldLine != nil) }

  private mutating func moveSelection(by distance: Int) -> Bool {
    guard isDecided else { return false }
    guard let index = rows.content.selection else { return true }
    rows.content.select(min(max(index + distance, 0), results.lines.count - 1))
    heldLine = selectedLine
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

  private func choose(in context: inout Context) -> Bool {
    guard isDecided else { return false }
    if let line = selectedLine {
      report(.chose(line: line), in: &context)
    } else if takesFreeText {
      report(.typed(field.text), in: &context)
    }
    return true
  }

  private mutating func edit(_ event: Event, in context: inout Context) {
    let before = field.text
    // The field's own reports are not for this part's parent.
    var inner = context
    field.handle(event, in: &inner)
    guard field.text != before else { return }
    heldLine = nil
    failure = nil
    if !isSecret { report(.query(field.text), in: &context) }
  }
}
