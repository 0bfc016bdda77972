import Foundation
import FoundationXML

/// An interface of a protocol's XML, as far as the bindings need it.
struct Interface {
  let name: String
  let version: Int
  let requests: [Message]
  let events: [Message]
  let enums: [(name: String, entries: [(name: String, value: String)])]

  static func all(inFileAt path: String) throws -> [Interface] {
    let document = try XMLDocument(contentsOf: URL(fileURLWithPath: path))
    return (document.rootElement()?.elements(forName: "interface") ?? []).map { element in
      Interface(
        name: element["name"] ?? "", version: element["version"].flatMap(Int.init) ?? 1,
        requests: element.elements(forName: "request").map(Message.init),
        events: element.elements(forName: "event").map(Message.init),
        enums: element.elements(forName: "enum").map { list in
          (list["name"] ?? "", list.elements(forName: "entry").map { ($0["name"] ?? "", $0["value"] ?? "") })
        })
    }
  }
}

struct Message {
  let name: String
  let since: Int
  let isDestructor: Bool
  let arguments: [Argument]

  init(_ element: XMLElement) {
    name = element["name"] ?? ""
    since = element["since"].flatMap(Int.init) ?? 1
    isDestructor = element["type"] == "destructor"
    arguments = element.elements(forName: "arg").map {
      Argument(
        name: $0["name"] ?? "", type: $0["type"] ?? "", interface: $0["interface"], enumeration: $0["enum"],
        isOptional: $0["allow-null"] == "true")
    }
  }

  /// The signature that libwayland marshals by.
  var signature: String {
    let codes = ["int": "i", "uint": "u", "fixed": "f", "string": "s", "object": "o", "array": "a", "fd": "h"]
    let parts = arguments.map { ($0.isOptional ? "?" : "") + (codes[$0.type] ?? ($0.interface == nil ? "sun" : "n")) }
    return (since > 1 ? String(since) : "") + parts.joined()
  }
}

struct Argument {
  let name: String
  let type: String
  let interface: String?
  let enumeration: String?
  let isOptional: Bool
}

extension XMLElement {
  fileprivate subscript(name: String) -> String? { attribute(forName: name)?.stringValue }
}
