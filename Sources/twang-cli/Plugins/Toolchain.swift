import TwangMessages
import TwangSystem

/// What it takes to compile a plugin: a compiler, and the kit's module.
struct Toolchain {
  let compiler: String
  let moduleFolder: String
  /// Changes whenever the compiler, the kit or this program does.
  let identity: String

  init() throws(Problem) {
    let name = Environment.value("TWANG_SWIFTC") ?? "swiftc"
    guard let compiler = Environment.program(named: name) else {
      throw Problem(
        "plugins need the Swift compiler, but \(name.quoted) was not found; install Swift, or set TWANG_SWIFTC")
    }
    let executable = Environment.executable ?? ""
    let home = Files.folder(of: executable)
    let places = ["\(home)/../lib/twang", "\(home)/Modules"]
    guard let moduleFolder = places.first(where: { Files.exists("\($0)/TwangKit.swiftmodule") }) else {
      throw Problem("plugins need TwangKit.swiftmodule, which is missing from \(places[0]); install twang again")
    }
    self.compiler = compiler
    self.moduleFolder = moduleFolder
    identity = [compiler, "\(moduleFolder)/TwangKit.swiftmodule", executable].map { "\($0) \(Files.stamp($0))\n" }
      .joined()
  }
}
