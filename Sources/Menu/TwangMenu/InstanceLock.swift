import CLinux
import Glibc
import TwangStrings
import TwangSystem

/// A lock that one process holds at a time. A process that wants the lock asks the holder to release it, and waits.
///
/// The lock is taken on a named pipe, which also carries the requests. If there is no pipe, nobody waits.
final class InstanceLock {
  private static let retryTime: Double = 0.01

  /// Called while this process holds the lock, when another process requests it.
  var onRequest: () -> Void = {}
  private(set) var isHeld: Bool = false

  private let pipe: Descriptor?
  private let loop: EventLoop
  private let timer: Timer

  init(named name: String, loop: EventLoop) throws(Problem) {
    self.loop = loop
    timer = try Timer(loop: loop)
    pipe = Environment.value("XDG_RUNTIME_DIR").flatMap { folder in
      let path = "\(folder)/\(name)"
      mkfifo(path.systemString, 0o600)
      // A plain file there would always be ready to read.
      guard Files.obstacle(toReading: path) != nil else { return nil }
      return try? Descriptor(open(path.systemString, O_RDWR | O_NONBLOCK | O_CLOEXEC), orFail: "")
    }
  }

  deinit { release() }

  /// Calls `begin` as soon as this process holds the lock, which may be at once.
  func take(then begin: @escaping () -> Void = {}) {
    guard let pipe, !isHeld else {
      isHeld = true
      return begin()
    }
    guard flock(pipe.number, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK else {
      _ = write(pipe.number, "?", 1)
      timer.onFire = { [unowned self] in take(then: begin) }
      return timer.set(after: Self.retryTime)
    }
    timer.cancel()
    isHeld = true
    // Drain the pipe, which may hold this process's own request. Any process that still waits will ask again.
    _ = pipe.readSome()
    loop.watch(pipe.number) { [unowned self] in if pipe.readSome() != nil { onRequest() } }
    begin()
  }

  /// Releases the lock, or stops waiting for it.
  func release() {
    timer.cancel()
    isHeld = false
    guard let pipe else { return }
    loop.forget(pipe.number)
    flock(pipe.number, LOCK_UN)
  }
}
