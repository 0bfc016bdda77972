import CLinux
import Glibc
import TwangStrings

/// Calls its handler from the event loop, once for each time that it is set. Until then it wakes nobody.
package final class Timer {
  package private(set) var isSet: Bool = false
  package var onFire: () -> Void = {}
  private let file: Descriptor
  private let loop: EventLoop

  package init(loop: EventLoop) throws(Problem) {
    self.loop = loop
    file = try Descriptor(timerfd_create(CLOCK_MONOTONIC, O_CLOEXEC | O_NONBLOCK), orFail: "cannot make a timer")
    loop.watch(file.number) { [weak self] in
      // Setting it again since the poll has taken its news back.
      guard let self, file.readSome() != nil else { return }
      isSet = false
      onFire()
    }
  }

  deinit { loop.forget(file.number) }

  /// Sets it in place of any earlier time. After no time at all, it fires in the loop's next turn.
  package func set(after seconds: Double) {
    arm(nanoseconds: max(Int(seconds * 1e9), 1))
  }

  package func cancel() {
    arm(nanoseconds: 0)
  }

  private func arm(nanoseconds: Int) {
    isSet = nanoseconds > 0
    let (whole, rest) = nanoseconds.quotientAndRemainder(dividingBy: 1_000_000_000)
    var setting = itimerspec(it_interval: timespec(), it_value: timespec(tv_sec: whole, tv_nsec: rest))
    timerfd_settime(file.number, 0, &setting, nil)
  }
}
