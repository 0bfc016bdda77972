import TwangKit
import TwangStrings

extension Button {
  /// A button of the panel, which is lit while it is selected. It shows `icon`, an SVG path centred on the origin, or
  /// else its label.
  static func key(_ label: String, icon: String? = nil) -> Button {
    let icon = icon.map { Path(svg: $0) }
    let button = Button(label) { button, canvas in
      let isLit = button.state.contains(.selected)
      let color = (isLit ? Theme.accent : Theme.control).mixed(with: .white, by: 0.1 * button.feel.hover)
      let ink = isLit ? Theme.well : Theme.ink
      canvas.fill(Path(canvas.bounds, cornerRadius: 7), color)
      if let icon {
        canvas.pixelAligned(at: canvas.size.center) { $0.fill(icon, ink) }
        return
      }
      canvas.text(button.label, at: canvas.size.center, Theme.small(ink, .center), maxWidth: canvas.size.width)
    }
    return button.configured { $0.feel.ringRadius = 9.5 }
  }

  /// A button that shows only `drawing`. It is meant to be wide, so it shrinks only slightly when pressed.
  static func flat(_ label: String, drawing: @escaping Drawing) -> Button {
    Button(label, drawing: drawing).configured {
      $0.pressedScale = 0.985
      $0.feel.ringRadius = 7
    }
  }
}

extension Toggle {
  static func small(_ label: String) -> Toggle { Toggle(label).configured { $0.switchSize = Size(34, 20) } }
}

extension Slider {
  static func small(_ label: String, value: Double, in range: ClosedRange<Double> = 0...1, step: Double) -> Slider {
    Slider(label, value: value, in: range, step: step).configured { $0.inset = 8 }
  }
}

extension StringProtocol {
  /// `wave-height` as "Wave height".
  var asTitle: String {
    let words = substituting(" ", for: "-")
    return words.prefix(1).uppercased() + words.dropFirst()
  }
}
