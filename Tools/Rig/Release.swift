import Foundation

/// What users of a release may have. See Tests/Released/README.md.
package enum Release: String, CaseIterable, Sendable {
  case first = "3741f7c"
  case second = "c4ab295"

  private static let allowedChanges: String = "allowed-picture-changes.txt"

  package var folder: String { "\(Project.root)/Tests/Released/\(rawValue)" }

  /// Puts its files and its fonts in `scratch`, and `twang` on the path.
  package func copy(to scratch: Scratch, twang: String = Project.twang) throws {
    try scratch.require(["cp", "-r", folder + "/.", "."])
    let home = URL(filePath: twang).deletingLastPathComponent().path
    scratch.environment["PATH"] = home + ":" + (scratch.environment["PATH"] ?? "")
    scratch.environment["FONTCONFIG_FILE"] = scratch["fonts.conf"]
  }

  package func lines(of file: String) throws -> [String] {
    try String(contentsOfFile: "\(folder)/\(file)", encoding: .utf8).split(separator: "\n")
      .filter { !$0.hasPrefix("#") }.map(String.init)
  }

  /// Runs a file of command lines, and says of each picture that has a frozen namesake whether it is as it should be.
  package func run(_ file: String, twang: String) throws -> [String: Bool] {
    let scratch = try Scratch()
    try copy(to: scratch, twang: twang)
    for line in try lines(of: file) { try scratch.require(["sh", "-c", line]) }
    let names = try scratch.names(in: "frames").filter(scratch.exists)
    return try Dictionary(uniqueKeysWithValues: names.map { ($0, try matches(Frame(png: scratch[$0]), $0)) })
  }

  /// Versions of Cairo differ a little in their anti-aliasing.
  package func matches(_ frame: Frame, _ name: String) throws -> Bool {
    let path = try Self.picture("\(rawValue)/frames/\(name)", in: Project.root + "/Tests/Released")
    return try frame.difference(from: Frame(png: path), tolerance: 20) == 0
  }

  /// The file that holds a frozen picture today: itself, or its correction if one is listed with a reason.
  package static func picture(_ name: String, in releases: String) throws -> String {
    let text = try String(contentsOfFile: "\(releases)/\(allowedChanges)", encoding: .utf8)
    let entries = text.replacing(/(?m)^#.*\n/, with: "").split(separator: "\n\n").map { $0.split(separator: "\n") }
    guard let entry = entries.first(where: { $0.contains(name[...]) }) else { return "\(releases)/\(name)" }
    guard entry.contains(where: { $0.starts(with: /Reason: \S/) }) else {
      throw RigError("\(allowedChanges): \(name) needs a 'Reason:'")
    }
    return "\(releases)/corrected/\(name)"
  }
}
