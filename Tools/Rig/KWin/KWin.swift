import Foundation

/// A private KWin on Xvfb, in which each window fills the output. It has a pointer, keys and fingers.
///
/// Places are logical pixels, and a screenshot's are device pixels.
package final class KWin {
  /// The requests of `org_kde_kwin_fake_input`.
  private enum Request: Int {
    case authenticate = 0, button = 2, touchDown = 4, touchMotion, touchUp, touchFrame = 8, moveTo, key
  }

  package let scratch: Scratch
  private let size: (width: Int, height: Int)
  /// They end in this order.
  private let programs: [Program]
  private let client: RigClient
  private let input: Int

  package init(width: Int = 640, height: Int = 480, scale: Double = 1, keepsWindowsAbove: Bool = false) throws {
    let scratch = try Scratch()
    self.scratch = scratch
    size = (Int(Double(width) * scale), Int(Double(height) * scale))
    let screen = try scratch.start(
      ["Xvfb", "-displayfd", "1", "-screen", "0", "\(size.width)x\(size.height)x24", "-fbdir", ".", "-nocursor"]
        + ["-nolisten", "tcp"])
    try waitUntil("Xvfb") { screen.output.hasSuffix("\n") }
    let bus = try scratch.startBus()
    try scratch.write("[Windows]\nPlacement=Maximizing\nBorderlessMaximizedWindows=true\n", to: ".config/kwinrc")
    if keepsWindowsAbove {
      try scratch.write(
        "[General]\ncount=1\nrules=1\n[1]\nabove=true\naboverule=2\ntypes=1\n", to: ".config/kwinrulesrc")
    }
    // The installed program asks for a capability that a container may deny it. A copy asks for none.
    try scratch.require(["sh", "-c", #"cp "$(command -v kwin_wayland)" ."#])
    let flags =
      "--width \(width) --height \(height) --scale \(scale) --no-lockscreen --no-global-shortcuts --socket wayland-0"
    let kwin = try scratch.start(
      ["./kwin_wayland", "--x11-display", ":" + screen.output.dropLast()]
        + flags.split(separator: " ").map(String.init),
      with: ["KWIN_COMPOSE": "Q", "KWIN_WAYLAND_NO_PERMISSION_CHECKS": "1", "HOME": scratch.path])
    programs = [kwin, bus, screen]
    try waitUntil("KWin to start") {
      guard kwin.status == nil else { throw RigError("KWin did not start: \(kwin.errors)") }
      return (try? Wire(socket: Wire.open(scratch["wayland-0"], listening: false))) != nil
    }
    client = try RigClient(socket: scratch["wayland-0"])
    input = try client.bind("org_kde_kwin_fake_input", version: 4)
    try send(.authenticate, "rig", "tests")
  }

  /// Starts a client with its protocol traced, and waits until it is on the output.
  package func open(_ words: [String]) throws -> Program {
    let program = try scratch.start(words, with: ["WAYLAND_DEBUG": "client"])
    try waitUntil("a surface of \(words)") {
      guard program.status == nil else { throw RigError("the client ended: \(program.errors.suffix(1000))") }
      return program.errors.contains(/wl_surface.\d+\.enter\(/)
    }
    return program
  }

  package func click(_ x: Double, _ y: Double) throws {
    try send(.moveTo, .fixed(x), .fixed(y))
    for state: Value in [1, 0] { try send(.button, 0x110, state) }
  }

  package func touchDown(_ x: Double, _ y: Double, finger: Int = 0) throws {
    try send(.touchDown, .int(finger), .fixed(x), .fixed(y))
    try send(.touchFrame)
  }

  package func touchMove(_ x: Double, _ y: Double, finger: Int = 0) throws {
    try send(.touchMotion, .int(finger), .fixed(x), .fixed(y))
    try send(.touchFrame)
  }

  package func touchUp(finger: Int = 0) throws {
    try send(.touchUp, .int(finger))
    try send(.touchFrame)
  }

  /// Types what ``VirtualHand/type(_:)`` can.
  package func type(_ text: String) throws {
    for code in try VirtualHand.codes(typing: text) {
      for state: Value in [1, 0] { try send(.key, .int(code), state) }
    }
  }

  /// Xvfb keeps its screen in a file, which ends with the pixels.
  package func screenshot() throws -> Frame {
    var bytes = Array(try Data(contentsOf: URL(filePath: scratch["Xvfb_screen0"])).suffix(4 * size.width * size.height))
    for index in stride(from: 3, to: bytes.count, by: 4) { bytes[index] = 0xFF }
    return Frame(width: size.width, height: size.height, bytes: bytes)
  }

  package func wait(for what: String, _ condition: (Frame) throws -> Bool) throws {
    try waitUntil(what) {
      pause(0.01)
      return try condition(screenshot())
    }
  }

  private func send(_ request: Request, _ values: Value...) throws {
    client.wire.send(input, request.rawValue, values)
    try client.sync()
  }
}
