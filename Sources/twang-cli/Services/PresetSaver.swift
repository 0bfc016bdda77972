import TwangMessages
import TwangStage
import TwangSystem
import TwangWorkbench

/// Ctrl+S: writes the changed values as a preset, and says where.
final class PresetSaver {
  /// The file that this run saves each effect to.
  private var paths: [String: String] = [:]

  /// The preset that was loaded is saved back, as a document would be.
  init(loadedPath: String?, effect: String) {
    paths[effect] = loadedPath
  }

  func save(from workbench: Workbench) {
    let effect = workbench.live.name
    // A first save never replaces a preset from an earlier run.
    let fresh = (1...).lazy.map { "\(effect)\($0 == 1 ? "" : "-\($0)").preset" }.first { !Files.exists($0) }
    let path = paths[effect] ?? fresh ?? ""
    let message: String
    do throws(Problem) {
      let old = paths[effect] == nil ? [] : (try? Files.read(path, megabytes: Preset.largestMegabytes)) ?? []
      let text = Preset.text(of: workbench.changedSettings, effect: effect, keepingCommentsOf: old)
      try PendingFile.write(text, to: path, replacing: paths[effect] != nil)
      paths[effect] = path
      message = "Saved \(Files.resolve(path) ?? path)"
    } catch {
      message = error.description
    }
    Console.message(message)
    workbench.announce(message)
  }
}
