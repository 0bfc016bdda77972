import TwangKit

/// A button that shows and hides something: a group of parameters, a trace, or a colour's picker.
struct Disclosure: Part {
  var isOpen: Bool
  var button: Button

  /// `menu.header` as "Menu › Header", after an arrow.
  static func heading(_ path: String) -> Disclosure {
    let steps = path.split(separator: ".").map { $0 == "*" ? "All" : $0.asTitle }
    let button = Button.flat(steps.joined(separator: " › ")) { button, canvas in
      let middle = canvas.size.height / 2
      canvas.text(button.label, at: Point(18, middle), Theme.small(isBold: true), maxWidth: canvas.size.width - 18)
      let arrow = Path(svg: button.state == .collapsed ? "M3-4l4 4-4 4" : "M1-2l4 4 4-4")
      canvas.pixelAligned(at: Point(0, middle)) { $0.stroke(arrow, Theme.faintInk, width: 1.5) }
    }
    return Disclosure(isOpen: true, button: button)
  }

  mutating func list(members: inout Members) {
    if !members.add(&button).isEmpty { isOpen.toggle() }
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    guard case .key(let key) = event, key == .left || key == .right, button.isFocused else { return }
    isOpen.toggle()
    context.isHandled = true
  }

  mutating func updateLayout(in context: inout Context) {
    button.state = isOpen ? .expanded : .collapsed
  }
}
