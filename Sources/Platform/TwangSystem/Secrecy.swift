import CLinux
import CTrap

/// What a process does before it holds a password.
package enum Secrecy {
  /// From now on a crash leaves no core dump, and prints no registers, in which a short string fits whole.
  package static func guardMemory() {
    guard twang_is_dumpable() else { return }
    twang_forbid_dumps()
    twang_trap_skip_backtraces()
  }
}
