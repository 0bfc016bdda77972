import Foundation

/// A mouse, a touchpad and a keyboard for sway, through wlroots' virtual-pointer and virtual-keyboard protocols.
package final class VirtualHand {
  /// Keys by their evdev codes.
  package enum Key: Int {
    case escape = 1, tab = 15, q = 16, r = 19, enter = 28, i = 23, s = 31, m = 50, slash = 53, space = 57, f5 = 63,
      f11 = 87
    case one = 2, two = 3, backSpace = 14, w = 17, apostrophe = 40
    case zero = 11, a = 30, b = 48, e = 18, f = 33, k = 37
    case u = 22, p = 25, c = 46, v = 47, n = 49
    case home = 102, up, pageUp, left, right, end, down, pageDown, delete = 111
  }

  private enum PointerRequest: Int {
    case moveTo = 1, button, axis, frame, axisSource, axisStop, axisDiscrete
  }

  /// The output's size in logical pixels.
  var extent: (width: Int, height: Int)
  private let client: RigClient
  private var pointer: Int = 0
  private var keyboard: Int = 0

  init(scratch: Scratch, extent: (Int, Int)) throws {
    self.extent = extent
    client = try RigClient(socket: scratch["wayland-1"])
    // The seat has a pointer and a keyboard only while these exist.
    let seat = try client.bind("wl_seat")
    pointer = client.create(on: try client.bind("zwlr_virtual_pointer_manager_v1"), [.int(seat)])
    keyboard = client.create(on: try client.bind("zwp_virtual_keyboard_manager_v1"), [.int(seat)])
    client.wire.send(keyboard, 0, try [1] + scratch.keymap())
    try client.sync()
  }

  private var stamp: Value { .int(Int(monotonicTime * 1000)) }

  package func move(_ x: Double, _ y: Double) throws {
    startMoving(x, y)
    try client.sync()
  }

  package func press() throws { try point([(.button, [stamp, 0x110, 1])]) }
  package func release() throws { try point([(.button, [stamp, 0x110, 0])]) }

  package func click(_ x: Double, _ y: Double) throws {
    try move(x, y)
    try press()
    try release()
  }

  /// Presses and moves in a straight line, with `rate` samples a second. It lets go only if `releasing`.
  package func drag(
    from: (x: Double, y: Double), to: (x: Double, y: Double), seconds: Double = 0.15, rate: Double = 125,
    releasing: Bool = false
  ) throws {
    try move(from.x, from.y)
    try press()
    let steps = max(Int(seconds * rate), 1)
    let began = monotonicTime
    for step in 1...steps {
      let share = Double(step) / Double(steps)
      pause(began + seconds * share - monotonicTime)
      startMoving(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share)
    }
    try client.sync()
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

  package func tap(_ key: Key, control: Bool = false, shift: Bool = false, alt: Bool = false) throws {
    client.wire.send(keyboard, 2, [.int((control ? 4 : 0) | (shift ? 1 : 0) | (alt ? 8 : 0)), 0, 0, 0])
    for state: Value in [1, 0] { client.wire.send(keyboard, 1, [stamp, .int(key.rawValue), state]) }
    client.wire.send(keyboard, 2, [0, 0, 0, 0])
    try client.sync()
  }

  /// Types small letters, digits, spaces, apostrophes, Return and Escape, all at once.
  package func type(_ text: String) throws {
    for code in try Self.codes(typing: text) {
      for state: Value in [1, 0] { client.wire.send(keyboard, 1, [stamp, .int(code), state]) }
    }
    try client.sync()
  }

  static func codes(typing text: String) throws -> [Int] {
    let rows = ["\u{1B}1234567890": 1, "qwertyuiop": 16, "\n": 28, "asdfghjkl;'": 30, "zxcvbnm": 44, " ": 57]
    return try text.map { character in
      let codes = rows.compactMap { row, first in Array(row).firstIndex(of: character).map { first + $0 } }
      guard let code = codes.first else { throw RigError("no key types '\(character)'") }
      return code
    }
  }

  package func setKeymap(symbols: String, in scratch: Scratch) throws {
    client.wire.send(keyboard, 0, try [1] + scratch.keymap(symbols: symbols))
    try client.sync()
  }

  /// Does not wait for the compositor, which would take longer than a fast mouse has between its samples.
  private func startMoving(_ x: Double, _ y: Double) {
    // A quarter of a fixed-point step to spare, as some versions of sway round and others truncate.
    let place = [x, y].map { Value.int(Int((max($0, 0) * 256).rounded()) * 4 + 1) }
    send([(.moveTo, [stamp] + place + [.int(extent.width * 1024), .int(extent.height * 1024)])])
    client.wire.flush()
  }

  private func point(_ requests: [(PointerRequest, [Value])]) throws {
    send(requests)
    try client.sync()
  }

  private func send(_ requests: [(PointerRequest, [Value])]) {
    for (request, values) in requests + [(.frame, [])] { client.wire.send(pointer, request.rawValue, values) }
  }
}
