import Foundation
import Rig
import Testing
import Waiting

@Suite(.waits) struct RowsFromTests {
  @Test(arguments: [
    ("echo '<b>no route' >&2; exit 3", "<b>no route"), ("exit 7", "exit status 7"),
    ("printf 'bad flag\\nTry --help\\n' >&2; false", "bad flag"),
    ("printf 'Traceback\\nKeyError: 1\\n' >&2; false", "KeyError: 1"),
    ("yes", "the output is past the limit of 1000000 rows"),
  ])
  func aFailureIsToldAndTheRowsStay(failing: String, message: String) throws {
    let compositor = try ScriptedCompositor()
    let command = "if [ -e ran ]; then \(failing); else touch ran; echo Old; fi"
    let client = try compositor.open(["--effect", "elastic-refresh", "--rows-from", command])
    try compositor.wait(for: "the rows") { compositor.frame[36, 64] != 0xFAFAFB }
    compositor.key(.r)
    try compositor.wait(for: "the banner") { compositor.frame[210, 695] == 0xB8353F }
    try compositor.settle()
    #expect(compositor.frame[36, 64] != 0xFAFAFB)
    #expect(compositor.frame[36, 128] == 0xFAFAFB)
    #expect(client.errorLines == ["twang: --rows-from: \(message)"])
  }

  @Test(arguments: [SIGTERM, SIGKILL, nil])
  func noChildOutlivesTheWindowOrAnAbandonedRefresh(signal: Int32?) throws {
    let compositor = try ScriptedCompositor()
    // `timeout` puts itself in a process group of its own.
    let command = "trap '' TERM HUP; timeout 1000 sleep 1000 & echo $$ $! >> pids; wait"
    let client = try compositor.open(["--effect", "ball-ring", "--rows-from", command])
    func pids() -> [Substring] { ((try? compositor.scratch.read("pids")) ?? "").split(whereSeparator: \.isWhitespace) }
    func isAlive(_ pid: Substring) -> Bool {
      (try? FileManager.default.destinationOfSymbolicLink(atPath: "/proc/\(pid)/exe")) != nil
    }
    try compositor.wait(for: "the first run") { pids().count == 2 }
    compositor.key(.r)
    try compositor.wait(for: "the second run alone") { pids().map(isAlive) == [false, false, true, true] }
    if let signal { client.send(signal) } else { compositor.key(.escape) }
    if signal == nil { try compositor.sync() }
    try waitUntil("the children to end") { !pids().contains(where: isAlive) }
  }
}
