import TwangKit
import TwangStage
import TwangSystem
import TwangText
import TwangWorkbench

/// Ctrl+S: writes the values that have changed into a preset, and says where.
final class PresetSaver {
  /// A preset, and what it said when it was loaded or last saved. The user may have edited it since.
  struct Document {
    let path: String
    var settings: [Setting]
  }

  /// The file that this run saves each effect to.
  private var documents: [String: Document] = [:]

  /// The preset that was loaded is saved back, as a document would be.
  init(loaded: Document?, effect: String) {
    documents[effect] = loaded
  }

  func save(from workbench: Workbench) {
    let message: String
    do {
      let path = try save(workbench.live)
      message = "Saved \(Files.resolve(path) ?? path)"
    } catch {
      message = error.description
    }
    Console.message(message)
    workbench.announce(message.printable)
  }

  private func save(_ stage: Stage) throws(Problem) -> String {
    let known = documents[stage.name]
    // A first save never replaces a preset from an earlier run.
    let path = known?.path ?? Files.unusedName(stem: stage.name, ending: ".preset")
    var bytes = Preset.blank(for: stage.name)
    var changes = stage.changedSettings
    if let known, Files.exists(path) {
      // A preset may have come from a pipe, which would block the read.
      _ = try PendingFile(for: path)
      bytes = try Files.read(path, megabytes: Preset.largestMegabytes)
      changes = stage.values.filter { setting in
        known.settings.first { $0.name == setting.name }.map { $0 != setting } ?? changes.contains(setting)
      }
    }
    try PendingFile.write(
      Preset.editing(bytes, to: changes, for: stage.declarations), to: path, replacing: known != nil)
    documents[stage.name] = Document(path: path, settings: stage.values)
    return path
  }
}
