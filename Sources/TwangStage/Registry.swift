import TwangKit
import TwangMessages

/// The effects that can be chosen, in the order of their registration. The first is the default.
package struct Registry {
  package private(set) var effects: [any Effect.Type] = []

  package init(_ effects: [any Effect.Type] = []) throws(Problem) {
    for effect in effects { try register(effect) }
  }

  package var names: [String] { effects.map { $0.description.name } }

  package mutating func register(_ effect: any Effect.Type) throws(Problem) {
    let name = effect.description.name
    guard name.first != "-", !name.isEmpty, name.allSatisfy("abcdefghijklmnopqrstuvwxyz0123456789-".contains) else {
      throw Problem("the effect name \(name.quoted) must be lower-case letters, digits and hyphens")
    }
    guard !names.contains(name) else {
      throw Problem("there is already an effect named '\(name)'; give this one another")
    }
    effects.append(effect)
  }

  package func effect(named name: String) throws(Problem) -> any Effect.Type {
    guard let index = names.firstIndex(of: name.lowercased()) else {
      throw .misuse("\(Problem.unknown("effect", name, among: names)); one of your own needs --plugin")
    }
    return effects[index]
  }

  /// The effect that Tab or Shift+Tab leads to from `name`; `nil` for any other key.
  package func effect(after name: String, by key: Key) -> String? {
    guard key == "Tab" || key == "ISO_Left_Tab", let index = names.firstIndex(of: name) else { return nil }
    return names[(index + (key == "Tab" ? 1 : effects.count - 1)) % effects.count]
  }
}
