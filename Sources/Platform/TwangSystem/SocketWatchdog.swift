import CLinux
import Glibc
import Synchronization
import TwangStrings

/// A thread that does a chore while the event loop is kept from it by long work.
///
/// Otherwise it wakes only once, soon after the loop has gone to rest. Stopping its timer for each sleep would cost
/// more.
package final class SocketWatchdog {
  /// What the thread needs.
  private final class Shift: Sendable {
    let timer: Descriptor
    let interval: Double
    let chore: @Sendable () -> Void
    let isLoopAwake = Atomic<Bool>(true)
    let isOver = Atomic<Bool>(false)

    init(timer: Descriptor, interval: Double, chore: @escaping @Sendable () -> Void) {
      self.timer = timer
      self.interval = interval
      self.chore = chore
    }

    @Sendable func serve() {
      while !isOver.load(ordering: .sequentiallyConsistent), timer.readSome() != nil {
        guard isLoopAwake.load(ordering: .sequentiallyConsistent) else { continue }
        chore()
        wake(after: interval)
      }
    }

    func wake(after seconds: Double) {
      var setting = itimerspec(it_interval: timespec(), it_value: timespec(tv_sec: 0, tv_nsec: Int(seconds * 1e9)))
      timerfd_settime(timer.number, 0, &setting, nil)
    }
  }

  private let shift: Shift
  private let thread: pthread_t
  private var postponedTime: Double = -.infinity

  /// While the loop is awake, at most `interval` seconds pass without the chore. That must be less than one.
  package init(beside loop: EventLoop, interval: Double, chore: @escaping @Sendable () -> Void) throws(Problem) {
    let timer = try Descriptor(timerfd_create(CLOCK_MONOTONIC, O_CLOEXEC), orFail: "cannot make a timer")
    shift = Shift(timer: timer, interval: interval, chore: chore)
    thread = try startThread(shift.serve)
    loop.observeSleep { [weak self] isAwake in self?.note(isAwake: isAwake) }
    note(isAwake: true)
  }

  deinit {
    shift.isLoopAwake.store(false, ordering: .sequentiallyConsistent)
    shift.isOver.store(true, ordering: .sequentiallyConsistent)
    shift.wake(after: 1e-6)
    pthread_join(thread, nil)
  }

  private func note(isAwake: Bool) {
    shift.isLoopAwake.store(isAwake, ordering: .sequentiallyConsistent)
    guard isAwake else { return }
    let now = Clock.now
    guard now - postponedTime > shift.interval / 2 else { return }
    postponedTime = now
    shift.wake(after: shift.interval)
  }
}
