import TwangKit
import TwangStage

/// Where the inspector's parts lie, in its scrolling content.
struct InspectorLayout {
  /// The words around a parameter's controls.
  struct Caption {
    let parameter: Int
    /// The line of its name and value.
    let frame: Rect
    /// Its help, or why a typed value was refused.
    let note: Paragraph
    let noteTop: Double
  }

  static let margin: Double = 16

  private(set) var controls: [Control] = []
  private(set) var captions: [Caption] = []
  private(set) var meterY: Double = 0
  private(set) var ruleYs: [Double] = []
  private(set) var height: Double = 0
  let width: Double

  private var inner: Double { width - 2 * Self.margin }

  init(_ model: InspectorModel, _ state: InspectorState, width: Double) {
    self.width = width
    addPlayer(model)
    // A part's parameters stay together, though those of a part inside it are declared between them.
    var groups: [String] = []
    for declaration in model.declarations where !groups.contains(declaration.group) { groups.append(declaration.group) }
    for group in groups.filter(\.isEmpty) + groups.filter({ !$0.isEmpty }) {
      ruleYs.append(height)
      if !group.isEmpty { add(.group(group), y: height + 2, height: 32) }
      height += group.isEmpty ? 10 : 36
      guard !state.closedGroups.contains(group) else { continue }
      for index in model.declarations.indices where model.declarations[index].group == group {
        addParameter(index, model, state)
      }
    }
    ruleYs.append(height)
    add(.points, y: height + 8, height: 30)
    add(.damage, y: height + 38, height: 30)
    meterY = height + 84
    height += 108
  }

  func frame(of kind: Control.Kind) -> Rect? { controls.first { $0.kind == kind }?.frame }

  private mutating func addPlayer(_ model: InspectorModel) {
    let right = width - Self.margin
    add(.save, x: right - 104, y: 12, width: 48, height: 28)
    add(.resetAll, x: right - 50, y: 12, width: 50, height: 28)
    add(.plot, y: 52, height: 116)
    for index in (model.plot?.traces ?? []).indices { add(.trace(index), y: 172 + 22 * Double(index), height: 22) }
    height = 180 + 22 * Double(model.plot?.capacity ?? 0)
    for (index, kind) in [Control.Kind.stepBack, .playPause, .stepForward].enumerated() {
      add(kind, x: Self.margin + Double(index) * 38, y: height, width: 34, height: 30)
    }
    add(.pin, x: right - 90, y: height, width: 38, height: 30)
    add(.speed, x: right - 48, y: height, width: 48, height: 30)
    height += 44
  }

  private mutating func addParameter(_ index: Int, _ model: InspectorModel, _ state: InspectorState) {
    let line = Rect(x: Self.margin, y: height, width: inner, height: 22)
    let declaration = model.declarations[index]
    switch declaration.kind {
    case .number: add(.slider(index), y: height + 20, height: 24)
    case .toggle: add(.toggle(index), y: height - 2, width: inner - 26, height: 26)
    case .choice: add(.choice(index), y: height + 24, height: 26)
    case .color:
      add(.swatch(index), y: height + 22, height: 24)
      if state.picker?.parameter == index {
        add(.pad(index), y: height + 50, height: 110)
        add(.hue(index), y: height + 164, height: 24)
        add(.opacity(index), y: height + 188, height: 24)
      }
    }
    let bottom = controls.last?.frame.maxY ?? height
    if declaration.kind == .color || declaration.initial.number != nil {
      add(.value(index), x: line.maxX - 112, y: height - 2, width: 88, height: 24)
    }
    add(.reset(index), x: line.maxX - 22, y: height - 4, width: 32, height: 26)
    let complaint = state.entry.flatMap { $0.parameter == index ? $0.complaint : nil }
    let style = TextStyle(size: 11, color: complaint == nil ? Theme.faintInk : Theme.warning)
    let note = Paragraph(complaint ?? declaration.help, style, width: inner, lineHeight: 1.3, lineLimit: 3)
    captions.append(Caption(parameter: index, frame: line, note: note, noteTop: bottom + 1))
    height = bottom + (model.measurer?.size(of: note).height ?? 0).rounded() + 12
  }

  private mutating func add(_ kind: Control.Kind, x: Double = margin, y: Double, width: Double? = nil, height: Double) {
    controls.append(Control(kind: kind, frame: Rect(x: x, y: y, width: width ?? inner, height: height)))
  }
}

extension Declaration {
  /// The path of the part that has it.
  var group: String { name.split(separator: ".").dropLast().joined(separator: ".") }
}
