import Foundation

/// A mouse, a touchpad and a keyboard for sway, through wlroots' virtual-pointer and virtual-keyboard protocols.
package final class VirtualHand {
  /// Keys by their evdev codes.
  package enum Key: Int {
    case escape = 1, tab = 15, q = 16, r = 19, enter = 28, i = 23, s = 31, m = 50, slash = 53, space = 57, f5 = 63,
      f11 = 87
    case one = 2, two = 3, backSpace = 14, w = 17, apostrophe = 40
    case u = 22, p = 25, c = 46, v = 47, n = 49
    case home = 102, up, pageUp, left, right, end, down, pageDown, delete = 111
  }

  private enum PointerRequest: Int {
    case moveTo = 1, button, axis, frame, axisSource, axisStop, axisDiscrete
  }

  /// The output's size in logical pixels.
  var extent: (width: Int, height: Int)
  private let wire: Wire
  private var lastID: Int = 2
  private var globals: [String: Int] = [:]
  private var pointer: Int = 0
  private var keyboard: Int = 0

  init(scratch: Scratch, extent: (Int, Int)) throws {
    self.extent = extent
    wire = Wire(socket: try Wire.open(scratch["wayland-1"], listening: false))
    wire.send(1, 1, [2])
    try sync()
    // The seat has a pointer and a keyboard only while these exist.
    let seat = try bind("wl_seat")
    pointer = create(on: try bind("zwlr_virtual_pointer_manager_v1"), [.int(seat)])
    keyboard = create(on: try bind("zwp_virtual_keyboard_manager_v1"), [.int(seat)])
    wire.send(keyboard, 0, try [1] + scratch.keymap())
    try sync()
  }

  private var stamp: Value { .int(Int(monotonicTime * 1000)) }

  package func move(_ x: Double, _ y: Double) throws {
    // A quarter of a fixed-point step to spare, as some versions of sway round and others truncate.
    let place = [x, y].map { Value.int(Int((max($0, 0) * 256).rounded()) * 4 + 1) }
    try point([(.moveTo, [stamp] + place + [.int(extent.width * 1024), .int(extent.height * 1024)])])
  }

  package func press() throws { try point([(.button, [stamp, 0x110, 1])]) }
  package func release() throws { try point([(.button, [stamp, 0x110, 0])]) }

  package func click(_ x: Double, _ y: Double) throws {
    try move(x, y)
    try press()
    try release()
  }

  /// Presses and moves in a straight line at 125 Hz. It lets go only if `releasing`.
  package func drag(
    from: (x: Double, y: Double), to: (x: Double, y: Double), seconds: Double = 0.15, releasing: Bool = false
  ) throws {
    try move(from.x, from.y)
    try press()
    let steps = max(Int(seconds * 125), 1)
    let began = monotonicTime
    for step in 1...steps {
      let share = Double(step) / Double(steps)
      pause(began + seconds * share - monotonicTime)
      try move(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share)
    }
    if releasing { try release() }
  }

  /// Lets go of a drag without throwing it. A hand has no velocity once it has been still for 40 ms.
  package func putDown() throws {
    pause(0.1)
    try release()
  }

  /// Moves two fingers on a touchpad in ten steps.
  package func scroll(_ distance: Double, horizontally: Bool = false) throws {
    for _ in 0..<10 {
      // wlroots applies a source to the axis that was named before it.
      try point([(.axis, [stamp, horizontally ? 1 : 0, .fixed(distance / 10)]), (.axisSource, [1])])
      pause(0.008)
    }
  }

  package func liftFingers(horizontally: Bool = false) throws {
    try point([(.axisStop, [stamp, horizontally ? 1 : 0]), (.axisSource, [1])])
  }

  package func wheel(_ clicks: Int) throws {
    try point([(.axisDiscrete, [stamp, 0, .fixed(Double(15 * clicks)), .int(clicks)]), (.axisSource, [0])])
  }

  package func tap(_ key: Key, control: Bool = false, shift: Bool = false) throws {
    wire.send(keyboard, 2, [.int((control ? 4 : 0) | (shift ? 1 : 0)), 0, 0, 0])
    for state: Value in [1, 0] { wire.send(keyboard, 1, [stamp, .int(key.rawValue), state]) }
    wire.send(keyboard, 2, [0, 0, 0, 0])
    try sync()
  }

  /// Types small letters, digits, spaces, apostrophes, Return and Escape, all at once.
  package func type(_ text: String) throws {
    let rows = ["\u{1B}1234567890": 1, "qwertyuiop": 16, "\n": 28, "asdfghjkl;'": 30, "zxcvbnm": 44, " ": 57]
    for character in text {
      let codes = rows.compactMap { row, first in Array(row).firstIndex(of: character).map { first + $0 } }
      guard let code = codes.first else { throw RigError("no key types '\(character)'") }
      for state: Value in [1, 0] { wire.send(keyboard, 1, [stamp, .int(code), state]) }
    }
    try sync()
  }

  package func setKeymap(symbols: String, in scratch: Scratch) throws {
    wire.send(keyboard, 0, try [1] + scratch.keymap(symbols: symbols))
    try sync()
  }

  private func point(_ requests: [(PointerRequest, [Value])]) throws {
    for (request, values) in requests + [(.frame, [])] { wire.send(pointer, request.rawValue, values) }
    try sync()
  }

  private func bind(_ interface: String) throws -> Int {
    guard let name = globals[interface] else { throw RigError("sway does not offer \(interface)") }
    return create(on: 2, [.int(name), .string(interface), 1])
  }

  /// Sends an object's first request, whose last argument is a new id.
  private func create(on object: Int, _ values: [Value]) -> Int {
    lastID += 1
    wire.send(object, 0, values + [.int(lastID)])
    return lastID
  }

  private func sync() throws {
    let callback = create(on: 1, [])
    try waitUntil("sway to answer") {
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
