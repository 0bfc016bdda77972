import TwangKit

/// A segmented control. It is a single focus stop, and the arrow keys and Return cycle through the names.
struct Segments: Focusable {
  typealias Report = String

  let label: String
  var chosen: String = ""
  var isFocused: Bool = false
  private var buttons: [Button]

  init(label: String, names: [String]) {
    self.label = label
    buttons = names.map { name in
      .flat(name) { button, canvas in
        let isChosen = button.state == .selected
        canvas.fill(
          Path(canvas.bounds.inset(by: 2), cornerRadius: 5), Theme.control.opacity(isChosen ? 1 : button.feel.hover / 3)
        )
        let style = Theme.small(isChosen ? Theme.ink : Theme.faintInk, .center)
        canvas.text(name, at: canvas.size.center, style, maxWidth: canvas.size.width - 6)
      }
    }
  }

  mutating func list(members: inout Members) {
    members.group(describedAs: Element(.group, label, state: isFocused ? .focused : [])) { members in
      members.draw { canvas in
        canvas.fill(Path(canvas.bounds, cornerRadius: 7), Theme.well)
        if isFocused { canvas.drawFocusRing(cornerRadius: 9.5) }
      }
      for (index, frame) in members.bounds.columns(buttons.count).enumerated() {
        for _ in members.add(&buttons[index], in: frame, takesKeys: false) {
          report(buttons[index].label, in: &members.context)
        }
      }
    }
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    guard case .key(let key) = event, isFocused, [.left, .right, .enter].contains(key),
      let index = buttons.firstIndex(where: { $0.label == chosen })
    else { return }
    report(buttons[(index + (key == .left ? buttons.count - 1 : 1)) % buttons.count].label, in: &context)
    context.isHandled = true
  }

  mutating func updateLayout(in context: inout Context) {
    for index in buttons.indices { buttons[index].state = buttons[index].label == chosen ? .selected : [] }
  }
}
