import Foundation
import Rig

extension Sway {
  static let menuBar: Int = 0x804C5F
  static let menuPage: Int = 0xFAF7F7

  /// Starts a shell command in which `menu` is the picker, and waits until that is open with a row or without any.
  func pick(_ command: String, hasRows: Bool = true, with extra: [String: String] = [:]) throws -> Program {
    try waitForNoMenu()
    let script = "menu() { exec \"$0\" menu \"$@\"; }; " + command
    let client = try scratch.start(["bash", "-c", script, Project.twang], with: extra)
    try wait(for: "the menu of \(command)") { frame in
      guard client.status == nil else { throw RigError("the menu ended: \(client.errors)") }
      return frame[357, 2] == Self.menuBar && frame[2, 52] == Self.menuPage
        && (frame[345, 67] != Self.menuPage) == hasRows
    }
    return client
  }

  func pick(from lines: String, _ flags: String = "") throws -> Program {
    try scratch.write(lines, to: "lines")
    return try pick("menu \(flags) <lines", hasRows: !lines.isEmpty)
  }

  /// What a picker prints after these keys. It must end with status 0.
  func answer(from lines: String, _ flags: String = "", to keys: (VirtualHand) throws -> Void) throws -> String {
    let client = try pick(from: lines, flags)
    try keys(hand)
    guard try client.wait() == 0, client.errorLines.isEmpty else { throw RigError("no choice: \(client.errors)") }
    return client.output
  }

  func waitForNoMenu() throws {
    try wait(for: "no menu") { $0[357, 2] != Self.menuBar }
  }
}
