import BuiltInEffects
import TwangAuthoring
import TwangCommandLine
import TwangKit
import TwangRuntime
import TwangStrings
import TwangSystem

/// `twang new`.
package enum NewCommand {
  package static let subcommand: Subcommand = Subcommand(
    "new", summary: "Write a new effect, or a copy of a built-in one", usage: "NAME [--from EFFECT]",
    takesOperand: true, flags: [from]
  ) { arguments throws(Problem) in try run(arguments) }

  private static let builtInNames: [String] = Registry.builtInEffects.map { $0.description.name }
  private static let from: Flag = Flag(
    "from", value: "EFFECT", choices: builtInNames, help: "copy this built-in effect")
  /// The names that Swift keeps, or needs for literals.
  private static let reservedNames: Set<String> = [
    "Any", "Bool", "Double", "Int", "Protocol", "Self", "String", "Swift", "Type",
  ]

  static func run(_ arguments: Arguments) throws(Problem) {
    guard let given = arguments.operand else { throw .misuse("new needs a name, such as 'twang new Ripple'") }
    let type = try typeName(from: given)
    if let original = arguments.value(from) {
      try writeCopy(of: original, as: type)
    } else {
      try writeScaffold(as: type)
    }
    do { _ = try Toolchain.findCompiler() } catch { Console.message(error.description) }
  }

  private static func typeName(from given: String) throws(Problem) -> String {
    let stem = given.hasSuffix(".swift") ? given.dropLast(6) : given[...]
    let type = stem.split { "-_ ".contains($0) }.map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined()
    guard type.first?.isLetter == true, type.count <= 64,
      type.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber) })
    else {
      throw .misuse("\(given.quoted) cannot name an effect; use up to 64 English letters and digits, as in 'Ripple'")
    }
    return type
  }

  private static func writeScaffold(as type: String) throws(Problem) {
    let file = type + ".swift"
    let name = type.hyphenated
    try refuse(type, ifAmong: SwiftSource(Scaffold.source(type: "_", name: name)).identifiers, orIfThereIs: file)
    try AtomicFile.write(Scaffold.source(type: type, name: name).utf8, to: file, replacing: false)
    try Console.result("Wrote \(file). Run it, then edit and save it:\n\n  twang --plugin \(file) --watch\n")
    if builtInNames.contains(name) {
      try Console.result(standInNotice(for: name))
      try Console.result("To start from that effect's code instead, run: twang new My\(type) --from \(name)")
    }
    do {
      try Console.result(EditorSetup.writeFlags())
    } catch {
      Console.message("an editor will not know the kit: \(error)")
    }
  }

  private static func writeCopy(of original: String, as type: String) throws(Problem) {
    guard let index = builtInNames.firstIndex(of: original.lowercased()) else {
      throw .unknown("built-in effect", original, among: builtInNames)
    }
    let name = type.hyphenated
    let sources = try BuiltInSources(of: Registry.builtInEffects[index])
    try refuse(type, ifAmong: sources.takenNames, orIfThereIs: type)
    var files = sources.renamed(type: type, name: name)
    files[EditorSetup.databaseName] = try EditorSetup.database(for: Array(files.keys), in: Files.absolute(type))
    try AtomicFolder.write(files.mapValues(\.systemBytes), to: type)
    try Console.result(
      "Copied \(builtInNames[index]) to the folder \(type). Run it, then edit and save \(type)/\(type).swift:\n\n"
        + "  twang --plugin \(type) --watch\n")
    if builtInNames.contains(name) { try Console.result(standInNotice(for: name)) }
  }

  private static func refuse(_ type: String, ifAmong taken: Set<String>, orIfThereIs path: String) throws(Problem) {
    guard !taken.union(reservedNames).contains(type) else {
      throw .misuse("the name '\(type)' is taken; try 'My\(type)'")
    }
    guard !Files.exists(path) else { throw Problem("\(path) already exists, and is left as it is") }
  }

  private static func standInNotice(for name: String) -> String {
    "While it is loaded, this plugin stands in for the built-in effect \(name)."
  }
}
