import TwangKit
import TwangStrings

/// The effects that can be chosen, in order. The first is the default.
package struct Registry {
  /// In a gesture file, `key Tab` cycles through only this many built-in effects, and the plugins.
  private static let originalCount: Int = 4

  package private(set) var effects: [any Effect.Type]
  private let builtIn: [any Effect.Type]
  private let namesInFiles: [String]

  /// A plugin replaces a built-in effect of the same name, because a later release may add a built-in effect with any
  /// name.
  package init(_ builtIn: [any Effect.Type], plugins: [any Effect.Type] = []) throws(Problem) {
    let builtInNames = try Self.names(of: builtIn)
    let pluginNames = try Self.names(of: plugins)
    self.builtIn = builtIn
    effects = builtIn
    for (name, plugin) in zip(pluginNames, plugins) {
      if let index = builtInNames.firstIndex(of: name) { effects[index] = plugin } else { effects.append(plugin) }
    }
    let originals = builtInNames.prefix(Self.originalCount)
    namesInFiles = originals + pluginNames.filter { !originals.contains($0) }
  }

  package var names: [String] { effects.map { $0.description.name } }

  package func isBuiltIn(_ effect: any Effect.Type) -> Bool { builtIn.contains { $0 == effect } }

  package func effect(named name: String) throws(Problem) -> any Effect.Type {
    guard let index = names.firstIndex(of: name.lowercased()) else {
      throw .misuse("\(Problem.unknown("effect", name, among: names)); one of your own needs --plugin")
    }
    return effects[index]
  }

  /// The effect that Tab or Shift+Tab leads to from `name`; `nil` for any other key.
  ///
  /// In a gesture file these keys skip the later built-in effects, so that adding an effect changes no file's meaning.
  package func effect(after name: String, by key: Key, inFile: Bool = false) -> String? {
    guard key.isTab else { return nil }
    var round = inFile ? namesInFiles : names
    if !round.contains(name) { round.insert(name, at: min(Self.originalCount, round.count)) }
    return round.firstIndex(of: name).map { round[($0 + (key == "Tab" ? 1 : round.count - 1)) % round.count] }
  }

  private static func names(of effects: [any Effect.Type]) throws(Problem) -> [String] {
    var names: [String] = []
    for name in effects.map({ $0.description.name }) {
      guard name.first != "-", !name.isEmpty, name.allSatisfy("abcdefghijklmnopqrstuvwxyz0123456789-".contains) else {
        throw Problem("the effect name \(name.quoted) must be lower-case letters, digits and hyphens")
      }
      guard !names.contains(name) else {
        throw Problem("there is already an effect named '\(name)'; give this one another")
      }
      names.append(name)
    }
    return names
  }
}

extension Key {
  /// Whether it is Tab, with or without Shift.
  package var isTab: Bool { self == "Tab" || self == "ISO_Left_Tab" }
}
