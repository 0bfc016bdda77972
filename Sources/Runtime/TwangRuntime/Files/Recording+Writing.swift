import TwangKit
import TwangStrings

extension Recording {
  /// The file's text. Reading it gives back exactly this gesture.
  package var text: String {
    var text = "twang-gesture 1\n"
    if let effect { text += "effect \(effect)\n" }
    if let size { text += "size \(size.text)\n" }
    if appearance == Appearance(reducedMotion: true) {
      text += "reduced-motion\n"
    } else if appearance != Appearance() {
      text += "appearance \(appearance.text)\n"
    }
    if hasOutsideSource { text += "recorded-rows\n" }
    for step in steps { text += step.text }
    return text
  }
}

extension Step {
  /// The step's lines in a gesture file.
  package var text: String {
    switch content {
    case .input(let input): text(of: input)
    case .command(let command): text(of: command)
    }
  }

  private func line(_ words: String) -> String { "\(time.exact) \(words)\n" }

  private func text(of input: Input) -> String {
    func pair(_ point: Point) -> String { "\(point.x.exact) \(point.y.exact)" }
    return switch input {
    case .down(let point): line("down \(pair(point))")
    case .move(let point): line("move \(pair(point))")
    case .up: line("up")
    case .cancel: line("cancel")
    case .scroll(let distance): line("scroll \(pair(distance))")
    case .scrollEnd: line("scroll-end")
    case .wheel(let distance): line("wheel \(pair(distance))")
    case .hover(let point): line("hover \(pair(point))")
    case .leave: line("leave")
    case .longPress(let point): line("long-press \(pair(point))")
    case .pinch(let point, let scale): line("pinch \(pair(point)) \(scale.exact)")
    case .pinchEnd: line("pinch-end")
    // `key Tab` would change the effect.
    case .key("Tab"): line("tab")
    case .key("ISO_Left_Tab"): line("back-tab")
    case .key(let key): line("key \(key.name)")
    case .chord(let chord): line("key \(chord.text)")
    case .text(let text): line("text \(text.jsonLiteral)")
    case .composing(let text, let cursor):
      line("composing \(text.jsonLiteral)" + (cursor.map { " \($0.lowerBound) \($0.upperBound)" } ?? ""))
    case .erase(let bytes): line("erase \(bytes)")
    case .action(let name, let item, let point, let owners):
      line(
        "action \(pair(point)) \(name.jsonLiteral)" + (item.map { " \($0)" } ?? "")
          + owners.map { " in \($0.jsonLiteral)" }.joined())
    }
  }

  private func text(of command: HostCommand) -> String {
    func literal(_ text: String) -> String { text.prefix(bytes: Canvas.longestText).jsonLiteral }
    func list(_ rows: [Row], _ verb: String) -> String {
      rows.map { line("row \(literal($0.title)) \(literal($0.preview))") }.joined() + line(verb)
    }
    return switch command {
    case .appearance(let appearance): line("appearance \(appearance.text)")
    case .resize(let size): line("resize \(size.text)")
    case .set(let setting): line("set \(setting.text)")
    case .effect(let name): line("effect \(name)")
    // Only an application sends unrequested rows, and an application's window is not recorded.
    case .rows(let rows), .unaskedRows(let rows): list(rows, "rows")
    case .menu(let items): list(items, "menu")
    case .failure(let message): line("fail \(literal(message))")
    }
  }
}
