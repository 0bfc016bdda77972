import CLinux
import Glibc

/// The system's clocks, in seconds.
package enum Clock {
  package static var now: Double { read(CLOCK_MONOTONIC) ?? 0 }
  package static var processorTime: Double { read(CLOCK_THREAD_CPUTIME_ID) ?? 0 }

  package static func read(_ clock: clockid_t) -> Double? {
    var time = timespec()
    return clock_gettime(clock, &time) == 0 ? Double(time.tv_sec) + Double(time.tv_nsec) / 1e9 : nil
  }
}
