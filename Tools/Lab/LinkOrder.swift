import Foundation
import Rig
import TwangKit
import TwangSession
import TwangStage

/// Lists the functions that frames and starts run, for the linker to put side by side.
enum LinkOrder {
  /// A function that one run calls this often belongs to frames or to input.
  private static let often: Int = 60

  static func write() throws {
    let sway = try Sway()
    // Valgrind cannot read Swift's debug information.
    try sway.scratch.require(["strip", "--strip-debug", Project.twang, "-o", "twang"])
    let window = try profile(["--effect", "elastic-refresh"], under: sway) {
      for _ in 0..<2 {
        try sway.hand.drag(from: (210, 120), to: (170, 520), seconds: 1, releasing: true)
        pause(3.5)
      }
    }
    let menu = try profile(["menu", "--rows-from", "seq 1000"], under: sway) {
      try sway.hand.type("1")
      for _ in 0..<6 { try sway.hand.drag(from: (100, 600), to: (100, 200), seconds: 0.5, releasing: true) }
    }
    let demos = try Registry.builtInEffects.map { effect in
      try profile(["--effect", effect.description.name, "--demo"], under: sway) { pause(5) }
    }

    let frames = ([window, menu] + demos).flatMap { calls in calls.filter { $0.value >= often }.keys.sorted() }
    let symbols = try sway.scratch.require(["nm", "--defined-only", "--just-symbols", "twang"])
    var unplaced = Set(symbols.split(separator: "\n"))
    let order = (frames + window.keys.sorted() + menu.keys.sorted()).filter { unplaced.remove($0) != nil }
    let heading = "# Written by `make link-order`. A name that is missing or outdated only costs a little speed.\n"
    try (heading + order.joined(separator: "\n") + "\n")
      .write(toFile: Project.root + "/packaging/link-order.txt", atomically: true, encoding: .utf8)
    // SwiftPM does not know that the link depends on the list.
    try FileManager.default.removeItem(atPath: Project.twang)
  }

  /// How often each function is called in one run.
  private static func profile(_ flags: [String], under sway: Sway, use: () throws -> Void) throws -> [Substring: Int] {
    let callgrind = [
      "valgrind", "--tool=callgrind", "--compress-strings=no", "--demangle=no", "--separate-recs=1",
      "--callgrind-out-file=calls",
    ]
    let blank = try sway.screenshot()
    let program = try sway.scratch.start(callgrind + ["./twang"] + flags)
    try sway.wait(for: "the first frame") { $0 != blank }
    pause(1)
    try use()
    program.send(SIGTERM)
    _ = try program.wait()
    pause(0.5)

    var calls: [Substring: Int] = [:]
    var callee: Substring = ""
    for line in try sway.scratch.read("calls").split(separator: "\n") {
      if line.hasPrefix("cfn=") { callee = line.trimmingPrefix("cfn=") }
      guard line.hasPrefix("calls=") else { continue }
      calls[callee, default: 0] += Int(line.trimmingPrefix("calls=").prefix { $0 != " " }) ?? 0
    }
    return calls
  }
}
