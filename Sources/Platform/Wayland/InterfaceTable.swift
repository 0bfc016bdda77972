import CWayland
import Glibc

/// The `wl_interface` that tells libwayland how to marshal an interface's messages. It is built once and never freed.
///
/// Having our own lets newer protocol XML run on an older libwayland.
package struct InterfaceTable: @unchecked Sendable {
  package let name: String
  package let version: UInt32
  let pointer: UnsafePointer<wl_interface>

  /// Messages are words of the form `name:signature`, which compile much sooner than values would. `creating` has the
  /// interface of each new object in them, in turn.
  init(name: String, version: UInt32, requests: String, events: String, creating: [InterfaceTable?]) {
    self.name = name
    self.version = version
    var created = creating.makeIterator()
    let methods = requests.utf8.split(separator: UInt8(ascii: " ")).map { Self.message($0, creating: &created) }
    let news = events.utf8.split(separator: UInt8(ascii: " ")).map { Self.message($0, creating: &created) }
    let table = wl_interface(
      name: strdup(name), version: Int32(version), method_count: Int32(methods.count), methods: Self.permanent(methods),
      event_count: Int32(news.count), events: Self.permanent(news))
    pointer = UnsafePointer(Self.permanent([table]))
  }

  private static func message(_ word: Substring.UTF8View, creating created: inout [InterfaceTable?].Iterator)
    -> wl_message
  {
    let name = word.prefix { $0 != UInt8(ascii: ":") }
    let signature = word.dropFirst(name.count + 1)
    let types = signature.filter { $0 >= UInt8(ascii: "a") }.map {
      $0 == UInt8(ascii: "n") ? created.next()??.pointer : nil
    }
    return wl_message(
      name: strdup(String(Substring(name))), signature: strdup(String(Substring(signature))), types: permanent(types))
  }

  private static func permanent<Element>(_ elements: [Element]) -> UnsafeMutablePointer<Element> {
    let storage = UnsafeMutablePointer<Element>.allocate(capacity: max(elements.count, 1))
    storage.initialize(from: elements, count: elements.count)
    return storage
  }
}

/// A proxy class with a table, as every generated one is.
package protocol Bindable: Proxy {
  static var table: InterfaceTable { get }
}

/// An enum or bit field of a protocol.
package protocol WireEnum: Equatable, Sendable {
  var rawValue: UInt32 { get }
}

extension WireEnum {
  /// Whether all the bits of `flag` are set.
  package func contains(_ flag: Self) -> Bool { rawValue & flag.rawValue == flag.rawValue }
}
