/// Writes a Swift class for an interface: a method for each request, and an enum of its events.
struct Generator {
  let interface: Interface
  let known: Set<String>

  var source: String {
    let hasEvents = !interface.events.isEmpty
    var lines = ["package final class \(interface.name.typeName): Proxy, Bindable {", table]
    lines += interface.enums.map(declaration)
    lines += interface.requests.enumerated().compactMap(method)
    if hasEvents { lines.append(events) }
    return (lines + ["}\n"]).joined(separator: "\n")
  }

  private var table: String {
    func words(_ messages: [Message]) -> String { messages.map { "\($0.name):\($0.signature)" }.joined(separator: " ") }
    let created = (interface.requests + interface.events).flatMap(\.arguments).filter { $0.type == "new_id" }
    let tables = created.map { $0.interface.map { "\($0.typeName).table" } ?? "nil" }
    return """
        package static let table: InterfaceTable = .init(
          name: "\(interface.name)", version: \(interface.version),
          requests: "\(words(interface.requests))",
          events: "\(words(interface.events))",
          creating: [\(tables.joined(separator: ", "))])
      """
  }

  /// A struct, not an enum: a newer compositor may send values that this XML does not name.
  private func declaration(_ list: (name: String, entries: [(name: String, value: String)])) -> String {
    let entries = list.entries.map {
      "    package static var \($0.name.valueName): Self { Self(rawValue: \($0.value)) }"
    }
    return """
        package struct \(list.name.typeName): WireEnum {
          package let rawValue: UInt32
          package init(rawValue: UInt32) { self.rawValue = rawValue }
      \(entries.joined(separator: "\n"))
        }
      """
  }

  /// Requests that need another protocol's XML get no method, and the registry's untyped `bind` is hand-written.
  private func method(opcode: Int, _ request: Message) -> String? {
    let created = request.arguments.first { $0.type == "new_id" }
    guard request.arguments.allSatisfy({ $0.interface.map(known.contains) ?? ($0.type != "new_id") }) else {
      return nil
    }
    let parameters = request.arguments.filter { $0.type != "new_id" }.map { "\($0.name.valueName): \(type(of: $0))" }
    let values = request.arguments.map { argument in
      let name = argument.name.valueName
      if argument.type == "new_id" { return ".newID" }
      return argument.enumeration == nil ? ".\(argument.type)(\(name))" : ".uint(\(name).rawValue)"
    }
    let result = created?.interface.map { " -> \($0.typeName)" } ?? ""
    let call = created == nil ? "send" : "create"
    return """
        package func \(request.name.valueName)(\(parameters.joined(separator: ", ")))\(result) {
          \(call)(\(opcode), since: \(request.since), destroying: \(request.isDestructor), [\(values.joined(separator: ", "))])
        }
      """
  }

  private var events: String {
    func list(_ event: Message, _ part: (Int, Argument) -> String) -> String {
      let parts = event.arguments.enumerated().map { "\($1.name.valueName): \(part($0, $1))" }
      return event.name.valueName + (parts.isEmpty ? "" : "(\(parts.joined(separator: ", ")))")
    }
    let cases = interface.events.map { "    case " + list($0) { type(of: $1, isReceived: true) } }
    let decoders = interface.events.enumerated().map { opcode, event in
      let value = list(event) {
        $1.enumeration == nil ? "arguments.\($1.type.valueName)(\($0))" : ".init(rawValue: arguments.uint(\($0)))"
      }
      return "    case \(opcode): onEvent(.\(value))"
    }
    return """
        package enum Event {
      \(cases.joined(separator: "\n"))
        }
        package var onEvent: (Event) -> Void = { _ in }
        override func dispatch(_ opcode: UInt32, _ arguments: EventArguments) {
          switch opcode {
      \(decoders.joined(separator: "\n"))
          default: break
          }
        }
      """
  }

  private func type(of argument: Argument, isReceived: Bool = false) -> String {
    if let name = argument.enumeration {
      let path = name.contains(".") ? name : "\(interface.name).\(name)"
      return path.split(separator: ".").map { String($0).typeName }.joined(separator: ".")
    }
    let plain = [
      "int": "Int32", "uint": "UInt32", "fixed": "Double", "string": "String", "array": "[UInt32]", "fd": "Int32",
    ]
    if let name = plain[argument.type] { return name + (argument.isOptional && !isReceived ? "?" : "") }
    // An object in an event may have been destroyed on this side meanwhile.
    return (argument.interface?.typeName ?? "Proxy") + (argument.isOptional || isReceived ? "?" : "")
  }
}

extension String {
  /// `wl_shm_pool` as `WlShmPool`. Swift reserves the name `Type`, so that becomes `Kind`.
  fileprivate var typeName: String { self == "type" ? "Kind" : camelCased }

  private var camelCased: String {
    split(separator: "_").map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined()
  }

  /// `set_title` as `setTitle`, made a legal identifier.
  fileprivate var valueName: String {
    let name = camelCased.prefix(1).lowercased() + camelCased.dropFirst()
    if name.first?.isNumber == true { return "_" + name }
    return ["default", "class", "repeat", "in", "protocol", "internal"].contains(name) ? "`\(name)`" : name
  }
}
