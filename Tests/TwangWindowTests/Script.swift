import Rig
import Testing

/// Runs a script against twang, and fails on any breach of the protocol that the compositor noticed meanwhile.
func script(
  adding extra: [String: Int] = [:], without missing: [String] = [], sourceLocation: SourceLocation = #_sourceLocation,
  _ body: (ScriptedCompositor) throws -> Void
) throws {
  let globals = ScriptedCompositor.usualGlobals.merging(extra) { $1 }.filter { !missing.contains($0.key) }
  let compositor = try ScriptedCompositor(globals: globals)
  defer { #expect(compositor.violations == [], sourceLocation: sourceLocation) }
  try body(compositor)
}

extension ScriptedCompositor {
  /// Waits until the window equals a full repaint offline: of the effect at rest, or after `steps`.
  func expectRepaint(_ flags: [String] = [], steps: String = "") throws {
    try scratch.write("twang-gesture 1\n" + steps, to: "expected.gesture")
    let expected = try scratch.render(["--gesture", "expected.gesture", "--at", "100"] + flags)
    try wait(for: "the picture of \(flags) \(steps)") { frame.difference(from: expected) == 0 }
  }

  /// Shows that the wave can still be dragged and comes back.
  func expectWorkingDrag() throws {
    pull()
    try waitForHeader(at: 250)
    release()
    try settle()
    #expect(frame.edge(at: 0) == 50)
  }

  /// Ends twang and returns the verbs and numbers that it recorded, one list for each timed line.
  func recording(of client: Program) throws -> [[String]] {
    try sync()
    send("xdg_toplevel.close")
    try wait(for: "the exit") { client.status != nil }
    let lines = try scratch.read("input.gesture").split(separator: "\n").map {
      $0.split(separator: " ").map(String.init)
    }
    return lines.filter { Double($0[0]) != nil }
  }
}
