import CLinux
import Glibc
import TwangStrings

/// A folder to work in, which goes with this object. If the process is killed, it goes when the next one is made.
package final class WorkFolder {
  private static let prefix: String = "work-"

  package let path: String
  /// Its lock tells other processes that it is in use.
  private let descriptor: Descriptor

  package init(in parent: String) throws(Problem) {
    // Nobody may take the new one for abandoned before it is locked.
    let lock = try Descriptor(reading: parent)
    flock(lock.number, LOCK_EX)
    defer { withExtendedLifetime(lock) {} }
    for other in Files.entries(of: parent) where Files.name(of: other).hasPrefix(Self.prefix) {
      guard let left = try? Descriptor(reading: other) else { continue }
      if flock(left.number, LOCK_EX | LOCK_NB) == 0 { Files.remove(other) }
    }
    path = "\(parent)/\(Self.prefix)\(String(UInt64.random(in: 0...UInt64.max), radix: 36))"
    try Files.makeFolder(path)
    descriptor = try Descriptor(reading: path)
    flock(descriptor.number, LOCK_EX)
  }

  deinit { Files.remove(path) }
}
