import TwangKit
import TwangStrings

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
    let declaration = try declarations.named(key)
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
  /// The parameter that `key` means: its name, or any ending of its path that no other parameter has.
  ///
  /// Letter case, hyphens, underscores and spaces are ignored, unless they are all that tells two names apart.
  func named(_ key: String) throws(Problem) -> Declaration {
    func bare(_ name: String) -> String { name.lowercased().filter { !"-_\"".contains($0) && !$0.isWhitespace } }
    let wanted = Self.migrated(bare(key))
    if let named = first(where: { $0.name == key.trimmed }) ?? first(where: { bare($0.name) == wanted }) {
      return named
    }
    let matches = filter { ("." + bare($0.path)).hasSuffix("." + wanted) }
    guard let match = matches.first else { throw .unknown("parameter", key, among: map(\.name)) }
    guard matches.count == 1 else {
      throw .misuse("\(key.quoted) could mean \(matches.map(\.name).joined(separator: " or ")); write more of its name")
    }
    return match
  }

  /// Converts a name from files saved by release 1.2, which spell a parameter of an `Animated` item as
  /// `cards.entries.0.part.size`, to the form `cards.items.0.size`.
  private static func migrated(_ name: String) -> String {
    var steps = name.split(separator: ".", omittingEmptySubsequences: false)
    for index in steps.indices.reversed() where steps[index] == "entries" {
      guard index + 3 < steps.count, steps[index + 2] == "part" else { continue }
      steps.replaceSubrange(index...index + 2, with: ["items", steps[index + 1]])
    }
    return steps.joined(separator: ".")
  }
}

extension Part {
  package mutating func apply(_ settings: [Setting]) {
    guard !settings.isEmpty else { return }
    ParameterFinder.forEach(in: &self) { name, _, parameter in
      if let setting = settings.last(where: { $0.covers(name) }) { parameter.value = setting.value }
    }
  }
}
