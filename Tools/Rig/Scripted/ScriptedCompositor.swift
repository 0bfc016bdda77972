import Foundation

/// A compositor that a test drives by hand. It speaks the real wire protocol to the real `twang`, notes every breach
/// of the protocol by the client, and composes only the damage that the client reports.
package final class ScriptedCompositor {
  package struct Request {
    package let object: Int
    /// Such as "wl_surface.commit".
    package let name: String
    package let values: [Value]
  }

  /// What an ordinary desktop offers.
  package static let usualGlobals: [String: Int] = [
    "wl_compositor": 4, "wl_subcompositor": 1, "wl_shm": 1, "xdg_wm_base": 2, "wl_seat": 7, "wl_output": 3,
    "zxdg_decoration_manager_v1": 1,
  ]

  /// 0xFF000000, which the wire reads as a signed number.
  private static let firstServerID: Int = -0x100_0000

  package let scratch: Scratch
  package private(set) var requests: [Request] = []
  package internal(set) var violations: [String] = []
  package var answersFrames: Bool = true
  package var releasesBuffers: Bool = true
  package var isReading: Bool = true
  /// Pointer 1, keyboard 2, touch 4.
  package var capabilities: Int = 7
  /// The stamp of the next input event, in milliseconds.
  package var stamp: Int = 1000

  var objects: [Int: (interface: String, version: Int)] = [1: ("wl_display", 1)]
  var scene = ScriptedScene()
  var serial: Int = 0
  private let protocols: Protocols
  private let listener: Int32
  private var wire: Wire?
  private var globals: [Int: (interface: String, version: Int)] = [:]
  private var client: Program?
  private var createdCount: Int = 0
  private var lastFrameTime: Double = 0

  /// Offers `globals` at the given versions; 0 stands for the newest in protocols/.
  package init(globals: [String: Int] = usualGlobals) throws {
    scratch = try Scratch()
    protocols = try Protocols()
    listener = try Wire.open(scratch["wayland-0"], listening: true)
    for (interface, version) in globals.sorted(by: <) { offer(interface, version: version) }
  }

  deinit { close(listener) }

  /// Starts twang or another client, and waits until it has connected.
  @discardableResult
  package func launch(_ flags: [String] = [], program: [String] = [Project.twang]) throws -> Program {
    let client = try scratch.start(program + flags)
    self.client = client
    try waitUntil("a connection") {
      let socket = accept(listener, nil, nil)
      if socket >= 0 { wire = Wire(socket: socket) } else if client.status != nil { throw RigError(client.errors) }
      return wire != nil
    }
    return client
  }

  package func hangUp() {
    wire?.flush()
    wire = nil
  }

  package func offer(_ interface: String, version: Int) {
    serial += 1
    globals[serial] = (interface, version > 0 ? version : protocols.interfaces[interface]?.version ?? 1)
    announce(serial)
  }

  package func withdraw(_ interface: String, only: Int? = nil) {
    for (name, global) in globals where global.interface == interface && name == only ?? name {
      globals[name] = nil
      send("wl_registry.global_remove", .int(name))
    }
  }

  /// The client's live objects of an interface.
  package func ids(of interface: String) -> [Int] { objects.filter { $0.value.interface == interface }.keys.sorted() }
  package func count(of request: String) -> Int { requests.count { $0.name == request } }
  package func last(_ request: String) -> [Value]? { requests.last { $0.name == request }?.values }
  package var unsentCount: Int { wire?.unsentCount ?? 0 }

  /// Sends an event, such as "wl_pointer.frame", to every object of its interface that is new enough to know it.
  package func send(_ event: String, _ values: Value...) {
    let parts = event.split(separator: ".").map(String.init)
    for id in ids(of: parts[0]) { send(to: id, parts[1], values) }
  }

  package func send(to id: Int, _ event: String, _ values: [Value]) {
    guard let object = objects[id], let events = protocols.interfaces[object.interface]?.events else { return }
    guard let opcode = events.firstIndex(where: { $0.name == event }), events[opcode].arguments.count == values.count
    else {
      return violations.append("the test sent a malformed \(event)")
    }
    if events[opcode].since <= object.version { wire?.send(id, opcode, values) }
  }

  /// Sends an event whose one argument is a new object, such as "zwp_tablet_seat_v2.tool_added", and returns its id.
  @discardableResult
  package func create(_ interface: String, by event: String) -> Int {
    let id = Self.firstServerID + createdCount
    createdCount += 1
    objects[id] = (interface, 1)
    send(event, .int(id))
    return id
  }

  /// Serves the client until `condition` holds.
  package func wait(for what: String, longestPause: Double = 0.1, _ condition: () throws -> Bool) throws {
    try waitUntil(what, longestPause: longestPause) {
      let hasEnded = client?.status != nil
      serve()
      if try condition() { return true }
      guard !hasEnded else { throw RigError("twang ended while waiting for \(what): \(client?.errors ?? "")") }
      return false
    }
    // A client may have sent its last requests, and ended, just before the condition was tested.
    if client?.status != nil { serve() }
  }

  /// Waits until the client has handled, and drawn for, everything sent so far.
  package func sync() throws {
    for _ in 0..<2 {
      serial += 1
      let ping = Value.int(serial)
      send("xdg_wm_base.ping", ping)
      try wait(for: "a pong") { last("xdg_wm_base.pong") == [ping] }
    }
  }

  func destroy(_ id: Int) {
    objects[id] = nil
    if id > 0 { send("wl_display.delete_id", .int(id)) }
  }

  private func announce(_ name: Int) {
    guard let global = globals[name] else { return }
    send("wl_registry.global", .int(name), .string(global.interface), .int(global.version))
  }

  private func serve() {
    wire?.flush()
    for message in isReading ? wire?.receive() ?? [] : [] { decode(message) }
    if releasesBuffers { releaseBuffers() }
    if answersFrames, monotonicTime - lastFrameTime > 0.012 {
      lastFrameTime = monotonicTime
      answerFrames()
    }
    wire?.flush()
  }

  private func decode(_ message: Wire.Message) {
    var message = message
    guard let object = objects[message.object], let all = protocols.interfaces[object.interface]?.requests,
      all.indices.contains(message.opcode)
    else { return violations.append("request \(message.opcode) on unknown object \(message.object)") }
    let specification = all[message.opcode]
    var values: [Value] = []
    for argument in specification.arguments {
      switch argument.type {
      case "string": values.append(.string(message.string()))
      case "fd": values.append(.descriptor(wire?.descriptors.removeFirst() ?? -1))
      case "new_id":
        let (interface, version) = argument.interface.map { ($0, object.version) } ?? (message.string(), message.int())
        values.append(.int(message.int()))
        objects[values[values.count - 1].int] = (interface, version)
      default:
        values.append(.int(message.int()))
        if argument.type == "object", let id = values.last?.int, id != 0, objects[id]?.interface != argument.interface {
          violations.append("\(specification.name) names a wrong or dead object")
        }
      }
    }
    let request = Request(object: message.object, name: "\(object.interface).\(specification.name)", values: values)
    if specification.since > object.version { violations.append("\(request.name) on version \(object.version)") }
    requests.append(request)
    respond(to: request)
    if specification.isDestructor { destroy(message.object) }
  }

  private func respond(to request: Request) {
    switch request.name {
    case "wl_display.get_registry": globals.keys.sorted().forEach(announce)
    case "wl_display.sync":
      send(to: request.values[0].int, "done", [0])
      destroy(request.values[0].int)
    case "wl_registry.bind":
      let id = request.values[1].int
      if let offered = globals[request.values[0].int], objects[id]?.version ?? 0 > offered.version {
        violations.append("\(offered.interface) bound above its version")
      }
      if objects[id]?.interface == "wl_seat" { send(to: id, "capabilities", [.int(capabilities)]) }
      if let name = scene.outputs.globals[request.values[0].int] {
        scene.outputs.objects[id] = name
        send(to: id, "name", [.string(name)])
      }
      if objects[id]?.interface == "wp_presentation" { send(to: id, "clock_id", [.int(Int(CLOCK_MONOTONIC))]) }
    default: updateScene(with: request)
    }
  }
}
