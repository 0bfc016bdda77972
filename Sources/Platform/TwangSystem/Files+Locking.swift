import CLinux
import TwangStrings

extension Files {
  /// Runs `body` while no other process does so for that folder.
  package static func withLock(on folder: String, _ body: () throws(Problem) -> Void) throws(Problem) {
    let lock = try Descriptor(reading: folder)
    flock(lock.number, LOCK_EX)
    try withExtendedLifetime(lock) { () throws(Problem) in try body() }
  }
}
