import Foundation

/// Stored files and command lines that users may have. See Tests/Fixtures/README.md.
package enum Fixtures {
  package static let folder: String = Project.root + "/Tests/Fixtures"

  /// The paths of the files whose names end with `ending`, relative to the folder.
  package static func paths(ending: String) throws -> [String] {
    try FileManager.default.subpathsOfDirectory(atPath: folder).filter { $0.hasSuffix(ending) }.sorted()
  }

  package static func bytes(of path: String) throws -> [UInt8] {
    Array(try Data(contentsOf: URL(filePath: "\(folder)/\(path)")))
  }

  /// The lines of a file, without its comments.
  package static func lines(of path: String) throws -> [String] {
    String(decoding: try bytes(of: path), as: UTF8.self).split(separator: "\n").filter { !$0.hasPrefix("#") }
      .map(String.init)
  }

  /// Copies all files to `scratch`, and puts `twang` on its path.
  package static func copy(to scratch: Scratch, twang: String = Project.twang) throws {
    try scratch.require(["cp", "-r", folder + "/.", "."])
    let home = URL(filePath: twang).deletingLastPathComponent().path
    scratch.environment["PATH"] = home + ":" + (scratch.environment["PATH"] ?? "")
  }

  /// Runs each line of `commands.txt`, and throws for the first that fails.
  package static func runCommands(twang: String = Project.twang) throws {
    let scratch = try Scratch()
    try copy(to: scratch, twang: twang)
    for line in try lines(of: "commands.txt") { try scratch.require(["sh", "-c", line]) }
  }
}
