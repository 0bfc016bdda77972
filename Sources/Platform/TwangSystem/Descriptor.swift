import CLinux
import Glibc
import TwangStrings

/// An open file descriptor, closed with its last owner.
package final class Descriptor: Sendable {
  package let number: Int32

  /// Takes the result of a call that opens something.
  package init(_ number: Int32, orFail action: @autoclosure () -> String) throws(Problem) {
    let code = errno
    guard number >= 0 else { throw .system(action(), code: code) }
    self.number = number
  }

  package convenience init(reading path: String) throws(Problem) {
    try self.init(open(path.systemString, O_RDONLY | O_CLOEXEC), orFail: "cannot read \(path)")
  }

  deinit { close(number) }

  package static func pipe() throws(Problem) -> (reader: Descriptor, writer: Descriptor) {
    var ends: [Int32] = [-1, -1]
    _ = pipe2(&ends, O_CLOEXEC)
    return (
      try Descriptor(ends[0], orFail: "cannot make a pipe"), try Descriptor(ends[1], orFail: "cannot make a pipe")
    )
  }

  /// What one read gives: nothing at the end, and `nil` after an error.
  package func readSome() -> [UInt8]? {
    var count = 0
    let bytes = [UInt8](unsafeUninitializedCapacity: 1 << 16) { buffer, filled in
      repeat { count = Glibc.read(number, buffer.baseAddress, buffer.count) } while count < 0 && errno == EINTR
      filled = max(count, 0)
    }
    return count < 0 ? nil : bytes
  }

  /// Up to `count` bytes from a place in a file.
  package func read(_ count: Int, at offset: Int) -> [UInt8] {
    [UInt8](unsafeUninitializedCapacity: count) { buffer, filled in
      filled = max(pread(number, buffer.baseAddress, count, offset), 0)
    }
  }

  /// Writes everything, or returns false with `errno` set.
  @discardableResult
  package static func write(_ bytes: [UInt8], to number: Int32) -> Bool {
    bytes.withUnsafeBytes { buffer in
      var rest = buffer[...]
      while !rest.isEmpty {
        let count = Glibc.write(number, UnsafeRawBufferPointer(rebasing: rest).baseAddress, rest.count)
        guard count >= 0 || errno == EINTR || errno == EAGAIN else { return false }
        // Whoever shares the file may have made it non-blocking.
        var room = pollfd(fd: number, events: Int16(POLLOUT), revents: 0)
        if count < 0 { poll(&room, 1, -1) }
        rest = rest.dropFirst(max(count, 0))
      }
      return true
    }
  }
}
