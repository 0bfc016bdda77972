import TwangStrings
import TwangSystem

extension PluginTrap {
  private static let failurePrefix: String = "Swift runtime failure: "

  /// The cache key of the build in which the trap happened.
  package var buildKey: String { String(Files.name(of: library).prefix { $0 != "." }) }

  /// One line with the plugin, the file and line, and the cause. `output` is what the process wrote last.
  package func explanation(output: String = "") -> String {
    guard suspects.isEmpty else {
      let plugins =
        suspects.count == 1 ? "the plugin \(source)" : "one of the plugins \(suspects.joined(separator: ", "))"
      let cause = Self.lastWords(in: output) ?? (isBadAccess ? "a bad memory access" : nil)
      return "\(plugins) may have caused a crash in twang's own code\(cause.map { ": " + $0 } ?? "")"
    }
    let frames = symbolizedFrames()
    let folder = Files.resolve(source) ?? source
    // Code that is inlined from elsewhere, or made up by the compiler, has no line in the plugin.
    let own = frames.first { $0.place.hasPrefix(folder) && $0.line != "0" }
    let place = own.map { " at \(Files.name(of: $0.place)):\($0.line)" } ?? ""
    guard !isLoop else { return "the plugin \(source) is stuck in a loop\(place), or waits there" }
    let check = frames.first.flatMap { $0.function.hasPrefix(Self.failurePrefix) ? $0.function : nil }
    let cause =
      check.map { String($0.dropFirst(Self.failurePrefix.count)) } ?? Self.lastWords(in: output)
      ?? (isBadAccess ? "a bad memory access, or an endless recursion" : nil)
    return "the plugin \(source) trapped\(place)\(cause.map { ": " + $0 } ?? "")"
  }

  /// What `fatalError` has printed after its own file and line.
  private static func lastWords(in output: String) -> String? {
    // An installed run-time has no backtracer beside it, and prints a plain trace instead.
    let lines = output.split(separator: "\n").prefix { $0 != "Current stack trace:" }
    guard let line = lines.last, line.contains(": Fatal error") || line.contains(" failed") else { return nil }
    // Drop the standard library's extra prefix, so that its messages read as they do in optimised code.
    return line.split(separator: ":", maxSplits: line.hasPrefix("Swift/") ? 3 : 2).last?.trimmed
  }

  /// The toolchain's symbolizer prints two lines for a frame, and for each function that is inlined in it.
  private func symbolizedFrames() -> [(function: String, place: String, line: String)] {
    guard let program = Toolchain.symbolizer else { return [] }
    let loop = EventLoop()
    var output: [UInt8] = []
    var isOver = false
    let command = [program, "--obj=\(library)"] + offsets.map(String.init)
    guard let child = try? Subprocess(command, loop: loop, onOutput: { output += $0 }, onExit: { _ in isOver = true })
    else {
      return []
    }
    while !isOver { loop.runOnce() }
    child.cancel()
    let lines = String(systemBytes: output).split(separator: "\n")
    return stride(from: 1, to: lines.count, by: 2).map { index in
      let parts = lines[index].split(separator: ":", omittingEmptySubsequences: false).dropLast()
      return (String(lines[index - 1]), parts.dropLast().joined(separator: ":"), String(parts.last ?? "0"))
    }
  }
}
