import Twang
import TwangMessages
import TwangStage
import TwangSystem

/// Every effect at hand: the built-in ones, those of `--plugin`, and those in the user's own folder.
struct Catalog {
  struct Plugin {
    let source: PluginSource
    let isRequested: Bool
    var effects: [any Effect.Type]
  }

  private(set) var plugins: [Plugin] = []
  private(set) var registry: Registry

  init(pluginPaths: [String]) throws(Problem) {
    registry = try Registry(Application.builtInEffects)
    for path in pluginPaths { try add(path, isRequested: true) }
    let installed = Environment.dataFolder.map { Files.entries(of: $0 + "/effects") } ?? []
    for path in installed where path.hasSuffix(".swift") || Files.isFolder(path) {
      do { try add(path, isRequested: false) } catch {
        if case .signal = error.ending { throw error }
        Console.message("skipped \(Files.name(of: path)): \(error)")
      }
    }
  }

  /// The effects of `--plugin`.
  var requestedEffects: [any Effect.Type] { plugins.filter(\.isRequested).flatMap(\.effects) }

  /// Puts a plugin's new effects in place of its old ones, or changes nothing if their names are not allowed.
  mutating func replace(_ index: Int, with effects: [any Effect.Type]) throws(Problem) {
    var changed = plugins
    changed[index].effects = effects
    try use(changed, blaming: plugins[index].source.path)
  }

  private mutating func use(_ changed: [Plugin], blaming path: String) throws(Problem) {
    do {
      registry = try Registry(Application.builtInEffects, plugins: changed.flatMap(\.effects))
    } catch {
      throw Problem("\(path): \(error)")
    }
    plugins = changed
  }

  private mutating func add(_ path: String, isRequested: Bool) throws(Problem) {
    if let resolved = Files.resolve(path), plugins.contains(where: { Files.resolve($0.source.path) == resolved }) {
      return
    }
    let source = try PluginSource(path: path)
    let effects = try PluginBuild.effects(of: source)
    // The copy that is being edited stands in for the installed one.
    let requestedNames = requestedEffects.map { $0.description.name }
    if !isRequested, effects.allSatisfy({ requestedNames.contains($0.description.name) }) { return }
    try use(plugins + [Plugin(source: source, isRequested: isRequested, effects: effects)], blaming: path)
  }
}
