import CLinux
import Glibc
import Synchronization
import TwangStrings

/// Work on a thread of its own, whose result comes back in the event loop. Letting go of it drops the result.
package final class BackgroundJob<Value: Sendable> {
  private final class Handover: Sendable {
    let bell: Descriptor
    let result = Mutex<Value?>(nil)

    init(bell: Descriptor) {
      self.bell = bell
    }
  }

  private let handover: Handover
  private let loop: EventLoop

  package init(loop: EventLoop, work: @escaping @Sendable () -> Value, then use: @escaping (Value) -> Void)
    throws(Problem)
  {
    let handover = Handover(bell: try Descriptor(eventfd(0, O_CLOEXEC), orFail: "cannot make an event"))
    self.handover = handover
    self.loop = loop
    let thread = try startThread {
      // On Linux this is for the one thread, and leaves frames the first claim on a processor.
      _ = nice(10)
      let value = work()
      handover.result.withLock { $0 = value }
      eventfd_write(handover.bell.number, 1)
    }
    pthread_detach(thread)
    loop.watch(handover.bell.number) { [unowned loop] in
      loop.forget(handover.bell.number)
      if let value = handover.result.withLock({ $0.take() }) { use(value) }
    }
  }

  deinit { loop.forget(handover.bell.number) }
}
