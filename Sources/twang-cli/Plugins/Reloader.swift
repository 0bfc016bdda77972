import Twang
import TwangMessages
import TwangSystem

/// `--watch`: compiles a plugin again when it is saved, while the window goes on with the last good version.
final class Reloader {
  private var catalog: Catalog
  private unowned let session: Session
  private var watcher: FolderWatcher?
  private var sources: [PluginSource]
  private var builds: [Int: PluginBuild] = [:]

  init(_ catalog: Catalog, session: Session) throws(Problem) {
    guard !catalog.plugins.isEmpty else { throw .misuse("--watch needs a --plugin to watch") }
    (self.catalog, self.session, sources) = (catalog, session, catalog.plugins.map(\.source))
    watcher = try FolderWatcher(loop: session.loop) { [unowned self] in lookForChanges() }
    for folder in sources.flatMap(\.folders) { try watcher?.add(folder) }
  }

  func stop() {
    (watcher, builds) = (nil, [:])
  }

  private func lookForChanges() {
    for index in sources.indices {
      // Some editors move the old file away first; the new one's arrival is another event.
      guard let source = try? PluginSource(path: sources[index].path), source != sources[index] else { continue }
      sources[index] = source
      builds[index] = nil
      let began = Clock.now
      do throws(Problem) {
        for folder in source.folders { try watcher?.add(folder) }
        builds[index] = try PluginBuild(source, loop: session.loop) { [unowned self] in finish(index, $0, began: began)
        }
      } catch {
        complain(PluginBuild.Failure(summary: error.description))
      }
    }
  }

  private func finish(_ index: Int, _ outcome: PluginBuild.Outcome, began: Double) {
    switch outcome {
    case .failure(let failure): complain(failure)
    case .success(let effects):
      do { try catalog.replace(index, with: effects) } catch {
        return complain(PluginBuild.Failure(summary: error.description))
      }
      session.reload(catalog.registry, fallback: effects[0])
      Console.message("reloaded \(sources[index].path) in \((Clock.now - began).fixed(2)) s")
    }
  }

  private func complain(_ failure: PluginBuild.Failure) {
    failure.printDiagnostics()
    Console.message("\(failure.summary); the last good version keeps running")
    let errors = failure.diagnostics.split(separator: "\n").filter { $0.hasPrefix("/") && $0.holds(": error: ") }
    // The window is narrow, so each error keeps only its file's name.
    let brief = errors.map { line in Files.name(of: String(line.prefix { $0 != ":" })) + line.drop { $0 != ":" } }
    session.workbench?.complaint = brief.isEmpty ? failure.summary : brief.joined(separator: "\n")
  }
}
