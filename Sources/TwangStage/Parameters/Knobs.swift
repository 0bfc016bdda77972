import TwangKit

/// The knobs that all copies of one effect share. Each stage puts its own values on them before it calls the effect.
final class Knobs {
  private let knobs: [Knob]
  private var current: [Setting] = []

  init(_ knobs: [Knob]) {
    self.knobs = knobs
  }

  func turn(to values: [Setting]) {
    // Arrays that share their storage compare at once, and that is the usual case.
    if values != current { for (knob, setting) in zip(knobs, values) { knob.value = setting.value } }
    current = values
  }
}
