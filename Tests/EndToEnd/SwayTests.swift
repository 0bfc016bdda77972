import Foundation
import Rig
import Testing
import Waiting

@Suite(.serialized, .waits) struct SwayTests {
  /// The wave's edge, worked out here from the design's table and not by the kit.
  private func waveEdge(base b: Double, height h: Double, apex x: Double) -> [(x: Double, y: Double)] {
    let l = min(0.28 * (x - 210), 0)
    let r = max(420 + 0.28 * (x - 210), 420)
    let l1 = [l + 0.71 * (x - l), b + 0.64 * h]
    let r1 = [r - 0.71 * (r - x), b + 0.64 * h]
    let cubics = [
      [[0, b], [l, b], [l + 0.44 * (x - l), b], l1], [l1, [x, b + 1.36 * h], r1, r1],
      [r1, r1, [r - 0.44 * (r - x), b], [r, b]],
    ]
    return cubics.flatMap { points in
      stride(from: 0.0, through: 1, by: 0.0005).map { t in
        let weights = [pow(1 - t, 3), 3 * t * pow(1 - t, 2), 3 * t * t * (1 - t), pow(t, 3)]
        let sum = { (axis: Int) in zip(weights, points).reduce(0) { $0 + $1.0 * $1.1[axis] } }
        return (sum(0), sum(1))
      }
    }
  }

  @Test(arguments: [210.0, 90])
  func theWaveFollowsThePointerAndSpringsBack(apex: Double) throws {
    let sway = try Sway()
    let client = try sway.open()
    try sway.hand.drag(from: (210, 120), to: (apex, 420))
    // Until the picture rests, it may show the hand where it was predicted to be.
    try client.waitUntilAsleep()
    let frame = try sway.wait(for: "the pull") { $0.edge(at: 419) == 250 && $0.edge(at: Int(apex)) > 335 }
    let edge = waveEdge(base: 250, height: 100, apex: apex)
    for x in stride(from: 2, to: 420, by: 13) {
      let expected = try #require(edge.min { abs($0.x - Double(x) - 0.5) < abs($1.x - Double(x) - 0.5) }).y
      // The pixels that the edge crosses are partly covered; their shares add up to its exact place.
      let solid = frame.edge(at: x)
      let partial = (solid..<solid + 3).reduce(0.0) { $0 + Double(0xFA - frame[x, $1] >> 16) / Double(0xFA - 0x39) }
      #expect(abs(Double(solid) + partial - expected) <= 1, "at x = \(x)")
    }
    try sway.hand.release()
    try client.waitUntilAsleep()
    try sway.wait(toShow: sway.scratch.render(["--at", "0"]), "the rest position")
    #expect(try sway.screenshot().edge(at: Int(apex)) == 50)
    try sway.hand.tap(.q, control: true)
    #expect(try client.wait() == 0)
  }

