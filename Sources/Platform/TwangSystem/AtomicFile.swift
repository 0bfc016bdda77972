import CLinux
import Glibc
import TwangStrings

/// A file that is written beside its destination and moved there only when whole. Dropped early, it leaves no trace.
package final class AtomicFile {
  /// The destination, as the user named it.
  package let name: String
  private let destination: String
  private let spare: TemporaryFile

  /// Refuses what `cp` would: a file that may not be written, and a link that leads nowhere.
  package init(for name: String) throws(Problem) {
    self.name = name
    // Following a link keeps it a link.
    destination = Files.resolve(name) ?? name
    if let existing = Files.status(destination) {
      guard existing.st_mode & S_IFMT == S_IFREG else { throw Problem("cannot write \(name): not a regular file") }
      guard access(destination.systemString, W_OK) == 0 else { throw .system("cannot write \(name)") }
    } else if errno != ENOENT {
      throw .system("cannot write \(name)")
    } else if let target = Files.linkTarget(name) {
      throw Problem("cannot write \(name): it is a link to \(target), which does not exist")
    }
    spare = try TemporaryFile.make(in: Files.folder(of: destination), orFail: "cannot write \(name)")
  }

  /// Where another program can write it.
  package var path: String { spare.path }
  package var isEmpty: Bool { lseek(spare.descriptor.number, 0, SEEK_END) <= 0 }

  /// Writes `bytes` to `path` atomically.
  package static func write(_ bytes: some Sequence<UInt8>, to path: String, replacing: Bool = true) throws(Problem) {
    let pending = try AtomicFile(for: path)
    try pending.append(bytes)
    try pending.commit(replacing: replacing)
  }

  /// Adds all of `bytes` or none, before the commit or after it.
  package func append(_ bytes: some Sequence<UInt8>) throws(Problem) {
    let number = spare.descriptor.number
    let length = lseek(number, 0, SEEK_END)
    guard !Descriptor.write(Array(bytes), to: number) else { return }
    let problem = Problem.system("cannot write \(name)")
    _ = ftruncate(number, length)
    throw problem
  }

  package func commit(replacing: Bool = true, syncing: Bool = true) throws(Problem) {
    let number = spare.descriptor.number
    if let existing = Files.status(destination) {
      _ = fchown(number, existing.st_uid, existing.st_gid)
      fchmod(number, existing.st_mode & 0o777)
    }
    guard !syncing || fsync(number) == 0 else { throw .system("cannot write \(name)") }
    if !replacing {
      // Unlike rename, link never replaces. File systems without links get the check alone.
      if spare.link(to: destination) { return }
      if errno == EEXIST || Files.exists(destination) { throw Problem("\(name) already exists") }
    }
    guard spare.move(to: destination) else { throw .system("cannot write \(name)") }
  }
}
