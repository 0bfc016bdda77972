import CLinux
import Glibc
import TwangStrings

/// A compiled plugin.
package enum SharedLibrary {
  /// Makes a library's types known to the Swift run-time. It is never unloaded, as that keeps pointers into it.
  package static func load(_ path: String) throws(Problem) {
    guard dlopen(path.systemString, RTLD_NOW | RTLD_LOCAL) == nil else { return }
    throw Problem(dlerror().map { String(system: $0) } ?? "cannot load \(path)")
  }
}
