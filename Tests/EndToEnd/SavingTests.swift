import Foundation
import Rig
import Testing
import Waiting

/// What the window writes: recordings and presets.
@Suite(.waits) struct SavingTests {
  @Test(arguments: [
    ("import TwangKit\n", false), ("# Only notes\n", false), ("\u{0}\u{1}", false), ("", true), (" \n", true),
    ("\u{FEFF}# Mine\r\nTwang-Gesture 1\r\n0 up", true),
  ])
  func aRecordingReplacesOnlyAGestureFile(old: String, isReplaced: Bool) throws {
    let scratch = try Scratch()
    try scratch.write(old, to: "a")
    let run = try scratch.run([Project.twang, "--record", "a"])
    #expect(run.errors.contains(isReplaced ? "no Wayland compositor" : "a is not a gesture file"))
    #expect(run.status == 1)
    #expect(FileManager.default.contents(atPath: scratch["a"]) == Data(old.utf8))
  }

  @Test(arguments: [[SIGKILL], [SIGILL], Array(repeating: SIGHUP, count: 30), [SIGTERM, SIGTERM]])
  func noEndLosesAnyInput(signals: [Int32]) throws {
    let compositor = try ScriptedCompositor()
    compositor.scratch.environment["SWIFT_BACKTRACE"] = "enable=no"
    let client = try compositor.open(["--record", "g", "--effect", "ball-ring", "--rows-from", "seq 60000"])
    try compositor.wait(for: "the rows") { compositor.frame[36, 64] != 0xFAFAFB }
    compositor.send("wl_pointer.axis_source", 1)
    compositor.pointer("axis", compositor.nextStamp(), 0, 30.0)
    compositor.pointer("axis_stop", compositor.nextStamp(), 0)
    compositor.key(.down)
    try compositor.sync()
    for signal in signals {
      client.send(signal)
      pause(0.001)
    }
    _ = try client.wait()
    #expect(client.wasKilled == (signals.count == 1))
    let verbs = try compositor.scratch.read("g").suffix(200).split(separator: "\n").suffix(3).map {
      $0.drop { $0 != " " }
    }
    #expect(verbs == [" scroll 0 30", " scroll-end", " key Down"])
    #expect(try compositor.scratch.names() == ["g", "wayland-0"])
  }

  @Test func aValueForAllMembersIsSavedAsOneLine() throws {
    let compositor = try ScriptedCompositor()
    let dots = #"struct Dot { @Parameter(1...60, help: "") var size = 5.0 }; var dots = [Dot(), Dot()]"#
    try compositor.scratch.write(pluginSource(state: dots), to: "a.swift")
    try compositor.scratch.write("dots.1.size = 9\n", to: "p")
    let client = try compositor.open(["--plugin", "a.swift", "--preset", "p", "--inspect"], width: 700)
    for key in [VirtualHand.Key.down, .down, .down, .right] { compositor.key(key) }
    compositor.key(.s, control: true)
    try compositor.wait(for: "the save") { client.errors.contains("Saved") }
    #expect(try compositor.scratch.read("p") == "dots.1.size = 6\ndots.*.size = 6\n")
  }

  @Test func aSavedPresetKeepsWhatWasEditedMeanwhile() throws {
    let compositor = try ScriptedCompositor()
    try compositor.scratch.write("wave-height = 80 px # tall\nduration = 500ms\ndamping = 0.3\n", to: "p")
    let client = try compositor.open(["--preset", "p", "--inspect"], width: 700)
    try compositor.scratch.write("# New\nwave-height = 80 px # tall\nduration = 700ms\n", to: "p")
    for key in [VirtualHand.Key.down, .right] { compositor.key(key) }
    compositor.key(.s, control: true)
    try compositor.wait(for: "the save") { client.errors.contains("Saved") }
    #expect(try compositor.scratch.read("p") == "# New\nwave-height = 81 # tall\nduration = 700ms\n")
  }

  @Test(arguments: [
    ("damping = 0.3\n", ["damping=0.9"], "damping = 0.3\nwave-height = 101\n"),
    ("damping = 0.3\n", ["stretch=0.2", "damping=0.57"], "damping = 0.3\nwave-height = 101\n"),
    ("wave-height = 80\n", ["wave-height=50"], "wave-height = 51\n"),
  ])
  func savingWritesOnlyWhatWasChangedInTheWindow(old: String, sets: [String], new: String) throws {
    let compositor = try ScriptedCompositor()
    try compositor.scratch.write(old, to: "p")
    let client = try compositor.open(["--preset", "p", "--inspect"] + sets.flatMap { ["--set", $0] }, width: 700)
    for key in [VirtualHand.Key.down, .right] { compositor.key(key) }
    compositor.key(.s, control: true)
    try compositor.wait(for: "the save") { client.errors.contains("Saved") }
    #expect(try compositor.scratch.read("p") == new)
  }

  @Test(arguments: [false, true])
  func anEarlierRecordingStaysUntilTheFirstInput(presses: Bool) throws {
    let compositor = try ScriptedCompositor()
    let old = "twang-gesture 1\n0 key p\n"
    try compositor.scratch.write(old, to: "g")
    let client = try compositor.open(["--record", "g", "--effect", "tasks"])
    compositor.move(395, 25)
    compositor.key(.i)
    try compositor.sync()
    #expect(try compositor.scratch.read("g") == old)
    if presses { compositor.click(100, 100) }
    compositor.key(.q, control: true)
    try compositor.wait(for: "the exit") { client.status != nil }
    #expect(try (compositor.scratch.read("g") == old) == !presses)
    #expect(client.errorLines == (presses ? [] : ["twang: nothing was pressed or typed, so g is left as it was"]))
  }
}
