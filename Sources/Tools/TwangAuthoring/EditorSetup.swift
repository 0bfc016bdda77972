import TwangStrings
import TwangSystem

/// The files from which an editor with sourcekit-lsp learns how a plugin is compiled.
package enum EditorSetup {
  package static let databaseName: String = "compile_commands.json"

  /// Tells sourcekit-lsp where TwangKit is, for a plugin of one file, unless the folder already has a `compile_flags.txt`.
  package static func writeFlags() throws(Problem) -> String {
    let file = "compile_flags.txt"
    let folder = try Toolchain.findModuleFolder()
    guard Files.exists(file) else {
      let flags = ["-I", folder] + Toolchain.languageFlags
      try AtomicFile.write(flags.map { $0 + "\n" }.joined().systemBytes, to: file, replacing: false)
      return "Wrote \(file), from which an editor with sourcekit-lsp knows the kit."
    }
    let isKnown =
      Files.obstacle(toReading: file) == nil
      && (try? Files.readStart(file)).map { String(systemBytes: $0).contains(folder) } == true
    return "Left \(file) as it is"
      + (isKnown ? "; it has the kit." : ". For an editor to know the kit, add the lines -I and \(folder).")
  }

  /// A compilation database for a plugin of several files. Unlike `compile_flags.txt`, it says that they form a module.
  package static func database(for names: [String], in folder: String) throws(Problem) -> String {
    let paths = names.sorted().map { "\(folder)/\($0)" }
    let command = ["swiftc", "-I", try Toolchain.findModuleFolder(), "-module-name", "Plugin"]
    let arguments = (command + Toolchain.languageFlags + paths).map(\.jsonLiteral).joined(separator: ", ")
    let entries = paths.map {
      #"  {"directory": \#(folder.jsonLiteral), "file": \#($0.jsonLiteral), "arguments": [\#(arguments)]}"#
    }
    return "[\n" + entries.joined(separator: ",\n") + "\n]\n"
  }
}
