import TwangKit

extension Chord {
  private static let modifierNames: [(name: String, modifier: Modifiers)] = [
    ("Ctrl", .control), ("Alt", .alt), ("Super", .logo), ("Shift", .shift),
  ]

  /// The chord as a gesture file spells it, such as `Ctrl+Shift+z`.
  var text: String {
    (Self.modifierNames.filter { modifiers.contains($0.modifier) }.map(\.name) + [key.name]).joined(separator: "+")
  }

  /// The modifiers that `names` stand for; `nil` if one is unknown.
  static func modifiers(named names: some Sequence<Substring>) -> Modifiers? {
    var found: Modifiers = []
    for name in names {
      guard let entry = modifierNames.first(where: { $0.name.lowercased() == name.lowercased() }) else { return nil }
      found.insert(entry.modifier)
    }
    return found
  }
}
