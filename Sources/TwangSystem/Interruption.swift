import CLinux
import Glibc
import Synchronization
import TwangMessages

/// A signal handler gets no context, so this is the one global: the descriptor that it wakes.
private let wakeDescriptor: Atomic<Int32> = Atomic(-1)

/// Turns SIGINT, SIGTERM and SIGHUP into a flag, for as long as it lives, so that work can end in good order.
package final class Interruption {
  /// Under `nohup`, a hang-up stays ignored.
  private let signals: [Int32] = [SIGINT, SIGTERM] + (twang_is_ignored(SIGHUP) ? [] : [SIGHUP])
  private let event: Descriptor
  private let loop: EventLoop
  private let previous: [sig_t?]
  package private(set) var hasHappened: Bool = false

  /// What to throw for work that was cut short.
  package static var problem: Problem { Problem("interrupted") }

  package init(loop: EventLoop) throws(Problem) {
    self.loop = loop
    event = try Descriptor(eventfd(0, Int32(EFD_CLOEXEC | EFD_NONBLOCK)), orFail: "cannot watch for signals")
    wakeDescriptor.store(event.number, ordering: .sequentiallyConsistent)
    previous = signals.map { number in
      signal(number) { number in
        let code = errno
        // A second signal is not caught, so that an effect in an endless loop can still be stopped.
        signal(number, SIG_DFL)
        eventfd_write(wakeDescriptor.load(ordering: .sequentiallyConsistent), 1)
        errno = code
      }
    }
    // A closed pipe or a file size limit should be an error to report, not a silent death.
    signal(SIGPIPE, SIG_IGN)
    signal(SIGXFSZ, SIG_IGN)
    loop.watch(event.number) { [unowned self] in
      hasHappened = true
      _ = event.readSome()
    }
  }

  deinit {
    for (number, handler) in zip(signals, previous) { signal(number, handler) }
    loop.forget(event.number)
  }
}
