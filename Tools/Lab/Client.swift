import Foundation
import Rig

/// A program to measure: twang, or one of its peers.
struct Client {
  let name: String
  let command: [String]

  /// Compiles the hand-written C client, which does the pull of elastic-refresh.
  static func cFloor(in scratch: Scratch) throws -> Client {
    let build = """
      wayland-scanner client-header "$0/protocols/xdg-shell.xml" xdg-shell.h &&
      wayland-scanner private-code "$0/protocols/xdg-shell.xml" xdg-shell.c &&
      cc -O2 -I. "$0/Tools/Lab/Peers/c-floor.c" xdg-shell.c -o c-floor $(pkg-config --cflags --libs wayland-client pangocairo) -lm
      """
    try scratch.require(["sh", "-c", build, Project.root])
    return Client(name: "C", command: [scratch["c-floor"]])
  }

  static func installed(_ name: String, _ flags: [String] = [], in scratch: Scratch) throws -> Client {
    let path = try scratch.require(["sh", "-c", "command -v \(name)"]).trimmingCharacters(in: .newlines)
    return Client(name: name, command: [path] + flags)
  }

  /// Starts it with libwayland's trace on. That costs too much to be on while processor time is read.
  func startTraced(under sway: Sway, input: String = "/dev/null") throws -> Program {
    let extra = ["WAYLAND_DEBUG": "client", "HOME": sway.scratch.path]
    let program = try sway.scratch.start(command, with: extra, timedWithInput: input)
    // Looking now would compete with its start.
    pause(0.15)
    try waitUntil("a frame of \(name)") { !program.times(of: ".attach(wl_buffer").isEmpty }
    return program
  }

  /// The milliseconds from its start to its first buffer.
  func firstFrame(under sway: Sway, input: String = "/dev/null") throws -> Double {
    try startTraced(under: sway, input: input).times(of: ".attach(wl_buffer")[0]
  }
}

extension Program {
  /// The milliseconds from its start to each such line of its trace, by the trace's own clock.
  func times(of message: String) -> [Double] {
    errorLines.filter { $0.contains(message) }.compactMap { line in
      guard let stamp = Double(line.dropFirst().prefix { $0 != "]" }.drop { $0 == " " }) else { return nil }
      // The trace counts microseconds in 32 bits.
      return (stamp - startTime * 1000).remainder(dividingBy: 4_294_967.296)
    }
  }
}

/// Each client's median of each figure. They take turns, so that a busy spell of the machine falls on all.
func medians(of clients: [Client], rounds: Int, _ measure: (Client) throws -> [Double]) throws -> [[Double]] {
  let all = try (0..<rounds).map { _ in try clients.map(measure) }
  return clients.indices.map { client in
    all[0][client].indices.map { figure in all.map { $0[client][figure] }.percentile(50) }
  }
}
