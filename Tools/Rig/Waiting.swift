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
/// A poll may start a program or take a screenshot, so the pauses grow with the wait, and leave the processors to what
/// is being waited for. To time a wait, pass a `longestPause` of the precision that you need.
package func waitUntil(
  _ what: @autoclosure () -> String, timeout: Double = 120, longestPause: Double = 0.1, _ condition: () throws -> Bool
) throws {
  let start = monotonicTime
  while try !condition() {
    let waited = monotonicTime - start
    guard waited < timeout else { throw RigError("gave up waiting for \(what())") }
    pause(min(0.002 + waited / 4, longestPause))
  }
}
