import TwangKit

extension String {
  /// Whether this parameter name stands for all members of an array, as `cards.*.damping` does.
  package var isWildcard: Bool { split(separator: ".").contains("*") }

  /// The name that stands for this parameter in all members of its arrays, or `nil` if it lies in none.
  package var wildcard: String? {
    let steps = split(separator: ".").map { Int($0) == nil ? $0 : "*" }.joined(separator: ".")
    return steps == self ? nil : steps
  }
}

extension Setting {
  /// Whether it sets the parameter of this name.
  package func covers(_ other: String) -> Bool { name == other || name == other.wildcard }
}

extension [Setting] {
  /// The wildcards first, for settings that have no order, so that one for a single member wins.
  package var wildcardsFirst: [Setting] { filter(\.name.isWildcard) + filter { !$0.name.isWildcard } }
}

/// Gives the values that were set for all members of an array to those that join it later.
struct WildcardTuner: Tuner {
  let settings: [Setting]

  func tune(_ root: inout some Part) {
    ParameterFinder.forEach(in: &root) { name, path, parameter in
      guard !parameter.hasBeenSet, let setting = settings.last(where: { $0.covers(name) }) else { return }
      // In an array of `any` parts, a newcomer may declare another range.
      if let value = Declaration(name, path: path, of: parameter).accepting(setting.value) { parameter.value = value }
    }
  }
}
