import Rig
import Testing
import Waiting

@Suite(.waits) struct SeatTests {
  private let recorded: [String] = ["--record", "input.gesture"]

  @Test func seatsAndDevicesComeAndGo() throws {
    try script(without: ["wl_seat"]) { compositor in
      try compositor.open()
      compositor.capabilities = 0
      compositor.offer("wl_seat", version: 7)
      try compositor.sync()
      for unplug in [{ compositor.send("wl_seat.capabilities", 0) }, { compositor.withdraw("wl_seat") }] {
        compositor.send("wl_seat.capabilities", 1)
        try compositor.sync()
        compositor.enter()
        compositor.pull()
        try compositor.waitForHeader(at: 250)
        unplug()
        try compositor.expectRepaint()
        #expect(compositor.ids(of: "wl_pointer") == [])
      }
      compositor.capabilities = 7
      compositor.offer("wl_seat", version: 5)
      try compositor.wait(for: "a pointer") { !compositor.ids(of: "wl_pointer").isEmpty }
      compositor.enter()
      try compositor.expectWorkingDrag()
    }
  }

  @Test func stampsWrapMidDrag() throws {
    try script { compositor in
      let client = try compositor.open(recorded)
      compositor.stamp = (1 << 32) - 50
      compositor.pull()
      compositor.release()
      let times = try compositor.recording(of: client).compactMap { Double($0[0]) }
      #expect(times.count == 12)
      for (earlier, later) in zip(times, times.dropFirst()) { #expect(abs(later - earlier - 0.008) < 1e-5) }
    }
  }

  @Test func aFastMouseGetsOneDrawAFrame() throws {
    try script { compositor in
      try compositor.open()
      compositor.answersFrames = false
      let before = compositor.frameCount
      compositor.press()
      for step in 1...1000 {
        compositor.stamp -= 7
        compositor.move(210, 120 + Double(step) * 0.3)
        if step % 100 == 0 { try compositor.sync() }
      }
      #expect(compositor.frameCount == before + 1)
      compositor.answersFrames = true
      try compositor.settle()
      // The picture may take a few frames to come back from where the hand was expected to go.
      #expect((before + 2...before + 12).contains(compositor.frameCount))
      #expect(compositor.frame.edge(at: 0) == 250)
    }
  }

  @Test func leavingCancelsTheDrag() throws {
    try script { compositor in
      let client = try compositor.open(recorded + ["--effect", "elastic-refresh"])
      compositor.pull()
      compositor.pointer("leave", 1, compositor.window)
      try compositor.expectRepaint(["--effect", "elastic-refresh"])
      #expect(try compositor.recording(of: client).last?[1] == "cancel")
    }
  }

  @Test(arguments: [nil, 1, 2] as [Int?])
  func aScrollThatNeverStopsEndsWhenQuiet(source: Int?) throws {
    try script { compositor in
      let client = try compositor.open(recorded)
      for _ in 0..<10 {
        if let source { compositor.send("wl_pointer.axis_source", .int(source)) }
        compositor.pointer("axis", compositor.nextStamp(), 0, -30.0)
      }
      try compositor.wait(for: "the pull") { compositor.frame.edge(at: 0) > 50 }
      try compositor.expectRepaint()
      #expect(try compositor.recording(of: client).last?[1] == "scroll-end")
    }
  }

  @Test func aHighResolutionWheelScrollsByFractions() throws {
    try script(adding: ["wl_seat": 8]) { compositor in
      try compositor.open(["--effect", "ball-ring"])
      for _ in 0..<3 {
        compositor.send("wl_pointer.axis_source", 0)
        compositor.send("wl_pointer.axis_value120", 0, 30)
        compositor.pointer("axis", compositor.nextStamp(), 0, 3.75)
      }
      try compositor.expectRepaint(["--effect", "ball-ring"], steps: "0 wheel 0 48")
    }
  }

  @Test func theFirstFingerOwnsTheGesture() throws {
    try script { compositor in
      let client = try compositor.open(recorded)
      compositor.touchDown(0, 210, 120)
      compositor.touchDown(1, 50, 50)
      compositor.touchMove(1, 50, 700)
      compositor.touchMove(0, 210, 420)
      compositor.click(10, 10)
      compositor.touchUp(1)
      try compositor.waitForHeader(at: 250)
      compositor.touchUp(0)
      try compositor.expectRepaint()
      for id in 0..<3 { compositor.touchDown(id, 100, 100) }
      compositor.send("wl_touch.cancel")
      compositor.touchMove(1, 100, 500)
      compositor.touchDown(1, 30, 30)
      compositor.touchUp(1)
      #expect(
        try compositor.recording(of: client).map { $0.dropFirst().joined(separator: " ") }
          == ["down 210 120", "move 210 420", "up", "down 100 100", "cancel", "down 30 30", "up"])
    }
  }

