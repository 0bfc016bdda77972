import CLinux
import Glibc
import Synchronization
import TwangText

/// A thread that does a chore while the event loop is kept from it by long work. Otherwise it never wakes.
package final class Standby {
  /// What the thread needs.
  private final class Shift: Sendable {
    let timer: Descriptor
    let chore: @Sendable () -> Void
    let isOver = Atomic<Bool>(false)

    init(timer: Descriptor, chore: @escaping @Sendable () -> Void) {
      self.timer = timer
      self.chore = chore
    }

    @Sendable func serve() {
      while timer.readSome() != nil, !isOver.load(ordering: .sequentiallyConsistent) { chore() }
    }
  }

  private let shift: Shift
  private let nanoseconds: Int
  private let thread: pthread_t

  /// The chore is done every `interval` seconds, which must be less than one, from when the loop last woke.
  package init(beside loop: EventLoop, interval: Double, chore: @escaping @Sendable () -> Void) throws(Problem) {
    nanoseconds = Int(interval * 1e9)
    let timer = try Descriptor(timerfd_create(CLOCK_MONOTONIC, O_CLOEXEC), orFail: "cannot make a timer")
    shift = Shift(timer: timer, chore: chore)
    thread = try startThread(shift.serve)
    loop.observeSleep { [weak self] isAwake in self?.setTimer(isRunning: isAwake) }
    setTimer(isRunning: true)
  }

  deinit {
    shift.isOver.store(true, ordering: .sequentiallyConsistent)
    setTimer(nanoseconds: 1)
    pthread_join(thread, nil)
  }

  private func setTimer(isRunning: Bool) {
    setTimer(nanoseconds: isRunning ? nanoseconds : 0)
  }

  private func setTimer(nanoseconds: Int) {
    let time = timespec(tv_sec: 0, tv_nsec: nanoseconds)
    var setting = itimerspec(it_interval: time, it_value: time)
    timerfd_settime(shift.timer.number, 0, &setting, nil)
  }
}
