import BuiltInEffects
import TwangAuthoring
import TwangKit
import TwangRuntime
import TwangStrings
import TwangSystem

/// Every available effect: built in, loaded with `--plugin`, or installed in the user's own folder.
struct Catalog {
  struct Plugin {
    /// The file or folder, as the user named it.
    let path: String
    /// `nil` if an earlier build was asked for, or if the plugin has not compiled yet.
    let source: PluginSource?
    let isRequested: Bool
    var product: PluginBuild.Product
  }

  /// The key of a build for each plugin's path.
  typealias Builds = [String: String]

  private(set) var plugins: [Plugin] = []
  private(set) var registry: Registry
  private let isWatched: Bool
  private let earlierBuilds: Builds
  private let unusable: Set<String>

  /// Loads the plugins, or the `earlierBuilds` of them. Those with `unusable` keys are listed, but have no effects.
  init(pluginPaths: [String], isWatched: Bool = false, earlierBuilds: Builds = [:], unusable: Set<String> = [])
    throws(Problem)
  {
    self.isWatched = isWatched
    self.earlierBuilds = earlierBuilds
    self.unusable = unusable
    registry = try Registry(Registry.builtInEffects)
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
  var requestedEffects: [any Effect.Type] { plugins.filter(\.isRequested).flatMap(\.product.effects) }
  /// Whether a watched plugin has no effects until it is saved again.
  var awaitsSave: Bool { !unusable.isEmpty || plugins.contains { $0.isRequested && $0.product.effects.isEmpty } }
  var builds: Builds { Dictionary(plugins.map { ($0.path, $0.product.key) }) { $1 } }

  /// Puts a plugin's new effects in place of its old ones, or changes nothing if their names are not allowed.
  mutating func replace(_ index: Int, with product: PluginBuild.Product) throws(Problem) {
    var changed = plugins
    changed[index].product = product
    try use(changed, blaming: plugins[index].path)
  }

  private mutating func use(_ changed: [Plugin], blaming path: String) throws(Problem) {
    let requested = changed.filter(\.isRequested).flatMap(\.product.effects)
    // An effect from `--plugin` takes the place of the installed effect of its name.
    let requestedNames = requested.map { $0.description.name }
    let installed = changed.filter { !$0.isRequested }.flatMap(\.product.effects)
    let remaining = installed.filter { !requestedNames.contains($0.description.name) }
    do {
      registry = try Registry(Registry.builtInEffects, plugins: requested + remaining)
    } catch {
      throw Problem("\(path): \(error)")
    }
    plugins = changed
  }

  private mutating func add(_ path: String, isRequested: Bool) throws(Problem) {
    if let resolved = Files.resolve(path), plugins.contains(where: { Files.resolve($0.path) == resolved }) { return }
    var plugin = try load(path, isRequested: isRequested)
    if unusable.contains(plugin.product.key) {
      plugin.product = PluginBuild.Product(key: plugin.product.key, effects: [])
    }
    try use(plugins + [plugin], blaming: path)
  }

  private func load(_ path: String, isRequested: Bool) throws(Problem) -> Plugin {
    if let key = earlierBuilds[path], let effects = try PluginCache().effects(for: key, of: path) {
      let product = PluginBuild.Product(key: key, effects: effects)
      return Plugin(path: path, source: nil, isRequested: isRequested, product: product)
    }
    let source = try PluginSource(path: path)
    switch try PluginBuild.outcome(of: source, isWatched: isWatched) {
    case .success(let product): return Plugin(path: path, source: source, isRequested: isRequested, product: product)
    case .failure(let failure) where isWatched && isRequested && !failure.diagnostics.isEmpty:
      // Without a source, the `Reloader` compiles the plugin again, and shows the errors as it does after a save.
      return Plugin(path: path, source: nil, isRequested: true, product: .pending)
    case .failure(let failure):
      failure.printDiagnostics()
      throw Problem(failure.summary)
    }
  }
}
