import TwangKit

/// One of each thing that a canvas, a path and a piece of text can do.
struct Drawing: Effect {
  static let description = EffectDescription(name: "drawing", summary: "Sample drawings")

  let icon = Path(svg: "M2 12a10 10 0 1 1 20 0q-10 16-20 0zM8 8h8v8H8z")
  var measured = Size(0, 0)
  var themes = 0

  var note: Paragraph {
    let style = TextStyle(size: 12, color: .black, weight: .bold, family: "DejaVu Serif", alignment: .center)
    return Paragraph(
      "A sample paragraph that is too long for its two lines", style, width: 130, lineHeight: 1.2, lineLimit: 2)
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    if case .appearance(let appearance) = event, appearance == context.appearance { themes += 1 }
    measured = context.size(of: note)
  }

  func draw(in canvas: inout Canvas) {
    canvas.fillBackground(Color(0xF4F1EA).adapted(to: canvas.appearance))
    canvas.acceptInput(in: canvas.bounds)
    drawPaths(in: &canvas)
    drawImages(in: &canvas)
    drawText(in: &canvas)
    drawColors(in: &canvas)
    describe(in: &canvas)
  }

  private func drawPaths(in canvas: inout Canvas) {
    let box = Rect(x: 10, y: 10, width: 60, height: 60)
    let fitted = icon.fitted(in: box, viewBox: Rect(Size(24, 24)))
    canvas.shadow(of: fitted, radius: 3, offset: Point(0, 6) / 2)
    canvas.fill(fitted.evenOdd, Color(0x2E7D6B))
    canvas.stroke(Path(fitted.bounds.moved(by: Point(70, 0))).dashed([6, 4], phase: 2), .black, cap: .butt)
    var wave = Path(through: [Point(box.minX + 140, box.midY)])
    wave.plot(from: 0, to: 1, steps: 12) { Point(150 + 60 * $0, box.midY + 20 * sin(6 * $0)) }
    canvas.stroke(wave.moved(by: Point(0, box.minY - 10)), Color(0xC0392B), width: 2)
    let drops = [Path(circleAt: Point(box.midX + 205, 40), radius: 15), Path(circleAt: Point(275, 40), radius: 15)]
    canvas.goo(drops, Color(0x5270EB), radius: 5)
    canvas.translated(by: Point(0, 60)) {
      $0.goo(drops, Gradient([.black, Color(0xF0783C)], from: Point(230, 0), to: Point(290, 0)), radius: 5)
    }
  }

  private func drawImages(in canvas: inout Canvas) {
    for (index, scaling) in [Image.Scaling.stretch, .fit, .fill].enumerated() {
      canvas.image(
        Image(file: "sample.svg"), in: Rect(x: 10 + 70 * Double(index), y: 80, width: 60, height: 60), scaling)
    }
  }

  private func drawText(in canvas: inout Canvas) {
    canvas.fill(Rect(x: 10, y: 150, width: 130, height: measured.height), .white)
    canvas.fill(Rect(x: 10, y: 184, width: canvas.size(of: note).width, height: 2), .black)
    canvas.text(note, at: Point(10, 150))
    var style = TextStyle(size: 13)
    canvas.text("Sample match", bold: [7..<12], at: Point(160, 160), style, maxWidth: 120)
    canvas.fill(Rect(x: 160, y: 172, width: canvas.width(of: "Sample", style), height: 2), .black)
    let weights: [TextStyle.Weight] = [
      .thin, .extraLight, .light, .regular, .medium, .semibold, .bold, .extraBold, .black,
    ]
    style.family = "DejaVu Sans Mono"
    for (index, weight) in weights.enumerated() {
      style.weight = TextStyle.Weight(rawValue: weight.rawValue) ?? style.weight
      canvas.text("\(weight.rawValue / 100)", at: Point(10 + 20 * Double(index), 205), style)
    }
    let appearance = canvas.appearance
    let names = Appearance.Theme.allCases.compactMap { Appearance.Theme(rawValue: $0.rawValue) }
    let isListed = names == [.light, .dark, .auto]
    let words = "\(appearance.isDark) \(appearance.reducedMotion) \(appearance.textScale) \(isListed) \(themes)"
    canvas.atTextSize { $0.text(words, at: Point(10, 230 / appearance.textScale), TextStyle(color: $0.palette.ink)) }
  }

  private func drawColors(in canvas: inout Canvas) {
    let palette = canvas.palette
    let appearance = canvas.appearance
    let colors = [
      palette.background, palette.ink, palette.faintInk, palette.rule, palette.accent, appearance.page,
      appearance.accent ?? .white, Color(components: canvas.background.components.reversed()),
    ]
    for (index, color) in colors.enumerated() {
      canvas.fill(Rect(components: [10 + 30 * Double(index), 250] + Size(26, 26).components), color)
    }
    RowStyle(palette).drawAvatar(of: Row("Sample"), at: Point(30, 310), radius: 16, in: &canvas)
  }

  private func describe(in canvas: inout Canvas) {
    let roles: [Element.Role] = [.group, .list, .row, .button, .image, .label, .textField, .status]
    let all: Element.State = [.selected, .focused, .expanded, .collapsed, .busy]
    for (index, role) in roles.enumerated() {
      let state = Element.State(rawValue: all.rawValue & 1 << index)
      let frame = Rect(x: 60 + 20 * Double(index), y: 300, width: 16, height: 16)
      canvas.describe(Element(role, "Sample", frame: frame, state: state, actions: ["a"], item: index, count: 8)) {
        $0.undescribed(if: state.isEmpty) { $0.fill(frame, state.isEmpty ? .white : .black) }
      }
    }
  }
}
