import Glibc
import TwangMessages

/// A compiled plugin.
package enum SharedLibrary {
  /// Loads a library whose C function `symbol` gives a Swift type for each index, and null after the last.
  ///
  /// It is never unloaded: the Swift run-time keeps pointers into it.
  package static func types(at path: String, listedBy symbol: String) throws(Problem) -> [Any.Type] {
    guard let library = dlopen(path, RTLD_NOW | RTLD_LOCAL), let address = dlsym(library, symbol) else {
      throw Problem(dlerror().map { String(cString: $0) } ?? "cannot load \(path)")
    }
    let type = unsafeBitCast(address, to: (@convention(c) (Int) -> UnsafeRawPointer?).self)
    var types: [Any.Type] = []
    while let next = type(types.count) { types.append(unsafeBitCast(next, to: Any.Type.self)) }
    return types
  }
}
