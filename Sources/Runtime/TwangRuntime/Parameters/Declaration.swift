import TwangKit
import TwangStrings

/// A parameter as its effect declared it.
package struct Declaration: Hashable {
  /// The name under which the parameter is shown and saved.
  package let name: String
  /// The whole property path, such as `menu.content.header.color`.
  let path: String
  package let kind: ParameterKind
  package let help: String
  package let initial: ParameterValue

  package static func all(of effect: any Effect.Type) -> [Declaration] { all(in: effect.init()) }

  init(_ name: String, path: String, of parameter: any Tunable) {
    self.name = name
    self.path = path
    kind = parameter.kind
    help = parameter.help
    initial = parameter.value
  }

  /// The parameters of a part, with their current values as defaults. A wildcard comes before the array parameters that
  /// it stands for, and is left out if their kinds differ.
  package static func all(in part: some Part) -> [Declaration] {
    var copy = part
    var found: [Declaration] = []
    var wildcards: [String: (declaration: Declaration, isShared: Bool)] = [:]
    ParameterFinder.forEach(in: &copy) { name, path, parameter in
      if let wildcard = name.wildcard {
        let first = wildcards[wildcard]?.declaration ?? Declaration(wildcard, path: wildcard, of: parameter)
        if wildcards[wildcard] == nil { found.append(first) }
        wildcards[wildcard] = (first, wildcards[wildcard]?.isShared != false && first.kind == parameter.kind)
      }
      found.append(Declaration(name, path: path, of: parameter))
    }
    return found.filter { wildcards[$0.name]?.isShared != false }
  }

  /// The values that the parameter accepts, in words.
  package var domain: String {
    switch kind {
    case .number(let range, let unit, _): "\(range.lowerBound.exact) to \(range.upperBound.exact) \(unit)".trimmed
    case .color: "#rgb or #rrggbb"
    case .toggle: "on or off"
    case .choice(let names): names.joined(separator: " or ")
    }
  }

  /// Reads a value as a person may spell it.
  package func value(from text: String) throws(Problem) -> ParameterValue {
    // A default may lie outside the range, or between two colours that can be spelled.
    if text == initial.text { return initial }
    if case .choice(let names) = kind, names.contains(text) { return .choice(text) }
    let word = Words.unquoting(text).lowercased()
    switch kind {
    case .number(let range, let unit, let isWhole):
      let number = try Quantity.read(Words.unquoting(text), as: name, unit: unit, in: range)
      guard !isWhole || number == number.rounded() else {
        throw .misuse("\(name) must be a whole number, not \(text.quoted)")
      }
      return .number(number)
    case .color: if let color = Color(hex: word) { return .color(color) }
    case .toggle:
      if ["on", "true", "yes", "1"].contains(word) { return .toggle(true) }
      if ["off", "false", "no", "0"].contains(word) { return .toggle(false) }
    case .choice(let names): if let name = names.first(where: { $0.lowercased() == word }) { return .choice(name) }
    }
    throw .misuse("\(name) must be \(domain), not \(text.quoted)")
  }

  /// Converts a value that was set under an earlier declaration of this name. Returns `nil` if the value no longer
  /// fits.
  package func accepting(_ earlier: ParameterValue) -> ParameterValue? { try? value(from: earlier.spelling) }
}

extension ParameterValue {
  /// The value for a file, in quotes if its text would not read back without.
  var spelling: String {
    guard case .choice(let name) = self else { return text }
    let isPlain = !name.isEmpty && name.allSatisfy { $0.isLetter || $0.isNumber || $0 == "-" }
    return isPlain ? name : name.jsonLiteral
  }

  /// The value as it is shown.
  package var text: String {
    switch self {
    case .number(let number): return number.exact
    case .toggle(let isOn): return isOn ? "on" : "off"
    case .choice(let name): return name
    case .color(let color):
      let digits = [color.red, color.green, color.blue, color.alpha].map {
        String(Int(min(max(0, $0), 1) * 255 + 0.5), radix: 16).padded(to: 2, with: "0", leading: true)
      }
      return "#" + digits.prefix(digits[3] == "ff" ? 3 : 4).joined()
    }
  }
}

extension Color {
  /// Reads `#rgb`, `#rrggbb` or `#rrggbbaa`, or `0xrrggbb` as in Swift source.
  fileprivate init?(hex word: String) {
    let hex = word.hasPrefix("0x") && word.count == 8 ? "#" + word.dropFirst(2) : word
    let digits = hex.count == 4 ? String(hex.dropFirst().flatMap { [$0, $0] }) : String(hex.dropFirst())
    guard hex.first == "#", [6, 8].contains(digits.count), digits.allSatisfy(\.isHexDigit),
      let bits = UInt32(digits.padded(to: 8, with: "f"), radix: 16)
    else { return nil }
    self = Color(bits >> 8).opacity(Double(bits & 255) / 255)
  }
}
