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

/// The host's end of a ``Parameter``, whatever the type of its value.
package protocol Tunable {
  var kind: ParameterKind { get }
  var help: String { get }
  var value: ParameterValue { get set }
  var hasBeenSet: Bool { get }
}

/// Gives parameters their values in the parts that join a tree.
package protocol Tuner {
  func tune(_ root: inout some Part)
}
