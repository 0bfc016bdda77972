import TwangStrings
import TwangSystem

/// A plugin's Swift files as they were at one moment.
package struct PluginSource: Equatable {
  package struct File: Equatable {
    package let path: String
    package let bytes: [UInt8]
  }

  private static let deepestFolder: Int = 8

  /// The file or folder, as the user named it.
  package let path: String
  package let files: [File]

  /// `location` is the absolute form of `path` at start-up. It stays valid if the current folder is replaced.
  package init(path: String, location: String? = nil) throws(Problem) {
    self.path = path
    guard let resolved = Files.resolve(location ?? path) else { throw .system("cannot read the plugin \(path)") }
    guard Files.isFolder(resolved) || resolved.hasSuffix(".swift") else {
      throw Problem("\(path) is not a plugin: give a .swift file, or a folder of them")
    }
    files = try Self.entries(under: resolved).filter { $0.hasSuffix(".swift") && !Files.isFolder($0) }.map {
      entry throws(Problem) in File(path: entry, bytes: try Files.read(entry, megabytes: 16))
    }
    if let file = files.first(where: { String(validating: $0.path.systemBytes, as: UTF8.self) == nil }) {
      throw Problem("the Swift compiler cannot open \(file.path), because that name is not UTF-8")
    }
    guard !files.isEmpty else { throw Problem("there are no .swift files in \(path)") }
  }

  /// The Swift files that make up the plugin at `path`, and the folders in which more could appear.
  package static func entries(under path: String, depth: Int = 0) -> [String] {
    guard Files.isFolder(path) else { return path.hasSuffix(".swift") ? [path] : [] }
    guard depth < deepestFolder else { return [] }
    let inner = Files.entries(of: path).filter { Files.name(of: $0) != "Package.swift" }
    return [path] + inner.flatMap { entries(under: $0, depth: depth + 1) }
  }
}
