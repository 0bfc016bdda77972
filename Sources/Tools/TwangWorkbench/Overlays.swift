import TwangKit
import TwangRuntime

/// What is drawn over an effect: the finger, the keys, a notice and what is wrong with a plugin.
package enum Overlays {
  private static let toolKeys: KeyValuePairs<String, String> = [
    "I": "Inspector", "Space": "Pause or replay", ",  .": "Step a frame", "[  ]": "Slower, faster",
    "Ctrl+S": "Save a preset", "Ctrl+P": "Pin the gesture", "Ctrl+R": "Start afresh",
  ]

  package static func drawHand(_ hand: Hand, in canvas: inout Canvas) {
    for finger in hand.fingers {
      canvas.translated(by: finger) { canvas in
        canvas.fill(Path(circleAt: .zero, radius: 19), Theme.panel.opacity(0.28))
        canvas.stroke(Path(circleAt: .zero, radius: 17), .white.opacity(0.9), width: 2)
      }
    }
    guard hand.fingers.isEmpty, let pointer = hand.pointer else { return }
    let arrow = Path(svg: "M0 0v17l4.5-4 3 7 3-1.3-3-6.7H13z")
    canvas.translated(by: pointer) { canvas in
      canvas.stroke(arrow, .white, width: 2.5)
      canvas.fill(arrow, Theme.panel)
    }
  }

  static func drawKeys(of effectHost: EffectHost, hasTools: Bool, in canvas: inout Canvas) {
    var lines = Array(effectHost.effectType.description.keys)
    if effectHost.registry.effects.count > 1 {
      lines.append((effectHost.hostRequests.wantsTab ? "Ctrl+Tab" : "Tab", "Next effect"))
    }
    lines += (hasTools ? Array(toolKeys) : []) + [("F11", "Full screen"), ("Ctrl+Q", "Quit")]
    let footer = hasTools ? 30.0 : 0
    let spacing = min(27, (canvas.size.height - 72 - footer) / Double(lines.count)).rounded(.down)
    let size = Size(min(canvas.size.width - 16, 250), 56 + footer + spacing * Double(lines.count))
    canvas.fill(canvas.bounds, .black.opacity(0.4))
    canvas.pixelAligned(at: Rect(center: canvas.size.center, size: size).origin) { canvas in
      canvas.fill(Path(Rect(size), cornerRadius: 14), Theme.panel)
      let hint = effectHost.effectType.description.hint
      canvas.text(hint.isEmpty ? "Keys" : hint, at: Point(16, 24), Theme.heading, maxWidth: size.width - 32)
      for (index, line) in lines.enumerated() {
        let y = 44 + spacing * (Double(index) + 0.5)
        canvas.text(line.key, at: Point(16, y), Theme.small(Theme.accent, isBold: true), maxWidth: 74)
        canvas.text(line.value, at: Point(92, y), Theme.small(), maxWidth: size.width - 100)
      }
      guard hasTools else { return }
      canvas.text(
        "“twang browse” shows all effects", at: Point(16, size.height - 22), Theme.small(), maxWidth: size.width - 32)
    }
  }

  static func drawNotice(_ text: String, in canvas: inout Canvas) {
    let words = Paragraph(text, Theme.small(Theme.ink, .center), width: canvas.size.width - 56, lineLimit: 4)
    let extent = canvas.size(of: words)
    let size = Size(extent.width + 32, extent.height + 18)
    let box = Rect(center: Point(canvas.size.width / 2, canvas.size.height - 16 - size.height / 2), size: size)
    canvas.fill(Path(box, cornerRadius: 12), Theme.panel.opacity(0.94))
    canvas.text(words, at: Point(28, box.y + 9))
  }

  /// The indicator is not animated, because drawing frames would take CPU time from the awaited work.
  static func drawActivity(_ text: String, in canvas: inout Canvas) {
    let width = min(canvas.width(of: text, Theme.small()) + 44, canvas.size.width - 20)
    let box = Rect(center: Point(canvas.size.width / 2, 25), size: Size(width, 30))
    canvas.shadow(of: Path(box, cornerRadius: 15), radius: 4, offset: Point(0, 2))
    canvas.fill(Path(box, cornerRadius: 15), Theme.control)
    canvas.fill(Path(circleAt: Point(box.x + 17, box.midY), radius: 4), Theme.accent)
    canvas.text(text, at: Point(box.x + 29, box.midY), Theme.small(), maxWidth: width - 40)
  }

  static func drawComplaint(_ text: String, in canvas: inout Canvas) {
    let limit = max(Int(canvas.size.height / 2 / 17) - 3, 2)
    let words = Paragraph(text, Theme.small(), width: canvas.size.width - 48, lineLimit: limit)
    let height = 50 + canvas.size(of: words).height
    let box = Rect(x: 10, y: canvas.size.height - 10 - height, width: canvas.size.width - 20, height: height)
    canvas.fill(Path(box, cornerRadius: 12), Theme.panel)
    canvas.stroke(Path(box, cornerRadius: 12), Theme.warning)
    let heading = TextStyle(color: Theme.warning, isBold: true)
    canvas.text("The plugin has an error", at: box.origin + Point(14, 22), heading, maxWidth: box.width - 28)
    canvas.text(words, at: box.origin + Point(14, 38))
  }
}
