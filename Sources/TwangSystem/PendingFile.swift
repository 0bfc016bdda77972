import Glibc
import TwangMessages

/// A file that is written beside its destination and moved there only when whole. Dropped early, it leaves no trace.
package final class PendingFile {
  /// Where to write.
  package let path: String
  private let destination: String
  private let file: Descriptor

  package init(for name: String) throws(Problem) {
    // Following a link keeps it a link.
    destination = Files.resolve(name) ?? name
    let existing = Files.status(destination)
    if let existing, existing.st_mode & S_IFMT != S_IFREG { throw Problem("cannot write \(name): not a regular file") }
    path = "\(Files.folder(of: destination))/.twang-\(String(UInt64.random(in: 0...UInt64.max), radix: 36))"
    file = try Descriptor(open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666), orFail: "cannot write \(name)")
    if let existing { fchmod(file.number, existing.st_mode & 0o777 | 0o200) }
  }

  deinit { unlink(path) }

  /// Writes `text` to `path` atomically.
  package static func write(_ text: String, to path: String, replacing: Bool = true, syncing: Bool = true)
    throws(Problem)
  {
    let pending = try PendingFile(for: path)
    guard Descriptor.write(Array(text.utf8), to: pending.file.number) else { throw .system("cannot write \(path)") }
    try pending.commit(replacing: replacing, syncing: syncing)
  }

  package func commit(replacing: Bool = true, syncing: Bool = true) throws(Problem) {
    guard !syncing || fsync(file.number) == 0 else { throw .system("cannot write \(destination)") }
    if !replacing {
      // Unlike rename, link never replaces. File systems without links get the check alone.
      if link(path, destination) == 0 { return }
      if errno == EEXIST || Files.exists(destination) { throw Problem("\(destination) already exists") }
    }
    guard rename(path, destination) == 0 else { throw .system("cannot write \(destination)") }
  }
}
