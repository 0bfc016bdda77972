import TwangAuthoring
import TwangKit
import TwangStrings
import TwangSystem

/// The Swift files of a built-in effect.
struct BuiltInSources {
  /// The name of the effect's type, of its module, and of its first file.
  let type: String
  private let name: String
  private var files: [String: SwiftSource] = [:]

  init(of effect: any Effect.Type) throws(Problem) {
    type = String(describing: effect)
    name = effect.description.name
    for file in try PluginSource(path: Self.findFolder(of: type)).files {
      files[Files.name(of: file.path)] = SwiftSource(String(decoding: file.bytes, as: UTF8.self))
    }
  }

  /// The names that the files use for something other than the effect.
  var takenNames: Set<String> {
    let fileNames = files.keys.map { String($0.dropLast(".swift".count)) }
    return Set(files.values.flatMap(\.identifiers) + fileNames).subtracting([type])
  }

  /// Each file's code by the file's name, with the effect renamed.
  func renamed(type newType: String, name newName: String) -> [String: String] {
    var copies: [String: String] = [:]
    for (file, source) in files {
      let isTheEffects = file == type + ".swift" || file.hasPrefix(type + "+")
      let code = source.renaming(type, to: newType).replacing("name: \"\(name)\"", with: "name: \"\(newName)\"")
      copies[isTheEffects ? newType + file.dropFirst(type.count) : file] = code
    }
    return copies
  }

  /// An install has the sources beside the kit's module. A checkout has them above its build folder.
  private static func findFolder(of module: String) throws(Problem) -> String {
    let home = Files.folder(of: Environment.executable ?? "")
    let installed = "\(Files.folder(of: home))/lib/twang/sources/\(module)"
    let ancestors = sequence(first: home) { $0.hasPrefix("/") && $0 != "/" ? Files.folder(of: $0) : nil }
    let checkouts = ancestors.filter { Files.name(of: $0) == ".build" }.map(Files.folder)
    let places = [installed] + checkouts.map { "\($0)/Plugins/\(module)" }
    guard let folder = places.first(where: Files.isFolder) else {
      throw Problem("the effect's sources are missing from \(installed); install twang again")
    }
    return folder
  }
}
