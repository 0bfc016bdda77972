import TwangKit
import TwangRuntime

/// Finds a control that takes presses although something is drawn over it, as under a dialog that has no frame.
enum HiddenControls {
  /// The label of a button or a toggle whose label is completely covered, but which still takes a press there.
  static func label(on effectHost: EffectHost) -> String? {
    guard effectHost.snapshot.hasFocusableParts else { return nil }
    var canvas = Canvas(size: effectHost.options.size)
    canvas.annotations.isDescribing = true
    effectHost.draw(in: &canvas)
    let drawn = Set(canvas.commands.compactMap(\.string))
    let controls = canvas.annotations.elements.map(\.element).filter {
      [.button, .toggle].contains($0.role) && drawn.contains($0.label)
    }
    guard !controls.isEmpty else { return nil }
    return TextSurvey(of: effectHost).texts.first { text in
      guard text.coverage == 0, canvas.bounds.contains(text.box.center),
        let pressed = effectHost.snapshot.frameOfFocusablePart(at: text.box.center)
      else { return false }
      return controls.contains { $0.label == text.string && $0.frame?.isNear(pressed) == true }
    }?.string
  }
}

extension Rect {
  /// Drawing may move a frame to the nearest pixel.
  fileprivate func isNear(_ other: Rect) -> Bool {
    (origin - other.origin).length < 1.5 && abs(width - other.width) < 1.5 && abs(height - other.height) < 1.5
  }
}
