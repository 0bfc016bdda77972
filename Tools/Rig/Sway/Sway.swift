import Foundation

/// A private headless sway, in which one window fills the output.
package final class Sway {
  package let scratch: Scratch
  package let process: Program
  package let hand: VirtualHand

  package init(width: Int = 420, height: Int = 760, scale: Int = 1, refreshRate: Int = 60) throws {
    let scratch = try Scratch()
    self.scratch = scratch
    try scratch.write(
      """
      output HEADLESS-1 mode --custom \(width)x\(height)@\(refreshRate)Hz scale \(scale) position 0 0
      default_border none
      xwayland disable
      swaybg_command -
      swaynag_command -
      """, to: "config")
    // Screenshots show the cursor, so both sway and its clients get an invisible one.
    try scratch.writeCursorTheme(side: 2, nominal: 24)
    var words = ["sway", "-c", "config"]
    if geteuid() == 0 {
      // sway refuses to run as root.
      try scratch.require(["chown", "-R", "65534:65534", "."])
      words = ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"] + words
    }
    let process = try scratch.start(
      words, with: ["WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman", "HOME": scratch.path])
    self.process = process
    try waitUntil("sway to start") {
      guard process.status == nil else { throw RigError("sway did not start: \(process.errors)") }
      guard let socket = try scratch.names().first(where: { $0.hasPrefix("sway-ipc") }) else { return false }
      scratch.environment["SWAYSOCK"] = scratch[socket]
      return try scratch.run(["swaymsg", "-t", "get_version"]).status == 0
    }
    scratch.environment["WAYLAND_DISPLAY"] = "wayland-1"
    hand = try VirtualHand(scratch: scratch, extent: (width / scale, height / scale))
  }

  /// Starts a client, and waits until its window takes input.
  package func open(_ flags: [String] = [], program: String = Project.twang, with extra: [String: String] = [:]) throws
    -> Program
  {
    let client = try scratch.start([program] + flags, with: extra)
    try waitUntil("a window") {
      guard client.status == nil else { throw RigError("the client ended: \(client.errors)") }
      let tree = try tree()
      // Under --watch, a child has the window.
      return ([client.pid] + client.children).contains { tree.contains("\"pid\": \($0),") }
    }
    // The tree runs ahead of the screen, where the window must be to get the pointer.
    try wait(for: "the first frame") { frame in
      frame[2, 2] != frame[2, frame.height - 3] || frame[2, 2] != frame.backdrop
    }
    return client
  }

  package func tree() throws -> String { try scratch.require(["swaymsg", "-r", "-t", "get_tree"]) }

  package func command(_ text: String) throws { try scratch.require(["swaymsg", "--", text]) }

  package func setOutput(width: Int, height: Int, scale: Int = 1) throws {
    try command("output HEADLESS-1 mode --custom \(width)x\(height)@60Hz scale \(scale)")
    hand.extent = (width / scale, height / scale)
  }

  package func screenshot() throws -> Frame {
    try scratch.require(["grim", "-l", "0", ".shot.png"])
    return try Frame(png: scratch[".shot.png"])
  }

  /// Takes screenshots until one satisfies `condition`.
  @discardableResult
  package func wait(for what: String, _ condition: (Frame) throws -> Bool) throws -> Frame {
    var frame = try screenshot()
    try waitUntil(what) {
      if try condition(frame) { return true }
      frame = try screenshot()
      return false
    }
    return frame
  }

  package func wait(toShow expected: Frame, _ what: String) throws {
    try wait(for: what) { $0.difference(from: expected) == 0 }
  }
}

extension Frame {
  /// What sway shows where there is no window: grey, or black in newer versions.
  fileprivate var backdrop: Int { self[2, 2] == 0 ? 0 : 0x3F3F3F }
}

extension Scratch {
  /// Makes the default cursor theme one of transparent squares, in the Xcursor format.
  package func writeCursorTheme(side: Int, nominal: Int) throws {
    let image = 0xFFFD_0002
    let header = [0x7275_6358, 16, 0x10000, 1, image, nominal, 28, 36, image, nominal, 1, side, side, 1, 1, 0]
    let words = (header + Array(repeating: 0, count: side * side)).map { UInt32($0) }
    for name in ["default", "left_ptr", "grab", "grabbing"] {
      try write(words.withUnsafeBytes { Data($0) }, to: ".cursors/default/cursors/\(name)")
    }
    environment["XCURSOR_PATH"] = self[".cursors"]
  }
}