  @Test(arguments: [("elastic-refresh", 0x394359, 100), ("ball-ring", 0x8C8DB2, 140)])
  func aRefreshGoesThroughItsWholeCycle(effect: String, color: Int, hold: Int) throws {
    let sway = try Sway()
    try sway.scratch.write("Old\tfirst", to: "rows")
    let command = "until [ -e rows ]; do sleep 0.05; done; cat rows; rm rows"
    let client = try sway.open(["--effect", effect, "--rows-from", command])
    func expected(_ step: String) throws -> Frame {
      try sway.scratch.write("twang-gesture 1\nrecorded-rows\n0 row \(step)\n0 rows", to: "g")
      return try sway.scratch.render(["--effect", effect, "--gesture", "g", "--at", "0"])
    }
    try sway.wait(toShow: expected(#""Old" "first""#), "the first rows")
    try sway.hand.drag(from: (210, 120), to: (180, 560), releasing: true)
    let loading = try sway.wait(for: "loading") {
      $0.edge(of: color, at: 0) == hold && $0.edge(of: color, at: 150) == hold
    }
    try sway.wait(for: "the ring to turn") { $0.edge(of: color, at: 0) == hold && $0.difference(from: loading) > 0 }
    try sway.scratch.write("$(New) <b>\tsecond", to: "new")
    try sway.scratch.require(["mv", "new", "rows"])
    try sway.wait(toShow: expected(#""$(New) <b>" "second""#), "the new rows")
    try sway.command("kill")
    #expect(try client.wait() == 0)
  }

  @Test func theMenuOpensAndClosesEveryWay() throws {
    let sway = try Sway()
    let client = try sway.open(["--effect", "flowing-menu"])
    let closed = try sway.screenshot()
    try sway.hand.drag(from: (100, 380), to: (300, 380))
    try sway.wait(for: "the elastic edge") {
      abs($0.rightEdge(of: 0x804C5F, at: 380) - 190) < 8 && $0[415, 380] == 0xAFAFAF
    }
    try sway.hand.release()
    try sway.wait(for: "the open menu") {
      $0.rightEdge(of: 0xC4ABAA, at: 5) == 280 && $0.rightEdge(of: 0xC4ABAA, at: 380) == 280
    }
    try sway.hand.click(400, 400)
    try sway.wait(toShow: closed, "the page")
    try sway.hand.scroll(-200, horizontally: true)
    try sway.hand.liftFingers(horizontally: true)
    try sway.wait(for: "the menu by touchpad") { $0.rightEdge(of: 0xC4ABAA, at: 5) == 280 }
    try sway.hand.drag(from: (250, 400), to: (100, 400), releasing: true)
    try sway.wait(toShow: closed, "the page again")
    #expect(client.errorLines == [])
  }

  @Test func touchpadWheelAndKeys() throws {
    let sway = try Sway()
    let client = try sway.open()
    try sway.hand.move(210, 300)
    try sway.hand.scroll(-1)
    try sway.hand.liftFingers()
    try sway.hand.scroll(-300)
    try sway.wait(for: "the pull") { $0.edge(at: 0) == 250 }
    try sway.hand.liftFingers()
    try sway.hand.tap(.tab, shift: true)
    try sway.hand.tap(.tab)
    try sway.hand.tap(.tab)
    try sway.hand.wheel(2)
    try sway.hand.tap(.down)
    try sway.scratch.write("twang-gesture 1\n0 wheel 0 192", to: "g")
    try sway.wait(
      toShow: sway.scratch.render(["--effect", "elastic-refresh", "--gesture", "g", "--at", "9"]), "three rows down")
    #expect(try sway.tree().contains("Twang: elastic-refresh"))
    #expect(client.status == nil)
  }

  @Test func scaleResizeHidingAndTheCompositorsDeath() throws {
    let sway = try Sway(width: 840, height: 1000, scale: 2)
    let client = try sway.open()
    try sway.wait(toShow: sway.scratch.render(["--at", "0", "--size", "420x500", "--scale", "2"]), "scale 2")
    try sway.hand.drag(from: (210, 120), to: (210, 400), releasing: true)
    try sway.setOutput(width: 600, height: 450)
    let resting = try sway.scratch.render(["--at", "0", "--size", "600x450"])
    try sway.wait(toShow: resting, "the new size")
    try sway.hand.drag(from: (210, 120), to: (210, 400), releasing: true)
    try sway.command("workspace 2")
    try client.waitUntilAsleep()
    try sway.command("workspace 1")
    try sway.wait(toShow: resting, "the window again")
    sway.process.send(SIGKILL)
    #expect(try client.wait() == 1)
    #expect(client.errorLines == ["twang: the connection to the compositor was lost"])
  }

  @Test func aRecordedDragRendersAndReplaysToTheSamePixels() throws {
    let sway = try Sway()
    let client = try sway.open([
      "--effect", "ball-ring", "--set", "color=#357", "--rows-from", "seq 200", "--record", "g",
    ])
    let start = try sway.wait(for: "the rows") { $0[36, 64] != 0xFAFAFB }
    // Where a fling ends depends on every sample's time and place.
    try sway.hand.drag(from: (210, 600), to: (190, 333), seconds: 0.12, releasing: true)
    try client.waitUntilAsleep()
    let end = try sway.screenshot()
    client.send(SIGINT)
    #expect(try client.wait() == 0)
    #expect(end.difference(from: start) > 0)
    #expect(try sway.scratch.render(["--gesture", "g", "--at", "1000"]).difference(from: end) == 0)
    let replay = try sway.open(["--replay", "g"])
    try sway.wait(toShow: end, "the replay's last frame")
    #expect(replay.errorLines == [])
  }

  @Test func theInspectorsColourPickerChangesTheEffectAndThePreset() throws {
    let sway = try Sway(width: 700, height: 1000)
    try sway.scratch.write("# Mine\n", to: "elastic-wave.preset")
    let client = try sway.open(["--inspect"])
    // The bar of the header's colour opens the picker. The top left corner of its pad is white.
    let bar = Double(try sway.screenshot().edge(at: 600))
    try sway.hand.click(600, bar - 9)
    try sway.hand.drag(from: (560, bar + 70), to: (425, bar - 40), releasing: true)
    try sway.wait(for: "a white header") { $0[2, 2] == 0xFFFFFF }
    try sway.wait(for: "the gesture to replay") { $0[0, 100] == 0xFFFFFF }
    try sway.hand.tap(.s, control: true)
    try waitUntil("the preset") { client.errors.contains("Saved \(sway.scratch["elastic-wave-2.preset"])") }
    #expect(try sway.scratch.read("elastic-wave-2.preset").hasSuffix("\ncolor = #ffffff\n"))
    #expect(try sway.scratch.read("elastic-wave.preset") == "# Mine\n")
    #expect(try sway.scratch.render(["--at", "0", "--preset", "elastic-wave-2.preset"])[2, 2] == 0xFFFFFF)
    #expect(
      try sway.scratch.render(["--at", "0", "--set", "color=#00f", "--preset", "elastic-wave-2.preset"])[2, 2] == 0xFF)
  }

  @Test func headlessWestonShowsTheDemo() throws {
    let scratch = try Scratch()
    let weston = try scratch.start(["weston", "--backend=headless-backend.so", "--socket=wayland-0", "--no-config"])
    try waitUntil("weston") { scratch.exists("wayland-0") }
    let client = try scratch.start([Project.twang, "--demo"], with: ["WAYLAND_DEBUG": "client"])
    try waitUntil("sixty frames") { client.errorLines.count { $0.contains(".attach(wl_buffer") } > 60 }
    #expect(client.errors.contains("set_window_geometry(0, 0, 420, 794)"))
    #expect(client.errors.contains(".presented("))
    client.send(SIGTERM)
    #expect(try client.wait() == 0)
    #expect(weston.status == nil)
  }

  @Test func anApplicationGetsItsKeysAndItsTimerEvenWhileHidden() throws {
    let sway = try Sway()
    let client = try sway.open(program: Project.products + "/key-application")
    for key in [.tab, .i, .space, .f11] as [VirtualHand.Key] { try sway.hand.tap(key) }
    try sway.hand.tap(.slash, shift: true)
    try sway.hand.tap(.s, control: true)
    try sway.hand.tap(.enter)
    try sway.command("workspace 2")
    #expect(try client.wait() == 0)
    #expect(client.output == "Tab\ni\nspace\nquestion\n1+s\nReturn\nalarm\nas found\n")
  }
}
