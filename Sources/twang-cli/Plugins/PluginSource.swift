import TwangMessages
import TwangSystem

/// A plugin's Swift files as they were at one moment.
struct PluginSource: Equatable {
  struct File: Equatable {
    let path: String
    let bytes: [UInt8]
  }

  private static let deepestFolder: Int = 8

  /// The file or folder, as the user named it.
  let path: String
  private(set) var files: [File] = []
  /// The folders in which a save could change it.
  private(set) var folders: Set<String> = []

  init(path: String) throws(Problem) {
    self.path = path
    guard let resolved = Files.resolve(path) else { throw .system("cannot read the plugin \(path)") }
    guard Files.isFolder(resolved) || resolved.hasSuffix(".swift") else {
      throw Problem("\(path) is not a plugin: give a .swift file, or a folder of them")
    }
    if !Files.isFolder(resolved) { folders = [Files.folder(of: path)] }
    try collect(resolved, depth: 0)
    guard !files.isEmpty else { throw Problem("there are no .swift files in \(path)") }
  }

  private mutating func collect(_ entry: String, depth: Int) throws(Problem) {
    if Files.isFolder(entry) {
      guard depth < Self.deepestFolder else { return }
      folders.insert(entry)
      for inner in Files.entries(of: entry) where Files.name(of: inner) != "Package.swift" {
        try collect(inner, depth: depth + 1)
      }
    } else if entry.hasSuffix(".swift") {
      files.append(File(path: entry, bytes: try Files.read(entry, megabytes: 16)))
      folders.insert(Files.folder(of: Files.resolve(entry) ?? entry))
    }
  }
}
