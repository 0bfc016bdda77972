import TwangKit

extension String {
  /// Whether this parameter name stands for all members of an array, as `cards.*.damping` does.
  package var isWildcard: Bool { split(separator: ".").contains("*") }

  /// This name with `*` for each array index, or `nil` if the parameter is not in an array.
  package var wildcard: String? {
    let steps = split(separator: ".").map { Int($0) == nil ? $0 : "*" }.joined(separator: ".")
    return steps == self ? nil : steps
  }
}

extension Setting {
  /// Whether this setting applies to the parameter named `other`, directly or as a wildcard.
  package func covers(_ other: String) -> Bool { name == other || name == other.wildcard }
}

extension [Setting] {
  /// The settings with the wildcards first, so that a setting for a single member wins. Use it for settings that have
  /// no order of their own.
  package var wildcardsFirst: [Setting] { filter(\.name.isWildcard) + filter { !$0.name.isWildcard } }
}

/// Applies wildcard settings to members that are added to an array after the values were set.
struct WildcardTuner: Tuner {
  let settings: [Setting]

  func tune(_ root: inout some Part) {
    ParameterFinder.forEach(in: &root) { name, path, parameter in
      guard !parameter.hasBeenSet, let setting = settings.last(where: { $0.covers(name) }) else { return }
      // In an array of `any` parts, a new member may declare a different range.
      if let value = Declaration(name, path: path, of: parameter).accepting(setting.value) { parameter.value = value }
    }
  }
}
