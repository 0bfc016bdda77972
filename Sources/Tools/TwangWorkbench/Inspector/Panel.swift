import TwangKit
import TwangRuntime

/// The inspector's scrolling content: the player, the parameters in their groups, and the switches below them.
struct Panel: Part {
  typealias Report = ToolAction

  /// The parameters of one part. The section for the effect's own parameters has an empty name and no heading.
  private struct Section {
    let name: String
    var heading: Disclosure
    var rows: [ParameterRow]

    var headingHeight: Double { name.isEmpty ? 10 : 36 }
  }

  static let margin: Double = 16

  private var player = Player()
  private var sections: [Section] = []
  private var points = Toggle.small("Control points")
  private var damage = Toggle.small("Damage")
  private var meter = FrameMeter(isOptimised: true)

  func height(in context: Context) -> Double {
    let rows = sections.filter(\.heading.isOpen).flatMap(\.rows)
    let rowHeights = rows.map { $0.height(forWidth: context.size.width - 2 * Self.margin, in: context) }
    return (sections.map(\.headingHeight) + rowHeights).reduce(player.height + 108, +)
  }

  /// Updates the panel from `model`. A section or a row that still exists keeps its state, such as being open or being
  /// typed in.
  mutating func show(_ model: InspectorModel) {
    let old = Dictionary(sections.flatMap(\.rows).map { ($0.declaration, $0) }) { first, _ in first }
    var new: [Section] = []
    for (declaration, value) in zip(model.declarations, model.values) {
      let name = declaration.name.split(separator: ".").dropLast().joined(separator: ".")
      var row = old[declaration] ?? ParameterRow(declaration, value: value)
      row.show(value)
      // A part's parameters stay together, even if a nested part's parameters are declared between them.
      if let index = new.firstIndex(where: { $0.name == name }) {
        new[index].rows.append(row)
      } else {
        let heading = sections.first { $0.name == name }?.heading ?? Disclosure.heading(name)
        new.insert(Section(name: name, heading: heading, rows: [row]), at: name.isEmpty ? 0 : new.count)
      }
    }
    sections = new
    player.show(model)
    points.isOn = model.showsPoints
    damage.isOn = model.showsDamage
    meter = model.meter
  }

  mutating func list(members: inout Members) {
    var area = members.bounds.inset(x: Self.margin)
    for action in members.add(&player, in: area.cut(.top, player.height)) { report(action, in: &members.context) }
    for index in sections.indices { list(section: index, in: &area, members: &members) }
    members.draw { $0.drawRule(at: area.y) }
    area = area.inset(y: 8)
    for _ in members.add(&points, in: area.cut(.top, 30)) { report(.togglePoints, in: &members.context) }
    for _ in members.add(&damage, in: area.cut(.top, 30)) { report(.toggleDamage, in: &members.context) }
    members.draw { canvas in
      canvas.text(meter.text, at: Point(area.x, area.midY), Theme.small(Theme.faintInk))
      let style = Theme.small(meter.dropped > 0 ? Theme.warning : Theme.faintInk, .right)
      canvas.text("\(meter.dropped) dropped", at: Point(area.maxX, area.midY), style)
    }
  }

  /// The up and down arrows move the focus. If nothing has the focus, any key gives it to the first parameter.
  mutating func handle(_ event: Event, in context: inout Context) {
    guard case .key(let key) = event else { return }
    forwardToMembers(event, in: &context)
    guard !context.isHandled else { return }
    context.isHandled = true
    if !context.holdsFocus, let first = sections.firstIndex(where: \.heading.isOpen) {
      sections[first].rows[0].focus()
    } else if key == .up || key == .down {
      context.moveFocus(by: key == .down ? 1 : -1)
    }
  }

  private mutating func list(section index: Int, in area: inout Rect, members: inout Members) {
    let name = sections[index].name
    let top = area.cut(.top, sections[index].headingHeight)
    members.draw { $0.drawRule(at: top.y) }
    if !name.isEmpty { members.add(&sections[index].heading, id: name, in: top.inset(y: 2)) }
    for place in sections[index].rows.indices where sections[index].heading.isOpen {
      let row = sections[index].rows[place]
      let frame = area.cut(.top, row.height(forWidth: area.width, in: members.context))
      // A tap anywhere ends the typing.
      let settings = members.add(
        &sections[index].rows[place], in: frame, placed: row.isTyping ? Placement(elevation: 1) : nil,
        hitArea: row.isTyping ? members.bounds : frame.inset(x: -10, y: -2).moved(by: Point(0, -2)))
      for value in settings { report(.set(Setting(row.id, value)), in: &members.context) }
    }
  }
}

extension Canvas {
  fileprivate mutating func drawRule(at y: Double) {
    fill(Rect(x: 0, y: y, width: size.width, height: hairline), Theme.control)
  }
}
