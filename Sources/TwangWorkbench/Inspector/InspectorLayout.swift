import TwangKit
import TwangStage

/// Where the inspector's parts lie, in its scrolling content.
struct InspectorLayout {
  static let margin: Double = 16

  private(set) var controls: [Control] = []
  /// The line that holds each parameter's name and value.
  private(set) var captions: [Rect] = []
  private(set) var meterY: Double = 0
  private(set) var ruleYs: [Double] = []
  private(set) var height: Double = 0
  let width: Double

  private var inner: Double { width - 2 * Self.margin }

  init(declarations: [Declaration], width: Double) {
    self.width = width
    let right = width - Self.margin
    add(.save, x: right - 104, y: 12, width: 48, height: 28)
    add(.resetAll, x: right - 50, y: 12, width: 50, height: 28)
    add(.plot, y: 52, height: 88)
    for (index, kind) in [Control.Kind.stepBack, .playPause, .stepForward].enumerated() {
      add(kind, x: Self.margin + Double(index) * 42, y: 148, width: 36, height: 30)
    }
    add(.speed, x: right - 52, y: 148, width: 52, height: 30)
    height = 192
    ruleYs.append(height)
    height += 10
    for (index, declaration) in declarations.enumerated() { add(declaration, index) }
    ruleYs.append(height + 2)
    add(.points, y: height + 10, height: 30)
    add(.damage, y: height + 40, height: 30)
    meterY = height + 86
    height += 110
  }

  private mutating func add(_ declaration: Declaration, _ index: Int) {
    captions.append(Rect(x: Self.margin, y: height, width: inner, height: 22))
    switch declaration.kind {
    case .number: add(.slider(index), y: height + 20, height: 24)
    case .toggle: add(.toggle(index), x: Self.margin, y: height - 2, width: inner - 26, height: 26)
    case .choice: add(.choice(index), y: height + 24, height: 26)
    case .color:
      let third = (inner - 12) / 3
      for (place, channel) in [\Color.red, \.green, \.blue].enumerated() {
        add(
          .channel(index, channel), x: Self.margin + Double(place) * (third + 6), y: height + 20, width: third,
          height: 24)
      }
    }
    let bottom = controls.last?.frame.maxY ?? height
    add(.reset(index), x: width - Self.margin - 22, y: height - 4, width: 32, height: 26)
    height = bottom + (declaration.kind == .color || controls.dropLast().last?.isContinuous == true ? 3 : 8)
  }

  private mutating func add(_ kind: Control.Kind, x: Double = margin, y: Double, width: Double? = nil, height: Double) {
    controls.append(Control(kind: kind, frame: Rect(x: x, y: y, width: width ?? inner, height: height)))
  }
}
