import TwangKit
import TwangText

/// A value for one parameter.
package struct Setting: Hashable, Sendable {
  package let name: String
  package let value: ParameterValue

  package init(_ name: String, _ value: ParameterValue) {
    self.name = name
    self.value = value
  }

  /// Reads `KEY=VALUE` or `KEY: VALUE`, perhaps with the `;` or `,` that CSS or JSON would have after it.
  package init(reading text: String, for declarations: [Declaration]) throws(Problem) {
    guard let separator = text.utf8.firstIndex(where: Self.isSeparator) else {
      var words = Words(text)
      throw .misuse("expected KEY=VALUE, but there is no '=' after \(words.next().quoted)")
    }
    let key = String(decoding: text.utf8[..<separator], as: UTF8.self).trimmed
    guard let declaration = declarations.named(key) else {
      throw .unknown("parameter", key, among: declarations.map(\.name))
    }
    let value = String(decoding: text.utf8[separator...].dropFirst(), as: UTF8.self).trimmed
    if value.utf8.last.map(Self.isTerminator) == true, let bare = try? declaration.value(from: value.dropLast().trimmed)
    {
      self.init(declaration.name, bare)
    } else {
      self.init(declaration.name, try declaration.value(from: value))
    }
  }

  package var text: String { "\(name)=\(value.spelling)" }

  static func isSeparator(_ byte: UInt8) -> Bool { byte == UInt8(ascii: "=") || byte == UInt8(ascii: ":") }
  static func isTerminator(_ byte: UInt8) -> Bool { byte == UInt8(ascii: ";") || byte == UInt8(ascii: ",") }
}

extension [Declaration] {
  /// The parameter that `key` means. Letter case, hyphens, underscores and spaces matter only to tell two apart.
  func named(_ key: String) -> Declaration? {
    func bare(_ name: String) -> String { name.lowercased().filter { !"-_\"".contains($0) && !$0.isWhitespace } }
    return first { $0.name == key.trimmed } ?? first { bare($0.name) == bare(key) }
  }
}

extension Part {
  package mutating func apply(_ settings: [Setting]) {
    guard !settings.isEmpty else { return }
    ParameterFinder.forEach(in: &self) { name, parameter in
      if let setting = settings.last(where: { $0.covers(name) }) { parameter.value = setting.value }
    }
  }
}
