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

/// The type-erased interface through which the host reads and sets a ``Parameter``.
package protocol Tunable {
  var kind: ParameterKind { get }
  var help: String { get }
  var value: ParameterValue { get set }
  var hasBeenSet: Bool { get }
}

/// Sets the parameters of parts that are added to a tree.
package protocol Tuner {
  func tune(_ root: inout some Part)
}
