import TwangAuthoring
import TwangKit
import TwangStrings
import TwangSystem

/// Compiles a plugin into the cache, unless it is there already, and loads it.
final class PluginBuild {
  struct Failure: Error {
    let summary: String
    /// What the compiler said.
    var diagnostics: String = ""
    /// Whether the files changed during the build.
    var isOutdated: Bool = false

    /// Shows the compiler's lines on standard error.
    func printDiagnostics() {
      for line in diagnostics.split(separator: "\n") { Console.raw(line.printable + "\n") }
    }
  }

  struct Product {
    /// The build's name in the cache.
    let key: String
    let effects: [any Effect.Type]

    /// Stands for a plugin that has not compiled yet.
    static var pending: Product { Product(key: "", effects: []) }
  }

  typealias Outcome = Result<Product, Failure>

  private let source: PluginSource
  private let optimisation: [String]
  private let toolchain: Toolchain
  private let cache: PluginCache
  private let key: String
  private let loop: EventLoop
  private let completion: (Outcome) -> Void
  private var child: Subprocess?
  private var workFolder: WorkFolder?

  /// Starts the work. `completion` is called at once for a cached build, and otherwise from `loop`.
  init(_ source: PluginSource, isWatched: Bool, loop: EventLoop, completion: @escaping (Outcome) -> Void)
    throws(Problem)
  {
    // An unoptimised build is several times quicker. It also has no tail calls, which could remove a blocked plugin
    // from the stack trace.
    optimisation = isWatched ? ["-Onone", "-assert-config", "Release"] : ["-O"]
    self.source = source
    self.loop = loop
    self.completion = completion
    toolchain = try Toolchain()
    cache = try PluginCache()
    // Paths count too, because code can see them through #filePath.
    let parts = source.files.flatMap { Array("\($0.path) \($0.bytes.count)\n".utf8) + $0.bytes }
    key = String(Digest.sha256(Array((toolchain.identity + optimisation.joined()).utf8) + parts).prefix(32))
    if let effects = try? cache.effects(for: key, of: source.path) {
      completion(outcome(of: effects))
    } else {
      try compile(isRetry: false)
    }
  }

  /// Stops the compiler before its work folder is removed.
  deinit { child?.cancel() }

  /// Builds and waits.
  static func outcome(of source: PluginSource, isWatched: Bool) throws(Problem) -> Outcome {
    let loop = EventLoop()
    let signalWatcher = try SignalWatcher(loop: loop)
    var outcome: Outcome?
    let build = try PluginBuild(source, isWatched: isWatched, loop: loop) { outcome = $0 }
    defer { withExtendedLifetime(build) {} }
    // There is no window yet to show that a build is running.
    if isWatched, outcome == nil, Console.showsProgress { Console.message("compiling \(source.path)") }
    while true {
      loop.runOnce(until: outcome == nil ? nil : 0)
      try signalWatcher.check()
      if let outcome { return outcome }
    }
  }

  private func compile(isRetry: Bool) throws(Problem) {
    let work = try cache.makeWorkFolder()
    workFolder = work
    let folder = work.path
    try AtomicFile.write(#"["Effect"]"#.utf8, to: "\(folder)/protocols.json")
    let build = [
      "-emit-library", "-wmo", "-gline-tables-only", "-module-name", "TwangPlugin_\(key)",
      "-module-cache-path", cache.moduleFolder, "-I", toolchain.moduleFolder, "-o", "\(folder)/plugin.so",
    ]
    // These flags make the compiler list the effect types, and export internal types so that they can be found by name.
    let listing = [
      "-emit-const-values-path", "\(folder)/effects.json", "-Xfrontend", "-const-gather-protocols-file", "-Xfrontend",
      "\(folder)/protocols.json", "-enable-testing",
    ]
    let command =
      ["/usr/bin/env", "TMPDIR=\(folder)", toolchain.compiler] + Toolchain.languageFlags + optimisation
      + Toolchain.linkerFlags
    child = try Subprocess(command + build + listing + source.files.map(\.path), loop: loop) { [unowned self] exit in
      do throws(Problem) {
        try finish(exit, in: folder, isRetry: isRetry)
      } catch {
        completion(.failure(Failure(summary: error.description)))
      }
    }
  }

  private func finish(_ exit: Subprocess.Exit, in folder: String, isRetry: Bool) throws(Problem) {
    if exit.status != 0, !isRetry, mayBeDamagedCache(exit) {
      Files.remove(cache.moduleFolder)
      return try compile(isRetry: true)
    }
    let work = workFolder.take()
    defer { withExtendedLifetime(work) {} }
    guard exit.status == 0 else {
      completion(.failure(failure(from: exit)))
      return
    }
    // The compiler read the files after we did. If they changed in between, the result does not belong to this key.
    guard (try? PluginSource(path: source.path)) == source else {
      let summary = "\(source.path) changed while it was being compiled"
      return completion(.failure(Failure(summary: summary, isOutdated: true)))
    }
    let names = EffectListing.mangledNames(in: try Files.read("\(folder)/effects.json", megabytes: 1024))
    try cache.store(library: try Files.read("\(folder)/plugin.so", megabytes: 1024), names: names, for: key)
    do {
      completion(outcome(of: try cache.effects(for: key, of: source.path) ?? []))
    } catch {
      throw Problem("cannot load \(source.path): \(error)")
    }
  }

  /// A damaged module crashes the compiler, or is named in its errors.
  private func mayBeDamagedCache(_ exit: Subprocess.Exit) -> Bool {
    exit.status > 1 || [cache.moduleFolder, "Stack dump", "due to signal"].contains(where: exit.errors.contains)
  }

  private func outcome(of effects: [any Effect.Type]) -> Outcome {
    guard effects.isEmpty else { return .success(Product(key: key, effects: effects)) }
    let advice = "it needs a struct that conforms to Effect and is neither private nor generic"
    return .failure(Failure(summary: "there is no effect in \(source.path); \(advice)"))
  }

  private func failure(from exit: Subprocess.Exit) -> Failure {
    let lines = exit.errors.split(separator: "\n")
    let signs = ["module compiled with Swift", "version of the compiler", "compiled module was created by"]
    guard let mismatch = lines.first(where: { line in signs.contains(where: line.contains) }) else {
      return Failure(summary: "\(source.path) does not compile", diagnostics: exit.errors)
    }
    let cause = mismatch.split(separator: ":").first { part in signs.contains(where: part.contains) }?.trimmed ?? ""
    return Failure(
      summary:
        "\(toolchain.compiler) is not the Swift that built twang (\(cause)); set TWANG_SWIFTC to that one, or rebuild twang"
    )
  }
}
