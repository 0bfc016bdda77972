import Glibc
import TwangStrings

/// Makes a new folder that appears with all of its files, or not at all.
package enum AtomicFolder {
  /// `files` holds each file's bytes by its name. Nothing that is already at `path` is lost.
  package static func write(_ files: [String: [UInt8]], to path: String) throws(Problem) {
    let unfinished = "\(Files.folder(of: path))/.\(Files.name(of: path))-\(UInt32.random(in: 0...UInt32.max))"
    guard mkdir(unfinished.systemString, 0o777) == 0 else { throw .system("cannot write \(path)") }
    defer { Files.remove(unfinished) }
    for (name, bytes) in files { try AtomicFile.write(bytes, to: "\(unfinished)/\(name)") }
    // A rename replaces nothing but an empty folder.
    guard rename(unfinished.systemString, path.systemString) == 0 else { throw .system("cannot write \(path)") }
  }
}
