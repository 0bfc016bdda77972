import Foundation
import FoundationXML

/// The protocols' XML, read afresh so that the scripted compositor shares no code with the client's bindings.
struct Protocols: Sendable {
  struct Message {
    let name: String
    let since: Int
    let isDestructor: Bool
    let arguments: [(type: String, interface: String?)]
  }

  struct Interface {
    let version: Int
    let requests: [Message]
    let events: [Message]
  }

  private(set) var interfaces: [String: Interface] = [:]

  init() throws {
    for file in try FileManager.default.contentsOfDirectory(atPath: Project.root + "/protocols")
    where file.hasSuffix(".xml") {
      let document = try XMLDocument(contentsOf: URL(filePath: "\(Project.root)/protocols/\(file)"))
      for element in document.rootElement()?.elements(forName: "interface") ?? [] {
        interfaces[element.text("name") ?? ""] = Interface(
          version: element.text("version").flatMap(Int.init) ?? 1, requests: element.messages("request"),
          events: element.messages("event"))
      }
    }
  }
}

extension XMLElement {
  fileprivate func text(_ name: String) -> String? { attribute(forName: name)?.stringValue }

  fileprivate func messages(_ kind: String) -> [Protocols.Message] {
    elements(forName: kind).map { message in
      Protocols.Message(
        name: message.text("name") ?? "", since: message.text("since").flatMap(Int.init) ?? 1,
        isDestructor: message.text("type") == "destructor",
        arguments: message.elements(forName: "arg").map { ($0.text("type") ?? "", $0.text("interface")) })
    }
  }
}
