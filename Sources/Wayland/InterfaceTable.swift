import CWayland
import Glibc

/// The `wl_interface` that tells libwayland how to marshal an interface's messages. It is built once and never freed.
///
/// Having our own lets newer protocol XML run on an older libwayland.
package struct InterfaceTable: @unchecked Sendable {
  struct Message {
    let name: String
    let signature: String
    /// The interfaces of new objects, by argument index.
    let creates: [Int: InterfaceTable]

    init(_ name: String, _ signature: String, creates: [Int: InterfaceTable]) {
      self.name = name
      self.signature = signature
      self.creates = creates
    }
  }

  package let name: String
  package let version: UInt32
  let pointer: UnsafePointer<wl_interface>

  init(name: String, version: UInt32, requests: [Message], events: [Message]) {
    self.name = name
    self.version = version
    let table = wl_interface(
      name: strdup(name), version: Int32(version), method_count: Int32(requests.count), methods: Self.rows(requests),
      event_count: Int32(events.count), events: Self.rows(events))
    pointer = UnsafePointer(Self.permanent([table]))
  }

  private static func rows(_ messages: [Message]) -> UnsafePointer<wl_message> {
    let rows = messages.map { message in
      let types = (0..<message.signature.utf8.count).map { message.creates[$0]?.pointer }
      return wl_message(name: strdup(message.name), signature: strdup(message.signature), types: permanent(types))
    }
    return UnsafePointer(permanent(rows))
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
package protocol WireEnum: Hashable, Sendable {
  var rawValue: UInt32 { get }
}

extension WireEnum {
  /// Whether all the bits of `flag` are set.
  package func contains(_ flag: Self) -> Bool { rawValue & flag.rawValue == flag.rawValue }
}
