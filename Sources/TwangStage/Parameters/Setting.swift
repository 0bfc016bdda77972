import TwangKit
import TwangMessages

/// A value for one parameter.
package struct Setting: Hashable, Sendable {
  package let name: String
  package let value: ParameterValue

  package init(_ name: String, _ value: ParameterValue) {
    self.name = name
    self.value = value
  }

  /// Reads `KEY=VALUE`. Letter case, and hyphens or underscores in the key, do not matter.
  package init(reading text: String, for declarations: [Declaration]) throws(Problem) {
    guard let equals = text.firstIndex(of: "=") else { throw .misuse("expected KEY=VALUE, not \(text.quoted)") }
    let key = text[..<equals].trimmed
    let bare = { (name: String) in name.lowercased().filter { $0 != "-" && $0 != "_" } }
    guard let declaration = declarations.first(where: { bare($0.name) == bare(key) }) else {
      throw .unknown("parameter", key, among: declarations.map(\.name))
    }
    self.init(declaration.name, try declaration.value(from: text[equals...].dropFirst().trimmed))
  }

  package var text: String { "\(name)=\(value.text)" }
}
