import TwangCairo
import TwangKit
import TwangMessages
import TwangSystem

/// Compiles a plugin into the cache, unless it is there already, and loads it.
final class PluginBuild {
  struct Failure: Error {
    let summary: String
    /// What the compiler said.
    var diagnostics: String = ""

    /// Shows the compiler's lines on standard error.
    func printDiagnostics() {
      for line in diagnostics.split(separator: "\n") { Console.raw(line.printable + "\n") }
    }
  }

  typealias Outcome = Result<[any Effect.Type], Failure>

  private static let entrySymbol: String = "twang_plugin_type"
  private static let keptBuilds: Int = 64

  private let source: PluginSource
  private let toolchain: Toolchain
  private let key: String
  private var child: Child?
  private var temporaries: [String] = []

  /// Starts the work. `completion` is called at once for a cached build, and otherwise from `loop`.
  init(_ source: PluginSource, loop: EventLoop, completion: @escaping (Outcome) -> Void) throws(Problem) {
    self.source = source
    toolchain = try Toolchain()
    // Paths count too, because code can see them through #filePath.
    let parts = source.files.flatMap { Array("\($0.path) \($0.bytes.count)\n".utf8) + $0.bytes }
    key = String(Digest.sha256(Array(toolchain.identity.utf8) + parts).prefix(32))
    if Files.exists(library), case .success(let effects) = load() {
      Files.touch(library)
      completion(.success(effects))
      return
    }
    let output = try PendingFile(for: library)
    let entry = output.path + "-entry.swift"
    temporaries = [entry]
    try PendingFile.write(entrySource, to: entry, syncing: false)
    let options = [
      "-emit-library", "-O", "-wmo", "-parse-as-library", "-swift-version", "6", "-module-name", "TwangPlugin_\(key)",
      "-module-cache-path", "\(toolchain.cacheFolder)/modules", "-I", toolchain.moduleFolder, "-o", output.path, entry,
    ]
    child = try Child([toolchain.compiler] + options + source.files.map(\.path), loop: loop) { [unowned self] exit in
      completion(exit.status == 0 ? store(output) : .failure(failure(from: exit)))
    }
  }

  deinit {
    child?.cancel()
    temporaries.forEach(Files.remove)
  }

  /// Builds and waits.
  static func effects(of source: PluginSource) throws(Problem) -> [any Effect.Type] {
    let loop = EventLoop()
    let interruption = try Interruption(loop: loop)
    var outcome: Outcome?
    let build = try PluginBuild(source, loop: loop) { outcome = $0 }
    while outcome == nil, !interruption.hasHappened { loop.turn() }
    withExtendedLifetime(build) {}
    switch outcome {
    case .success(let effects): return effects
    case .failure(let failure):
      failure.printDiagnostics()
      throw Problem(failure.summary)
    case nil: throw Interruption.problem
    }
  }

  private var library: String { "\(toolchain.cacheFolder)/\(key).so" }

  private var entrySource: String {
    let names = source.files.flatMap { SwiftTokens.typeNames(in: String(decoding: $0.bytes, as: UTF8.self)) }
    return """
      @_cdecl("\(Self.entrySymbol)")
      public func \(Self.entrySymbol)(_ index: Swift.Int) -> Swift.UnsafeRawPointer? {
        let types: [Any.Type] = [\(names.map { "\($0).self" }.joined(separator: ", "))]
        return index < types.count ? Swift.unsafeBitCast(types[index], to: Swift.UnsafeRawPointer.self) : nil
      }
      """
  }

  private func store(_ output: PendingFile) -> Outcome {
    // The compiler read the files after we did. If they changed in between, the result does not belong to this key.
    guard (try? PluginSource(path: source.path)) == source else {
      return .failure(Failure(summary: "\(source.path) changed while it was being compiled"))
    }
    do { try output.commit() } catch { return .failure(Failure(summary: error.description)) }
    let builds = Files.entries(of: toolchain.cacheFolder).filter { $0.hasSuffix(".so") && $0 != library }
    builds.sorted { Files.modificationTime($0) > Files.modificationTime($1) }.dropFirst(Self.keptBuilds).forEach(
      Files.remove)
    return load()
  }

  private func load() -> Outcome {
    do {
      let effects = try SharedLibrary.types(at: library, listedBy: Self.entrySymbol).compactMap {
        $0 as? any Effect.Type
      }
      let advice = "it needs a struct that conforms to Effect and is neither private nor generic"
      return effects.isEmpty
        ? .failure(Failure(summary: "there is no effect in \(source.path); \(advice)")) : .success(effects)
    } catch {
      return .failure(Failure(summary: "cannot load \(source.path): \(error)"))
    }
  }

  private func failure(from exit: Child.Exit) -> Failure {
    let lines = exit.errors.split(separator: "\n")
    let signs = ["module compiled with Swift", "version of the compiler", "compiled module was created by"]
    guard let mismatch = lines.first(where: { line in signs.contains(where: line.holds) }) else {
      return Failure(summary: "\(source.path) does not compile", diagnostics: exit.errors)
    }
    let cause = mismatch.split(separator: ":").first { part in signs.contains(where: part.holds) }?.trimmed ?? ""
    return Failure(
      summary:
        "\(toolchain.compiler) is not the Swift that built twang (\(cause)); set TWANG_SWIFTC to that one, or rebuild twang"
    )
  }
}
