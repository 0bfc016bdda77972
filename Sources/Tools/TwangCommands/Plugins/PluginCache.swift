import TwangAuthoring
import TwangKit
import TwangStrings
import TwangSystem

/// The compiled plugins. Each is one file: the library, then the names of its effects, then a checksum of both.
struct PluginCache {
  private static let keptBuilds: Int = 64
  private static let checksumLength: Int = 64

  private let folder: String

  init() throws(Problem) {
    guard let folder = Environment.cacheFolder else {
      throw Problem("plugins need a cache folder; set HOME or XDG_CACHE_HOME")
    }
    try Files.makePrivateFolder(folder)
    self.folder = folder
  }

  /// Where the compiler keeps the system's modules.
  var moduleFolder: String { folder + "/modules" }

  func makeWorkFolder() throws(Problem) -> WorkFolder { try WorkFolder(in: folder) }

  /// Loads a build. Returns `nil` if the build is missing, or is damaged and would crash the loader.
  func effects(for key: String, of source: String) throws(Problem) -> [any Effect.Type]? {
    guard let bytes = try? Files.read(path(for: key), megabytes: 1024) else { return nil }
    let body = Array(bytes.dropLast(Self.checksumLength))
    guard bytes.suffix(Self.checksumLength).elementsEqual(Digest.sha256(body).utf8), let end = body.lastIndex(of: 0)
    else { return nil }
    PluginTrap.watch(library: path(for: key), source: source)
    try SharedLibrary.load(path(for: key))
    Files.touch(path(for: key))
    let names = body[(end + 1)...].split(separator: UInt8(ascii: " ")).map { String(decoding: $0, as: UTF8.self) }
    // Private, local and generic types cannot be found by name.
    return names.compactMap { _typeByName($0) as? any Effect.Type }
  }

  /// Keeps a library with its effects' mangled names. The loader ignores what follows a library.
  func store(library: [UInt8], names: [String], for key: String) throws(Problem) {
    let body = library + [0] + names.joined(separator: " ").utf8
    try AtomicFile.write(body + Digest.sha256(body).utf8, to: path(for: key))
    prune()
  }

  private func path(for key: String) -> String { "\(folder)/\(key).so" }

  private func prune() {
    let builds = Files.entries(of: folder).filter { $0.hasSuffix(".so") }
    let ages = Dictionary(uniqueKeysWithValues: builds.map { ($0, Files.secondsSinceChange($0)) })
    for build in ages.sorted(by: { $0.value < $1.value }).dropFirst(Self.keptBuilds) { Files.remove(build.key) }
  }
}
