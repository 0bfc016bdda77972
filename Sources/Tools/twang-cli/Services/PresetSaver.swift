import TwangKit
import TwangStage
import TwangSystem
import TwangText
import TwangWorkbench

/// Ctrl+S: writes the values that have changed into a preset, and says where.
final class PresetSaver {
  /// A preset. The user may have edited the file since it was loaded.
  struct Document {
    let path: String
    /// The window's values when it opened or last saved, those of `--set` too. A later setting wins.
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
    let needed = stage.changedSettings
    var changes = needed
    if let known, Files.exists(path) {
      // A preset may have come from a pipe, which would block the read.
      _ = try PendingFile(for: path)
      bytes = try Files.read(path, megabytes: Preset.largestMegabytes)
      changes = stage.values.filter { setting in
        known.settings.last { $0.covers(setting.name) }.map { $0.value != setting.value } ?? needed.contains(setting)
      }
    }
    // A wildcard's new value also decides which of its members need lines of their own.
    let members = stage.values.filter { member in changes.contains { $0.name == member.name.wildcard } }
    let implied = members.filter { !needed.contains($0) }
    let written = stage.values.filter { (changes.contains($0) || members.contains($0)) && !implied.contains($0) }
    try PendingFile.write(
      Preset.editing(bytes, to: written, implied: implied, for: stage.declarations), to: path, replacing: known != nil)
    documents[stage.name] = Document(path: path, settings: stage.values)
    return path
  }
}
