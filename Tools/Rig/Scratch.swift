import Foundation

/// The places of the project under test.
package enum Project {
  package static let root: String = URL(filePath: #filePath).appending(path: "../../..").standardized.path
  /// The folder of the running tests, and of the programs that were built with them.
  package static let products: String =
    URL(filePath: "/proc/self/exe").resolvingSymlinksInPath().deletingLastPathComponent().path
  package static let twang: String = products + "/twang"

  package static func text(_ path: String) throws -> String {
    try String(contentsOfFile: "\(root)/\(path)", encoding: .utf8)
  }

  /// The whole plugins that the manual shows.
  package static func listings() throws -> [String] {
    let pages = try FileManager.default.contentsOfDirectory(atPath: root + "/docs").filter { $0.hasSuffix(".md") }
    let listings = try (pages.sorted().map { "docs/" + $0 } + ["README.md"]).flatMap {
      try text($0).matches(of: /(?s)```swift\n(import .*?)```/)
    }
    return listings.map { String($0.1) }.filter { $0.contains(": Effect") }
  }
}

/// A private folder that stands in for the user's home, so that nothing of theirs is read or changed.
package final class Scratch {
  /// The variable from which `swiftc` takes further flags. Without it, plugins are compiled just as a user's are.
  package static let compilerFlags: String = "ADDITIONAL_SWIFT_DRIVER_FLAGS"

  package let path: String
  package var environment: [String: String]

  package init() throws {
    path = "/tmp/twang-" + UUID().uuidString.prefix(8)
    try FileManager.default.createDirectory(
      atPath: path, withIntermediateDirectories: false, attributes: [.posixPermissions: 0o700])
    let outside = [
      "DISPLAY", "WAYLAND_", "SWAYSOCK", "DBUS_", "AT_SPI_", "XDG_", "XCURSOR_", "TWANG_", "MAKE", "MFLAGS",
    ]
    environment = ProcessInfo.processInfo.environment.filter { entry in !outside.contains(where: entry.key.hasPrefix) }
    environment["XDG_RUNTIME_DIR"] = path
    environment["XDG_DATA_HOME"] = path + "/.data"
    environment["XDG_STATE_HOME"] = path + "/.state"
    environment["XDG_CONFIG_HOME"] = path + "/.config"
    environment["XDG_CACHE_HOME"] = path + "/.cache"
    // Compiling the system's modules anew would be half of each small plugin's build.
    environment[Self.compilerFlags] = "-module-cache-path \(Project.products)/PluginModules"
  }

  deinit { try? FileManager.default.removeItem(atPath: path) }

  package subscript(name: String) -> String { name.hasPrefix("/") ? name : "\(path)/\(name)" }

  /// The names in a folder, without the rig's own.
  package func names(in folder: String = ".") throws -> [String] {
    try FileManager.default.contentsOfDirectory(atPath: self[folder]).filter { ![".logs", ".cache"].contains($0) }
      .sorted()
  }

  package func write(_ text: String, to name: String) throws { try write(Data(text.utf8), to: name) }

  package func write(_ data: Data, to name: String) throws {
    let url = URL(filePath: self[name])
    try FileManager.default.createDirectory(at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
    try data.write(to: url)
  }

  /// Another process makes the file. It could not be run while a child that a test is just starting had it open.
  package func install(script: String, as name: String) throws {
    try write(script, to: ".logs/script")
    try require(["install", "-D", ".logs/script", name])
  }

  package func read(_ name: String) throws -> String { try String(contentsOfFile: self[name], encoding: .utf8) }
  package func exists(_ name: String) -> Bool { FileManager.default.fileExists(atPath: self[name]) }

  package func start(_ words: [String], with extra: [String: String] = [:], timedWithInput input: String? = nil) throws
    -> Program
  {
    try Program(words, in: self, environment: environment.merging(extra) { $1 }, input: input)
  }

  /// Runs a program to its end.
  @discardableResult
  package func run(_ words: [String], with extra: [String: String] = [:]) throws -> Program {
    let program = try start(words, with: extra)
    _ = try program.wait(timeout: 1800)
    return program
  }

  /// Runs a program that must succeed, and returns its output.
  @discardableResult
  package func require(_ words: [String], with extra: [String: String] = [:]) throws -> String {
    let program = try run(words, with: extra)
    guard program.status == 0 else {
      throw RigError("\(words) failed:\n\(program.output.suffix(3000))\(program.errors.suffix(3000))")
    }
    return program.output
  }

  /// One frame from `twang render`.
  package func render(_ flags: [String], twang: String = Project.twang) throws -> Frame {
    try require([twang, "render", "-o", ".frame.png"] + flags)
    defer { unlink(self[".frame.png"]) }
    return try Frame(png: self[".frame.png"])
  }
}
