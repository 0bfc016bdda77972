import TwangKit
import TwangRuntime
import TwangStrings
import TwangSystem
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

  /// A save writes back to the preset that was loaded, as an editor does with a document.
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

  private func save(_ effectHost: EffectHost) throws(Problem) -> String {
    let known = documents[effectHost.name]
    // A first save never replaces a preset from an earlier run.
    let path = known?.path ?? Files.unusedName(stem: effectHost.name, ending: ".preset")
    var bytes = Preset.blank(for: effectHost.name)
    let needed = effectHost.changedSettings
    var changes = needed
    if let known, Files.exists(path) {
      // A preset may have come from a pipe, which would block the read.
      _ = try AtomicFile(for: path)
      bytes = try Files.read(path, megabytes: Preset.largestMegabytes)
      changes = effectHost.values.filter { setting in
        known.settings.last { $0.covers(setting.name) }.map { $0.value != setting.value } ?? needed.contains(setting)
      }
    }
    // A wildcard's new value also decides which of its members need lines of their own.
    let members = effectHost.values.filter { member in changes.contains { $0.name == member.name.wildcard } }
    let implied = members.filter { !needed.contains($0) }
    let written = effectHost.values.filter { (changes.contains($0) || members.contains($0)) && !implied.contains($0) }
    try AtomicFile.write(
      Preset.editing(bytes, to: written, implied: implied, for: effectHost.declarations), to: path,
      replacing: known != nil)
    documents[effectHost.name] = Document(path: path, settings: effectHost.values)
    return path
  }
}
