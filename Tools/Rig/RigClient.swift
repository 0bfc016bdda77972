/// The rig's own connection to a real compositor, through which it makes input.
final class RigClient {
  let wire: Wire
  private var lastID: Int = 2
  private var globals: [String: Int] = [:]

  init(socket: String) throws {
    wire = Wire(socket: try Wire.open(socket, listening: false))
    wire.send(1, 1, [2])
    try sync()
  }

  func bind(_ interface: String, version: Int = 1) throws -> Int {
    guard let name = globals[interface] else { throw RigError("the compositor does not offer \(interface)") }
    return create(on: 2, [.int(name), .string(interface), .int(version)])
  }

  /// Sends an object's first request, whose last argument is a new id.
  func create(on object: Int, _ values: [Value]) -> Int {
    lastID += 1
    wire.send(object, 0, values + [.int(lastID)])
    return lastID
  }

  func sync() throws {
    let callback = create(on: 1, [])
    try waitUntil("the compositor to answer") {
      wire.flush()
      var isDone = false
      for var message in wire.receive() {
        isDone = isDone || message.object == callback
        if message.object == 2, message.opcode == 0, case let name = message.int() { globals[message.string()] = name }
      }
      return isDone
    }
  }
}
