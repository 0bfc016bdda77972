import CWayland
import Glibc

/// A value in a request.
enum RequestArgument {
  case int(Int32)
  case uint(UInt32)
  case fixed(Double)
  case string(String?)
  case object(Proxy?)
  case fd(Int32)
  case newID

  func allocateValue() -> wl_argument {
    switch self {
    case .int(let value): wl_argument(i: value)
    case .uint(let value): wl_argument(u: value)
    case .fixed(let value): wl_argument(f: wl_fixed_from_double(value))
    case .string(let value): wl_argument(s: value.flatMap { strdup($0) })
    case .object(let proxy): wl_argument(o: proxy?.pointer)
    case .fd(let descriptor): wl_argument(h: descriptor)
    case .newID: wl_argument(o: nil)
    }
  }

  func release(_ value: wl_argument) {
    if case .string = self { free(UnsafeMutablePointer(mutating: value.s)) }
  }
}

/// The values of an event, valid while it is dispatched.
struct EventArguments {
  let values: UnsafeMutablePointer<wl_argument>?
  let socket: Socket

  func int(_ index: Int) -> Int32 { values?[index].i ?? 0 }
  func uint(_ index: Int) -> UInt32 { values?[index].u ?? 0 }
  func fixed(_ index: Int) -> Double { Double(int(index)) / 256 }
  func fd(_ index: Int) -> Int32 { values?[index].h ?? -1 }
  func string(_ index: Int) -> String { values?[index].s.map { String(cString: $0) } ?? "" }

  /// Every array in the protocols in use holds 32-bit numbers.
  func array(_ index: Int) -> [UInt32] {
    guard let array = values?[index].a?.pointee, let data = array.data else { return [] }
    return (0..<array.size / 4).map { data.loadUnaligned(fromByteOffset: 4 * $0, as: UInt32.self) }
  }

  func object<Object: Proxy>(_ index: Int) -> Object? {
    guard let pointer = values?[index].o, let context = wl_proxy_get_user_data(pointer) else { return nil }
    return Unmanaged<Proxy>.fromOpaque(context).takeUnretainedValue() as? Object
  }

  func newId<Object: Proxy>(_ index: Int) -> Object? {
    values?[index].o.map { Object($0, socket: socket, isOwned: true) }
  }
}
