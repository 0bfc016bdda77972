import Foundation
import Rig
import Testing
import Waiting

@Suite(.waits) struct ContactSheetTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
  }

  /// The middle of the first 32 cells, at half size.
  private func cells(of frame: Frame, x: Int, y: Int) -> [Int] {
    (0..<32).map { frame[12 + 222 * ($0 % 8) + x / 2, 12 + 408 * ($0 / 8) + y / 2] }
  }

  @Test func framesGoWhereThePictureChanges() throws {
    // The bar's length tells the time: it stands for ten seconds, and then grows in one.
    let handle = "if case .key = event { m.ease(to: 400, duration: 1, curve: .linear, in: context) }"
    let drawing = "canvas.fill(Rect(Size(m.value, 40)), .black)"
    try scratch.write(
      pluginSource(
        state: "var m = Motion()", handle: handle, drawing: drawing, listing: "members.add(&m)"), to: "a.swift")
    try scratch.write("twang-gesture 1\n10 key a\n", to: "g")
    let flags = ["--plugin", "a.swift", "--gesture", "g"]
    #expect((14...18).contains(cells(of: try scratch.render(flags), x: 200, y: 20).count { $0 == 0 }))
    #expect(cells(of: try scratch.render(flags + ["--from", "10.6"]), x: 200, y: 20).allSatisfy { $0 == 0 })
    #expect(
      cells(of: try scratch.render(flags + ["--from", "1", "--to", "2"]), x: 4, y: 20).allSatisfy { $0 == 0x112233 })
  }

  @Test func aSpringsTailGetsFewFrames() throws {
    let handle = "if case .key = event { m.spring(to: 200, by: Spring(duration: 4, bounce: -0.6), in: context) }"
    let source = pluginSource(
      state: "var m = Motion()", handle: handle, drawing: "canvas.fill(Rect(Size(m.value, 40)), .black)",
      listing: "members.add(&m)")
    try scratch.write(source, to: "a.swift")
    try scratch.write("twang-gesture 1\n0 key a\n", to: "g")
    let sheet = try scratch.render(["--plugin", "a.swift", "--gesture", "g"])
    // A twenty-fifth of the way is left, and more than half of the time.
    #expect(cells(of: sheet, x: 192, y: 20).count { $0 == 0 } <= 2)
  }

  @Test func theBallsNeckGetsMoreFramesThanItsSpinner() throws {
    let frame = try scratch.render(["--effect", "ball-ring", "--set", "fade=1", "--no-finger"])
    let rows = [95, 132].map { cells(of: frame, x: 210, y: $0) }
    let sides = cells(of: frame, x: 150, y: 112)
    let states = (0..<32).map {
      (hasBall: rows[0][$0] == 0xFFFFFF, hasNeck: rows[1][$0] == 0xFFFFFF && sides[$0] == 0x8C8DB2)
    }
    #expect(states.count { $0.hasNeck } >= 6, "\(states)")
    #expect(states.count { $0.hasBall && !$0.hasNeck } <= 8, "\(states)")
  }

  @Test func aVideoHasItsSpanAndNoFingerIfAsked() throws {
    let span = ["--from", "0.5", "--to", "1", "--fps", "10"]
    #expect(
      try scratch.render(["--from", "0.5", "--to", "1"])
        != scratch.render(["--from", "0.5", "--to", "1", "--no-finger"]))
    try scratch.require([Project.twang, "render", "-o", "a.gif", "--no-finger"] + span)
    try scratch.require(["ffmpeg", "-v", "error", "-i", "a.gif", "-fps_mode", "passthrough", "f%d.png"])
    #expect(try scratch.names().count { $0.hasSuffix(".png") } == 6)
    #expect(
      try Frame(png: scratch["f1.png"]).difference(from: scratch.render(["--at", "0.5"]), tolerance: 60) < 0.0005)
  }

  @Test func aSuddenChangeDoesNotTakeTheFramesOfAMovement() throws {
    // The bar grows steadily for two seconds. Half-way, hundreds of shapes appear at once.
    let handle = "if case .key = event { m.ease(to: 400, duration: 2, curve: .linear, in: context) }"
    let drawing = """
      canvas.fill(Rect(Size(m.value, 40)), .black)
      for y in 0..<(m.value > 200 ? 600 : 0) { canvas.fill(Rect(x: 0, y: Double(99 + y), width: 400, height: 1), .white) }
      """
    try scratch.write(
      pluginSource(state: "var m = Motion()", handle: handle, drawing: drawing, listing: "members.add(&m)"),
      to: "a.swift")
    try scratch.write("twang-gesture 1\n0 key a\n", to: "g")
    let sheet = try scratch.render(["--plugin", "a.swift", "--gesture", "g"])
    let reached = [50, 150, 250, 350].map { x in cells(of: sheet, x: x, y: 20).count { $0 == 0 } }
    #expect(zip(reached, reached.dropFirst()).allSatisfy { (7...9).contains($0 - $1) }, "\(reached)")
  }
}
