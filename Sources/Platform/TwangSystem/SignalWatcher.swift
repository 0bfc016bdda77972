import CLinux
import Glibc
import Synchronization
import TwangStrings

/// A signal handler gets no context, so what it shares with the loop is global.
private let wakeDescriptor = Atomic<Int32>(-1)
private let caughtSignal = Atomic<Int32>(0)
/// When the first signal came that the loop has not seen yet; zero if there is none.
private let unseenSince = Atomic<Double>(0)
private let userSignals = Atomic<Int>(0)

/// Turns SIGINT, SIGTERM and SIGHUP into a flag, for as long as it lives, so that work can end in good order.
package final class SignalWatcher {
  private let event: Descriptor
  private let loop: EventLoop
  private var previous: [(signal: Int32, action: sigaction)] = []
  private var userHandler: () -> Void = {}
  private(set) var caught: Int32?

  package init(loop: EventLoop) throws(Problem) {
    self.loop = loop
    event = try Descriptor(eventfd(0, Int32(EFD_CLOEXEC | EFD_NONBLOCK)), orFail: "cannot watch for signals")
    wakeDescriptor.store(event.number, ordering: .sequentiallyConsistent)
    unseenSince.store(0, ordering: .sequentiallyConsistent)
    // Under `nohup`, a hang-up stays ignored.
    for number in [SIGINT, SIGTERM] + (twang_is_ignored(SIGHUP) ? [] : [SIGHUP]) { replace(number, with: noteSignal) }
    // A closed pipe or a file size limit should be an error to report, not a silent death.
    for number in [SIGPIPE, SIGXFSZ] { replace(number, with: SIG_IGN) }
    loop.watch(event.number) { [unowned self] in
      _ = event.readSome()
      let number = caughtSignal.exchange(0, ordering: .sequentiallyConsistent)
      if number != 0 { caught = number }
      for _ in 0..<userSignals.exchange(0, ordering: .sequentiallyConsistent) { userHandler() }
      unseenSince.store(0, ordering: .sequentiallyConsistent)
    }
  }

  deinit {
    for var entry in previous { sigaction(entry.signal, &entry.action, nil) }
    loop.forget(event.number)
  }

  package var hasHappened: Bool { caught != nil }

  /// Has the loop call `handler` for each SIGUSR1.
  package func onUserSignal(_ handler: @escaping () -> Void) {
    userHandler = handler
    replace(SIGUSR1) { _ in
      let code = errno
      userSignals.add(1, ordering: .sequentiallyConsistent)
      eventfd_write(wakeDescriptor.load(ordering: .sequentiallyConsistent), 1)
      errno = code
    }
  }

  /// Throws if a signal has come. A command that ends with that problem dies of the signal.
  package func check(_ message: String = "interrupted") throws(Problem) {
    if let caught { throw Problem(message, ending: .signal(caught)) }
  }

  private func replace(_ number: Int32, with handler: sig_t?) {
    var action = sigaction()
    sigaction(number, nil, &action)
    previous.append((number, action))
    signal(number, handler)
  }
}

/// Signals often come in pairs, as when a terminal closes. So another one kills only if the loop has ignored the first
/// for half a second, as it does while an effect is in an endless loop.
private func noteSignal(_ number: Int32) {
  let code = errno
  let since = unseenSince.load(ordering: .sequentiallyConsistent)
  if since == 0 {
    unseenSince.store(Clock.now, ordering: .sequentiallyConsistent)
  } else if Clock.now - since > 0.5 {
    signal(number, SIG_DFL)
    raise(number)
  }
  caughtSignal.store(number, ordering: .sequentiallyConsistent)
  eventfd_write(wakeDescriptor.load(ordering: .sequentiallyConsistent), 1)
  errno = code
}
