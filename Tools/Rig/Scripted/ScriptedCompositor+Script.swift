import Foundation

/// The usual moves of a script.
extension ScriptedCompositor {
  package enum State: Int {
    case maximized = 1, fullscreen, resizing, activated, tiledLeft
    case suspended = 9
  }

  /// Starts twang and gives it a window, a pointer inside it and a keymap.
  @discardableResult
  package func open(_ flags: [String] = [], program: [String] = [Project.twang], width: Int = 420, height: Int = 760)
    throws -> Program
  {
    let client = try launch(flags, program: program)
    try wait(for: "the first commit") { count(of: "wl_surface.commit") > 0 }
    try configure(width, height)
    try settle()
    enter()
    try setKeymap()
    return client
  }

  /// Configures the window, and waits for the answer.
  package func configure(_ width: Int, _ height: Int, _ states: [State] = []) throws {
    serial += 1
    scene.unacknowledged.append(serial)
    send("zxdg_toplevel_decoration_v1.configure", 2)
    send("xdg_toplevel.configure", .int(width), .int(height), .array(states.map(\.rawValue)))
    send("xdg_surface.configure", .int(serial))
    try wait(for: "an ack and its commit") { scene.unacknowledged.isEmpty && !scene.owesCommit }
  }

  /// Waits until the client has drawn all that it wants to.
  package func settle() throws {
    try wait(for: "rest") {
      guard !isAwaitingFrame else { return false }
      let commits = count(of: "wl_surface.commit")
      try sync()
      return commits == count(of: "wl_surface.commit")
    }
  }

  /// Waits until the wave's header ends at `y` on the left of the window.
  package func waitForHeader(at y: Int) throws {
    try wait(for: "the header at \(y)") { frame.edge(at: 0) == y }
  }

  package func enter(surface: Value? = nil, x: Double = 210, y: Double = 120) {
    pointer("enter", nextSerial(), surface ?? window, .fixed(x), .fixed(y))
  }

  package func move(_ x: Double, _ y: Double) { pointer("motion", nextStamp(), .fixed(x), .fixed(y)) }
  package func press(button: Int = 0x110) { pointer("button", nextSerial(), nextStamp(), .int(button), 1) }
  package func release(button: Int = 0x110) { pointer("button", nextSerial(), nextStamp(), .int(button), 0) }

  package func click(_ x: Double, _ y: Double) {
    move(x, y)
    press()
    release()
  }

  /// Presses, and pulls down by 300 without letting go. The wave's base is then at 250.
  package func pull() {
    move(210, 120)
    press()
    for step in 1...10 { move(210, 120 + Double(step) * 30) }
  }

  /// Sends a pointer event and its frame.
  package func pointer(_ event: String, _ values: Value...) {
    for id in ids(of: "wl_pointer") { send(to: id, event, values) }
    send("wl_pointer.frame")
  }

  package func touchDown(_ id: Int, _ x: Double, _ y: Double, surface: Value? = nil) {
    send("wl_touch.down", nextSerial(), nextStamp(), surface ?? window, .int(id), .fixed(x), .fixed(y))
    send("wl_touch.frame")
  }

  package func touchMove(_ id: Int, _ x: Double, _ y: Double) {
    send("wl_touch.motion", nextStamp(), .int(id), .fixed(x), .fixed(y))
    send("wl_touch.frame")
  }

  /// Lifts a finger as mutter does, with no frame after it.
  package func touchUp(_ id: Int) { send("wl_touch.up", nextSerial(), nextStamp(), .int(id)) }

  package func setKeymap(symbols: String = "pc+us") throws {
    for id in ids(of: "wl_keyboard") { send(to: id, "keymap", try [1] + scratch.keymap(symbols: symbols)) }
    send("wl_keyboard.enter", nextSerial(), window, .array([]))
  }

  package func key(
    _ key: VirtualHand.Key, states: [Value] = [1, 0], control: Bool = false, shift: Bool = false, group: Int = 0
  ) {
    send("wl_keyboard.modifiers", nextSerial(), .int((control ? 4 : 0) | (shift ? 1 : 0)), 0, 0, .int(group))
    for state in states { send("wl_keyboard.key", nextSerial(), nextStamp(), .int(key.rawValue), state) }
  }

  package func nextSerial() -> Value {
    serial += 1
    return .int(serial)
  }

  package func nextStamp() -> Value {
    stamp += 8
    return .int(stamp)
  }
}
