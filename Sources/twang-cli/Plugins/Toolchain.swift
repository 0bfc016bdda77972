import TwangMessages
import TwangSystem

/// What it takes to compile a plugin: a compiler, the kit's module, and a place for the result.
struct Toolchain {
  let compiler: String
  let moduleFolder: String
  let cacheFolder: String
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
    guard let cache = Environment.cacheFolder else {
      throw Problem("plugins need a cache folder; set HOME or XDG_CACHE_HOME")
    }
    try Files.makePrivateFolder(cache)
    (self.compiler, self.moduleFolder, cacheFolder) = (compiler, moduleFolder, cache)
    identity = [compiler, "\(moduleFolder)/TwangKit.swiftmodule", executable].map { "\($0) \(Files.stamp($0))\n" }
      .joined()
  }
}
