import CLinux
import Glibc

/// Work on several processors at once. Its threads end with the work, so none is left to wake, or to be lost in a fork.
package enum Parallel {
  /// The caller promises that the calls of `body` touch no shared state without a lock.
  private struct Work: @unchecked Sendable {
    let body: (Int) -> Void
  }

  /// The processors that this process may use.
  package static var processorCount: Int { max(Int(twang_processor_count()), 1) }

  /// Calls `body` with each index below `count`, all at once, and waits for them. The caller's thread takes index 0, and
  /// any index for which no thread can be started.
  package static func run(count: Int, _ body: (Int) -> Void) {
    withoutActuallyEscaping(body) { body in
      let work = Work(body: body)
      let threads = (1..<max(count, 1)).map { index in (index, try? startThread { work.body(index) }) }
      body(0)
      for (index, thread) in threads {
        if let thread { pthread_join(thread, nil) } else { body(index) }
      }
    }
  }
}
