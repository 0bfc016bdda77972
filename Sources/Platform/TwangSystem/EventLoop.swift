import CLinux
import Glibc

/// A `poll` loop. It sleeps until a descriptor is ready or a deadline that the caller gives has come.
package final class EventLoop {
  /// The two arrays go together, index by index.
  private var requests: [pollfd] = []
  private var handlers: [() -> Void] = []

  private var observers: [(_ isAwake: Bool) -> Void] = []

  package init() {}

  /// Calls `observer` just before each sleep, and just after it.
  package func observeSleep(_ observer: @escaping (_ isAwake: Bool) -> Void) {
    observers.append(observer)
  }

  /// Calls `handler` whenever `descriptor` can be read or has reached its end.
  package func watch(_ descriptor: Int32, _ handler: @escaping () -> Void) {
    forget(descriptor)
    requests.append(pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0))
    handlers.append(handler)
  }

  package func forget(_ descriptor: Int32) {
    guard let index = requests.firstIndex(where: { $0.fd == descriptor }) else { return }
    requests.remove(at: index)
    _ = handlers.remove(at: index)
  }

  /// Waits for `descriptor` to become writable instead of readable, or the other way round.
  package func setAwaitsWriting(_ descriptor: Int32, _ isWriting: Bool) {
    guard let index = requests.firstIndex(where: { $0.fd == descriptor }) else { return }
    requests[index].events = Int16(isWriting ? POLLOUT : POLLIN)
  }

  /// Sleeps once, at most until `deadline` on the monotonic clock, and calls the handlers that are due.
  package func runOnce(until deadline: Double? = nil) {
    let timeout = deadline.map { Int32(min(max(($0 - Clock.now) * 1000, 0), 1e9).rounded(.up)) } ?? -1
    for observer in observers { observer(false) }
    let readyCount = poll(&requests, nfds_t(requests.count), timeout)
    for observer in observers { observer(true) }
    guard readyCount > 0 else { return }
    // A handler may close a descriptor and reuse its number; forgetting it drops the stale readiness too.
    while let index = requests.firstIndex(where: { $0.revents != 0 }) {
      requests[index].revents = 0
      let handler = handlers[index]
      handler()
    }
  }
}
