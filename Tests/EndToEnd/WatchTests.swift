import Foundation
import Rig
import Testing
import Waiting

@Suite(.serialized, .waits) struct WatchTests {
  @Test func watchingReloadsOnSaveAndSurvivesAnError() throws {
    let compositor = try ScriptedCompositor()
    let folder = compositor.scratch
    let dragged = "if case .drag(let drag) = event { n = drag.translation.y }"
    try folder.write(pluginSource(handle: dragged, x: "n"), to: "a.swift")
    let client = try compositor.open(["--plugin", "a.swift", "--watch", "--set", "top=40"])
    try folder.write("struct {", to: "a.swift")
    try compositor.wait(for: "the error in the window") { compositor.frame[210, 745] == 0x1F2430 }
    #expect(client.errors.contains("a.swift:1:8: error:"))
    #expect(compositor.frame[5, 45] == 0x112233)

    try folder.write(
      pluginSource(
        color: "0x445566", state: "var m = Motion()",
        handle: dragged + "; if case .drag = event { m = Motion(1); m.ease(to: 0, duration: 1, in: context) }",
        x: "n", listing: "members.add(&m)"), to: "a.swift")
    try compositor.wait(for: "the second version") {
      compositor.frame[415, 745] == 0x445566 && compositor.frame[210, 745] != 0x1F2430
    }
    compositor.move(210, 120)
    compositor.press()
    compositor.move(210, 197)
    compositor.release()
    try compositor.settle()
    try folder.write(folder.read("a.swift").replacing("0x445566", with: "0x778899"), to: ".swap")
    try folder.require(["mv", ".swap", "a.swift"])
    try compositor.wait(for: "the last gesture on the new code") {
      compositor.frame[77, 45] == 0x778899 && compositor.frame[76, 45] == 0xFFFFFF
    }
    #expect(compositor.frame[400, 39] == 0xFFFFFF, "the parameter keeps its value")
  }

  @Test func theWindowSaysThatItIsCompiling() throws {
    let compositor = try ScriptedCompositor()
    let folder = compositor.scratch
    try folder.install(
      script: "#!/bin/sh\nwhile [ -e \(folder["held"]) ]; do sleep 0.01; done\nexec swiftc \"$@\"\n", as: "slow")
    folder.environment["TWANG_SWIFTC"] = folder["slow"]
    try folder.write(pluginSource(), to: "a.swift")
    try compositor.open(["--plugin", "a.swift", "--watch"])
    try folder.write("", to: "held")
    try folder.write(pluginSource(color: "0x445566"), to: "a.swift")
    try compositor.wait(for: "the sign") { compositor.frame[210, 13] == 0x343B4C }
    try folder.require(["rm", "held"])
    try compositor.wait(for: "the new picture without it") { compositor.frame[210, 13] == 0x445566 }
  }

  @Test func theWindowShowsWhatIsOnDiskHoweverItGotThere() throws {
    let compositor = try ScriptedCompositor()
    let folder = compositor.scratch
    let picture = #"canvas.image(Image(file: "art/a.png"), in: Rect(Size(50, 50)))"#
    try folder.write(pluginSource(color: "ink", drawing: picture), to: "work/fx/a.swift")
    try folder.write("let ink: UInt32 = 1", to: "work/fx/ink.swift")
    try compositor.open(["--plugin", "work/fx", "--watch"])
    func expect(after command: String, _ what: String, _ condition: (Frame) -> Bool) throws {
      try folder.require(["sh", "-ec", command, Project.twang])
      try compositor.wait(for: what) { condition(compositor.frame) }
    }
    try expect(after: "mv work/fx/ink.swift .", "an error for the file that moved out") { $0[210, 745] == 0x1F2430 }
    try expect(after: "mkdir -p work/fx/b/c; echo 'let ink: UInt32 = 2' > work/fx/b/c/ink.swift", "a new subfolder") {
      $0[415, 745] == 2 && $0[210, 745] == 2
    }
    for color in [0x445566, 0x778899] {
      let render = #"mkdir -p work/fx/art; "$0" render --at 0 -o work/fx/art/a.png --set color=0x"#
      try expect(after: render + String(color, radix: 16), "the image") { $0[2, 1] == color }
    }
    try expect(after: "mv work old", "an error for the folder that went") { $0[210, 745] == 0x1F2430 }
    try expect(after: "sed -i s/2$/3/ old/fx/b/c/ink.swift; ln -s old work", "a link to the folder") {
      $0[210, 745] == 3
    }
  }

  @Test func theSocketIsReadDuringLongWork() throws {
    let compositor = try ScriptedCompositor()
    let busy = #"if case .tap = event { _ = creat("busy", 0o600); while access("done", F_OK) != 0 { usleep(1000) } }"#
    let source = pluginSource(handle: busy + "; if case .drag(let drag) = event { n = drag.translation.x }", x: "n")
    try compositor.scratch.write("import Glibc\n" + source, to: "a.swift")
    try compositor.open(["--plugin", "a.swift"])
    compositor.click(10, 10)
    try compositor.wait(for: "the work") { compositor.scratch.exists("busy") }
    compositor.press()
    // This is more than a socket holds.
    for step in 0..<20_000 { compositor.move(Double(step % 100), 10) }
    compositor.move(87, 10)
    try compositor.wait(for: "all of it to be read") { compositor.unsentCount == 0 }
    try compositor.scratch.write("", to: "done")
    try compositor.wait(for: "the last move") { compositor.frame.rightEdge(of: 0xFFFFFF, at: 5) == 77 }
  }

  @Test(arguments: [false, true])
  func aCancelledBuildLeavesNothing(isKilled: Bool) throws {
    let compositor = try ScriptedCompositor()
    let folder = compositor.scratch
    // As the real one does, this compiler starts its work in a process group of its own.
    let compiler = #"case "$*" in *slow.swift*) set -m; sleep 1000 & echo $! >pid; wait ;; esac; exec swiftc "$@""#
    try folder.install(script: "#!/bin/bash\n" + compiler, as: "compiler")
    folder.environment["TWANG_SWIFTC"] = folder["compiler"]
    try folder.write(pluginSource(), to: "fx/a.swift")
    let client = try compositor.open(["--plugin", "fx", "--watch"])
    try folder.write("", to: "fx/slow.swift")
    try compositor.wait(for: "the build") { (try? folder.read("pid"))?.hasSuffix("\n") == true }
    let worker = "/proc/\(try folder.read("pid").dropLast())/exe"
    if isKilled { client.send(SIGKILL) }
    try folder.require(["sh", "-c", "rm fx/slow.swift; echo >>fx/a.swift"])
    try waitUntil("the worker's end") { !folder.exists(worker) }
    if isKilled { try folder.require([Project.twang, "list", "--plugin", "fx"]) }
    try waitUntil("a tidy cache") { try !folder.names(in: ".cache/twang").contains { $0.hasPrefix("work-") } }
  }
}
