import CLinux
import Glibc
import TwangStrings

private final class ThreadBody {
  let run: @Sendable () -> Void

  init(_ run: @escaping @Sendable () -> Void) {
    self.run = run
  }
}

/// Starts a thread that blocks all signals, which are meant for the loop's.
func startThread(_ run: @escaping @Sendable () -> Void) throws(Problem) -> pthread_t {
  var (all, before, thread) = (sigset_t(), sigset_t(), pthread_t())
  sigfillset(&all)
  pthread_sigmask(SIG_SETMASK, &all, &before)
  defer { pthread_sigmask(SIG_SETMASK, &before, nil) }
  let body = Unmanaged.passRetained(ThreadBody(run))
  let code = pthread_create(
    &thread, nil,
    { pointer in
      if let pointer { Unmanaged<ThreadBody>.fromOpaque(pointer).takeRetainedValue().run() }
      return nil
    }, body.toOpaque())
  guard code == 0 else {
    body.release()
    throw .system("cannot start a thread", code: code)
  }
  return thread
}
