import TwangStrings
import TwangSystem

/// What it takes to compile a plugin: a compiler, and the kit's module.
package struct Toolchain {
  /// The compiler flags for a plugin that an editor needs too.
  package static let languageFlags: [String] = ["-parse-as-library", "-swift-version", "6"]

  package let compiler: String
  package let moduleFolder: String
  /// Changes whenever the compiler, the kit or this program does.
  package let identity: String

  package init() throws(Problem) {
    let compiler = try Self.findCompiler()
    self.compiler = compiler
    moduleFolder = try Self.findModuleFolder()
    identity = [compiler, "\(moduleFolder)/TwangKit.swiftmodule", Environment.executable ?? ""]
      .map { "\($0) \(Files.stamp($0))\n" }.joined()
  }

  /// The program that turns addresses into lines. It comes with Swift.
  static var symbolizer: String? { tool("llvm-symbolizer") ?? Environment.program(named: "llvm-symbolizer") }

  /// Uses Swift's own lld if it is installed. The default linker takes a third of a plugin's build time, and lld next
  /// to nothing.
  package static var linkerFlags: [String] { tool("ld.lld") == nil ? [] : ["-use-ld=lld"] }

  package static func findCompiler() throws(Problem) -> String {
    guard let compiler = Environment.program(named: compilerName) else {
      throw Problem(
        "plugins need \(wantedCompiler), but \(compilerName.quoted) was not found; install it from swift.org, or set TWANG_SWIFTC"
      )
    }
    return compiler
  }

  /// An install records the version of Swift that built it.
  private static var wantedCompiler: String {
    let bytes = try? Files.readStart(findModuleFolder() + "/swift-version")
    return bytes.map { "Swift " + String(systemBytes: $0).split(whereSeparator: \.isNewline).joined() }
      ?? "the Swift compiler"
  }

  static func findModuleFolder() throws(Problem) -> String {
    let home = Files.folder(of: Environment.executable ?? "")
    // Where it is installed, and where each of SwiftPM's two build systems leaves it.
    let places = ["\(Files.folder(of: home))/lib/twang", "\(home)/Modules", home]
    guard let folder = places.first(where: { Files.exists("\($0)/TwangKit.swiftmodule") }) else {
      throw Problem("plugins need TwangKit.swiftmodule, which is missing from \(places[0]); install twang again")
    }
    return folder
  }

  /// The path of a program in the compiler's folder.
  private static func tool(_ name: String) -> String? {
    let home = Environment.program(named: compilerName).flatMap(Files.resolve).map(Files.folder)
    return home.flatMap { Environment.program(named: $0 + "/" + name) }
  }

  private static var compilerName: String { Environment.value("TWANG_SWIFTC") ?? "swiftc" }
}
