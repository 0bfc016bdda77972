import TwangAuthoring
import TwangKit
import TwangRenderer
import TwangRuntime
import TwangStrings
import TwangSystem
import TwangWorkbench

/// `--watch`: reloads plugins and images when they change on disk. After an error, the last good version keeps running.
final class Reloader {
  private struct Plugin {
    /// Absolute, so that the path stays valid if the current folder is replaced.
    let path: String
    /// The files last read from `path`, or `nil` if they were not a plugin.
    var source: PluginSource?
    var build: PluginBuild?
    var isCompiling: Bool = false
    var complaint: String?
  }

  /// Called with new builds before their code runs.
  var onLoad: (Catalog.Builds) -> Void = { _ in }
  private var catalog: Catalog
  private let fault: RestartState.Fault?
  private unowned let session: WorkbenchSession
  private var watcher: PathWatcher?
  private var plugins: [Plugin]
  private var watchedEntries: [String] = []

  init(_ catalog: Catalog, session: WorkbenchSession, fault: RestartState.Fault?) throws(Problem) {
    guard !catalog.plugins.isEmpty else { throw .misuse("--watch needs a --plugin to watch") }
    self.catalog = catalog
    self.session = session
    self.fault = fault
    plugins = catalog.plugins.map { Plugin(path: Files.absolute($0.path), source: $0.source) }
    for index in plugins.indices where catalog.plugins[index].path == fault?.plugin {
      plugins[index].complaint = fault?.explanation
    }
    watcher = try PathWatcher(loop: session.loop) { [unowned self] in lookForChanges() }
    try renewWatches()
    session.images.onNewFile = { [unowned self] in watcher?.reportSoon() }
  }

  /// The errors of all plugins. A successful build of one plugin does not hide another's errors.
  var complaint: String? {
    let all = plugins.compactMap(\.complaint)
    return all.isEmpty ? nil : all.joined(separator: "\n")
  }

  func stop() {
    watcher = nil
    plugins = []
  }

  private func renewWatches() throws(Problem) {
    let entries = plugins.flatMap { [$0.path] + PluginSource.entries(under: $0.path) } + session.images.paths
    for entry in entries { try watcher?.watch(entry) }
    // Something may have changed in a new place before it was watched.
    if entries != watchedEntries { watcher?.reportSoon() }
    watchedEntries = entries
  }

  private func lookForChanges() {
    do { try renewWatches() } catch { Console.message(error.description) }
    if session.images.forgetChangedFiles() { session.workbench?.redraw() }
    for index in plugins.indices {
      let found = Result { () throws(Problem) in
        try PluginSource(path: catalog.plugins[index].path, location: plugins[index].path)
      }
      guard (try? found.get())?.files != plugins[index].source?.files else { continue }
      plugins[index].source = try? found.get()
      plugins[index].build = nil
      plugins[index].isCompiling = true
      let began = Clock.now
      do throws(Problem) {
        let build = try PluginBuild(found.get(), isWatched: true, loop: session.loop) { [unowned self] in
          finish(index, $0, began: began)
        }
        plugins[index].build = build
      } catch {
        finish(index, .failure(PluginBuild.Failure(summary: error.description)), began: began)
      }
    }
    showActivity()
  }

  private func showActivity() {
    let names = plugins.filter(\.isCompiling).map { Files.name(of: $0.path).printable }
    session.workbench?.activity = names.isEmpty ? nil : "Compiling \(names.joined(separator: ", "))…"
  }

  private func finish(_ index: Int, _ outcome: PluginBuild.Outcome, began: Double) {
    plugins[index].isCompiling = false
    showActivity()
    switch outcome {
    case .failure(let failure):
      complain(index, failure)
      // The files may have changed and changed back while they were compiled.
      if failure.isOutdated {
        plugins[index].source = nil
        watcher?.reportSoon()
      }
    case .success(let product) where product.key == fault?.key: show(fault?.explanation, for: index)
    case .success(let product) where product.key == catalog.plugins[index].product.key: show(nil, for: index)
    case .success(let product):
      onLoad(catalog.builds.merging([catalog.plugins[index].path: product.key]) { $1 })
      do { try catalog.replace(index, with: product) } catch {
        onLoad(catalog.builds)
        return complain(index, PluginBuild.Failure(summary: error.description))
      }
      session.reload(catalog.registry, fallback: product.effects[0])
      show(nil, for: index)
      Console.message("reloaded \(catalog.plugins[index].path) in \((Clock.now - began).fixed(2)) s")
    }
  }

  private func complain(_ index: Int, _ failure: PluginBuild.Failure) {
    failure.printDiagnostics()
    let outlook = catalog.awaitsSave ? "waiting for the next save" : "the last good version keeps running"
    Console.message("\(failure.summary); \(outlook)")
    let errors = failure.diagnostics.split(separator: "\n").filter { $0.hasPrefix("/") && $0.contains(": error: ") }
    // The window is narrow, so each error keeps only its file's name.
    let brief = errors.map { line in Files.name(of: String(line.prefix { $0 != ":" })) + line.drop { $0 != ":" } }
    show(brief.isEmpty ? failure.summary : brief.joined(separator: "\n"), for: index)
  }

  private func show(_ complaint: String?, for index: Int) {
    plugins[index].complaint = complaint
    session.workbench?.complaint = self.complaint
  }
}