  @Test(arguments: [
    ("pc+us+ru:2", 1), ("pc+ru", 0), ("pc+us+il:2", 1), ("pc+gr+us:2", 0), ("pc+us+ara:2", 1), ("pc+th+us:2", 0),
    ("pc+il", 0),
  ])
  func shortcutsWorkInOtherScripts(symbols: String, group: Int) throws {
    try script { compositor in
      let client = try compositor.open(recorded)
      try compositor.setKeymap(symbols: symbols)
      compositor.send("wl_keyboard.repeat_info", 0, 0)
      compositor.key(.r, group: group)
      compositor.key(.down, states: [1], group: group)
      compositor.key(.slash, shift: true, group: group)
      try compositor.wait(for: "the keys' overlay") { compositor.frame[100, 380] == 0x1F2430 }
      compositor.key(.q, control: true, group: group)
      try compositor.wait(for: "the exit") { client.status == 0 }
      let keys = try compositor.scratch.read("input.gesture").split(separator: "\n").filter { $0.contains(" key ") }
      #expect(keys.compactMap { $0.split(separator: " ").last } == ["r", "Down"])
    }
  }

  @Test func heldArrowsRepeatUntilTheFocusLeaves() throws {
    try script { compositor in
      try compositor.open(["--effect", "ball-ring"])
      compositor.send("wl_keyboard.repeat_info", 100, 10)
      compositor.key(.down, states: [1])
      try compositor.expectRepaint(["--effect", "ball-ring"], steps: "0 key End")
      compositor.send("wl_keyboard.leave", 1, compositor.window)
      compositor.send("wl_pointer.axis_discrete", 0, -100)
      compositor.pointer("axis", compositor.nextStamp(), 0, -1500.0)
      try compositor.expectRepaint(["--effect", "ball-ring"])
    }
  }

  @Test func aLatinLayoutKeepsItsOwnLetters() throws {
    try script { compositor in
      let client = try compositor.open(recorded)
      try compositor.setKeymap(symbols: "pc+us+fr:2+il:3")
      compositor.key(.q, group: 1)
      #expect(try compositor.recording(of: client).last?.last == "a")
    }
  }

  /// As weston's RDP back end sends it: no source, and no whole click in most frames.
  @Test func aFineWheelWithoutWholeClicksIsAWheel() throws {
    try script { compositor in
      let client = try compositor.open(recorded + ["--effect", "ball-ring"])
      for step in 1...8 {
        compositor.send("wl_pointer.axis_discrete", 0, step % 4 == 0 ? 1 : 0)
        compositor.pointer("axis", compositor.nextStamp(), 0, 2.5)
      }
      try compositor.expectRepaint(["--effect", "ball-ring"], steps: "0 wheel 0 128")
      #expect(try Set(compositor.recording(of: client).map { $0[1] }) == ["move", "wheel"])
    }
  }

  @Test func fingersLaidOnTheTouchpadStopAFlingAndNothingElse() throws {
    try script(adding: ["zwp_pointer_gestures_v1": 3]) { compositor in
      let client = try compositor.open(recorded + ["--effect", "ball-ring", "--rows-from", "seq 9999", "--slow", "64"])
      try compositor.wait(for: "the rows") { compositor.frame[36, 64] != 0xFAFAFB }
      func hold() {
        compositor.send(
          "zwp_pointer_gesture_hold_v1.begin", compositor.nextSerial(), compositor.nextStamp(), compositor.window, 2)
        compositor.stamp += 3000
        compositor.send("zwp_pointer_gesture_hold_v1.end", compositor.nextSerial(), compositor.nextStamp(), 0)
      }
      hold()
      for _ in 0..<10 {
        compositor.send("wl_pointer.axis_source", 1)
        compositor.pointer("axis", compositor.nextStamp(), 0, 30.0)
      }
      compositor.pointer("axis_stop", compositor.nextStamp(), 0)
      hold()
      let steps = try compositor.recording(of: client)
      #expect(steps.map { $0[1] }.filter { $0.hasPrefix("scroll") }.count == 13)
      #expect(steps.last?[1] == "scroll-end")
      // Left alone, it would coast for thousands of pixels.
      let end = try compositor.scratch.render(["--gesture", "input.gesture", "--at", "100"])
      let soon = try compositor.scratch.render([
        "--gesture", "input.gesture", "--at", "\((Double(steps.last?[0] ?? "") ?? 0) + 0.6)",
      ])
      #expect(end.difference(from: soon) == 0)
    }
  }
}
