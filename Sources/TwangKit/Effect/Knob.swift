package enum ParameterValue: Hashable, Sendable {
  case number(Double)
  case color(Color)
  case toggle(Bool)
  case choice(String)

  package var number: Double? {
    if case .number(let number) = self { number } else { nil }
  }
}

package enum ParameterKind: Hashable, Sendable {
  case number(ClosedRange<Double>, unit: String, isWhole: Bool)
  case color
  case toggle
  case choice([String])
}

/// The host's end of a ``Parameter``. Reflection cannot write to a struct, so the value lives in this box.
package final class Knob {
  package var value: ParameterValue { didSet { onTurn(value) } }
  package let kind: ParameterKind
  package let help: String

  private let onTurn: (ParameterValue) -> Void

  init(value: ParameterValue, kind: ParameterKind, help: String, onTurn: @escaping (ParameterValue) -> Void) {
    self.onTurn = onTurn
    self.value = value
    self.kind = kind
    self.help = help
  }
}

protocol KnobHolder {
  var knob: Knob { get }
}

extension Effect {
  /// The effect's parameters in the order of their declaration, with their names for the command line.
  package var knobs: [(name: String, knob: Knob)] {
    Mirror(reflecting: self).children.compactMap { child in
      guard let label = child.label, let holder = child.value as? any KnobHolder else { return nil }
      return (String(label.drop { $0 == "_" }).hyphenated, holder.knob)
    }
  }
}

extension String {
  /// `waveHeight` as `wave-height`, and `LEDStrip` as `led-strip`.
  package var hyphenated: String {
    let letters = Array(self)
    var result = ""
    for (index, letter) in letters.enumerated() {
      if letter.isUppercase, index > 0, letters[index - 1] != "_" {
        let startsWord = index + 1 < letters.count && letters[index + 1].isLowercase
        if !letters[index - 1].isUppercase || startsWord { result += "-" }
      }
      result += letter == "_" ? "-" : letter.lowercased()
    }
    return result
  }
}
