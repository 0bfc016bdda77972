import CLinux
import Glibc
import TwangStrings

/// A file to work in, which does not outlast its process for long, even if that is killed.
package final class TemporaryFile {
  private static let prefix: String = ".twang-"
  private static let suffix: String = ".unfinished"

  let descriptor: Descriptor
  private let folder: String
  private var givenPath: String?

  /// Makes a file without a name, which the kernel frees, or a named one on a file system that has no such files.
  package static func make(in folder: String, orFail action: String) throws(Problem) -> TemporaryFile {
    let number = open(folder.systemString, twang_open_unnamed | O_WRONLY | O_CLOEXEC, 0o666)
    guard number >= 0 else { return try makeNamed(in: folder, orFail: action) }
    return TemporaryFile(try Descriptor(number, orFail: action), in: folder, path: nil)
  }

  /// Makes a hidden file, and removes those that killed processes have left in the folder.
  package static func makeNamed(in folder: String, orFail action: String) throws(Problem) -> TemporaryFile {
    for name in Files.names(in: folder) where name.hasPrefix(prefix) && name.hasSuffix(suffix) {
      guard let left = try? Descriptor(reading: "\(folder)/\(name)") else { continue }
      if flock(left.number, LOCK_SH | LOCK_NB) == 0 { unlink("\(folder)/\(name)".systemString) }
    }
    let path = freshPath(in: folder)
    let file = try Descriptor(open(path.systemString, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666), orFail: action)
    return TemporaryFile(file, in: folder, path: path)
  }

  private init(_ descriptor: Descriptor, in folder: String, path: String?) {
    self.descriptor = descriptor
    self.folder = folder
    givenPath = path
    // The lock tells other processes that the file is in use.
    flock(descriptor.number, LOCK_EX)
  }

  deinit {
    if let givenPath { unlink(givenPath.systemString) }
  }

  /// Where another program can open it.
  package var path: String { givenPath ?? "\(Files.resolve("/proc/self") ?? "")/fd/\(descriptor.number)" }

  /// Gives it the name `destination` as well, which must be free. It returns false with `errno` set if it cannot.
  func link(to destination: String) -> Bool {
    linkat(AT_FDCWD, path.systemString, AT_FDCWD, destination.systemString, AT_SYMLINK_FOLLOW) == 0
  }

  /// Puts it in the place of `destination`. It returns false with `errno` set if it cannot.
  func move(to destination: String) -> Bool {
    if givenPath == nil {
      let fresh = Self.freshPath(in: folder)
      guard link(to: fresh) else { return false }
      givenPath = fresh
    }
    return rename(path.systemString, destination.systemString) == 0
  }

  private static func freshPath(in folder: String) -> String {
    "\(folder)/\(prefix)\(String(UInt64.random(in: 0...UInt64.max), radix: 36))\(suffix)"
  }
}
