import Foundation

/// Something that the rig needed did not happen.
package struct RigError: Error, CustomStringConvertible {
  package let description: String

  package init(_ description: String) {
    self.description = description
  }
}

package var monotonicTime: Double { ProcessInfo.processInfo.systemUptime }

package func pause(_ seconds: Double) {
  if seconds > 0 { usleep(UInt32(seconds * 1e6)) }
}

/// Polls until `condition` holds. The timeout only ends a test that has already failed, so it is generous.
///
/// A poll may start a program or take a screenshot. The pause after it grows with the poll's own duration, which leaves
/// the processors to what is being waited for.
package func waitUntil(_ what: @autoclosure () -> String, timeout: Double = 120, _ condition: () throws -> Bool) throws
{
  let deadline = monotonicTime + timeout
  while true {
    let start = monotonicTime
    if try condition() { return }
    guard monotonicTime < deadline else { throw RigError("gave up waiting for \(what())") }
    pause(min(0.002 + 2 * (monotonicTime - start), 0.1))
  }
}
