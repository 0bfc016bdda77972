import Rig
import Testing
import Waiting

@Suite(.waits) struct HoverAndPinchTests {
  private static let pinch: String = "zwp_pointer_gesture_pinch_v1"

  private func open(_ effect: String, on compositor: ScriptedCompositor) throws -> Program {
    try compositor.open(["--effect", effect, "--record", "input.gesture"])
  }

  private func spreadOnTouchpad(_ compositor: ScriptedCompositor, cancelled: Int = 0) {
    compositor.send("\(Self.pinch).begin", compositor.nextSerial(), compositor.nextStamp(), compositor.window, 2)
    compositor.send("\(Self.pinch).update", compositor.nextStamp(), .fixed(-4), .fixed(0), .fixed(1.5), .fixed(0))
    compositor.send("\(Self.pinch).update", compositor.nextStamp(), .fixed(-4), .fixed(2), .fixed(2), .fixed(0))
    compositor.stamp += 100
    compositor.send("\(Self.pinch).end", compositor.nextSerial(), compositor.nextStamp(), .int(cancelled))
  }

  private func steps(of client: Program, on compositor: ScriptedCompositor) throws -> [String] {
    try compositor.recording(of: client).map { $0.dropFirst().joined(separator: " ") }
  }

  @Test(arguments: [1, 3])
  func aTouchpadPinches(version: Int) throws {
    try script(adding: ["zwp_pointer_gestures_v1": version]) { compositor in
      let client = try open("corner-throw", on: compositor)
      compositor.move(354, 670)
      spreadOnTouchpad(compositor)
      spreadOnTouchpad(compositor, cancelled: 1)
      try compositor.expectRepaint(["--effect", "corner-throw"], steps: "0 pinch 354 670 2\n1 pinch-end")
      let spread = ["pinch 354 670 1", "pinch 350 670 1.5", "pinch 346 672 2"]
      #expect(try steps(of: client, on: compositor) == spread + ["pinch-end"] + spread + ["cancel"])
    }
  }

  @Test func twoFingersPinchAndAThirdIsIgnored() throws {
    try script { compositor in
      let client = try open("corner-throw", on: compositor)
      compositor.touchDown(4, 340, 670)
      compositor.touchDown(7, 380, 670)
      compositor.touchDown(8, 10, 10)
      compositor.touchMove(7, 400, 670)
      compositor.touchMove(8, 20, 20)
      compositor.touchMove(4, 320, 670)
      compositor.stamp += 100
      for finger in [4, 8, 7] { compositor.touchUp(finger) }
      try compositor.expectRepaint(["--effect", "corner-throw"], steps: "0 pinch 354 670 2\n1 pinch-end")
      let expected = [
        "down 340 670", "pinch 360 670 1", "pinch 370 670 1.5", "pinch 360 670 2", "move 320 670", "pinch-end", "up",
      ]
      #expect(try steps(of: client, on: compositor) == expected)
    }
  }

  @Test func anEffectThatAsksForNeitherDrawsAndRecordsNothing() throws {
    try script(adding: ["zwp_pointer_gestures_v1": 3]) { compositor in
      let client = try open("sheet", on: compositor)
      try compositor.sync()
      let commits = compositor.count(of: "wl_surface.commit")
      for x in 0..<20 { compositor.move(Double(x * 20), 700) }
      spreadOnTouchpad(compositor)
      try compositor.sync()
      #expect(compositor.count(of: "wl_surface.commit") == commits)
      compositor.key(.down)
      #expect(try steps(of: client, on: compositor) == ["key Down"])
    }
  }

  @Test func hoverIsRecordedAndTheEffectChoosesTheCursor() throws {
    try script(adding: ["wp_cursor_shape_manager_v1": 1]) { compositor in
      let client = try open("gooey-button", on: compositor)
      // In the protocol, 16 is the open hand and 4 the pointing one.
      func waitForCursor(_ shape: Int) throws {
        try compositor.wait(for: "cursor \(shape)") {
          compositor.requests.last { $0.name == "wp_cursor_shape_device_v1.set_shape" }?.values[1] == .int(shape)
        }
      }
      compositor.move(376, 716)
      try waitForCursor(4)
      compositor.move(376, 567)
      try waitForCursor(16)
      // The item comes to the pointer.
      compositor.key(.enter)
      try waitForCursor(4)
      compositor.pointer("leave", compositor.nextSerial(), compositor.window)
      let expected = ["hover 210 120", "hover 376 716", "hover 376 567", "key Return", "leave"]
      #expect(try steps(of: client, on: compositor) == expected)
    }
  }
}
