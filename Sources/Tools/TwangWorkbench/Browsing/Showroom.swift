import TwangKit
import TwangRuntime

/// An open effect, under a slim bar. Below a built-in effect stands the command that copies it.
struct Showroom: Part {
  private static let barHeight: Double = 36
  private static let color = Color(0x15171C)

  private let copyCommand: String?
  private var bar: PageBar
  private var effect: LiveEffect

  init(_ configuration: EffectConfiguration) {
    let name = configuration.effect.description.name
    copyCommand = configuration.registry.isBuiltIn(configuration.effect) ? "twang new Mine --from \(name)" : nil
    bar = PageBar(name, color: Self.color)
    effect = LiveEffect(configuration)
  }

  mutating func list(members: inout Members) {
    var area = members.bounds
    members.add(&bar, in: area.cut(.top, Self.barHeight))
    if let copyCommand {
      let footer = area.cut(.bottom, 28)
      members.draw { draw(copyCommand, within: footer, in: &$0) }
    }
    members.add(&effect, in: area, placed: Placement(clip: .frame))
  }

  private func draw(_ command: String, within footer: Rect, in canvas: inout Canvas) {
    var style = TextStyle(size: 12, color: Color(0xC9CEDA), alignment: .center)
    style.family = "monospace"
    // A command that is cut short is of no use, so it shrinks to fit.
    style.size *= min((footer.width - 12) / max(canvas.width(of: command, style), 1), 1)
    canvas.fill(footer, Self.color)
    canvas.text(command, at: footer.center, style)
  }
}
