import Foundation
import Rig
import Testing
import Waiting

@Suite(.waits) struct ConnectionTests {
  @Test func runsOnTheOldestGlobals() throws {
    let oldest = ["wl_compositor": 1, "wl_shm": 1, "xdg_wm_base": 1, "wl_seat": 1, "wl_output": 1]
    try script(adding: oldest) { compositor in
      try compositor.open()
      try compositor.expectWorkingDrag()
      try compositor.expectRepaint()
    }
  }

  @Test func runsOnTheNewestGlobalsSendingEveryEvent() throws {
    let names =
      Array(ScriptedCompositor.usualGlobals.keys)
      + [
        "wp_viewporter", "wp_fractional_scale_manager_v1", "wp_presentation", "wp_cursor_shape_manager_v1", "wl_fixes",
      ]
    try script(adding: Dictionary(uniqueKeysWithValues: names.map { ($0, 0) })) { c in
      try c.open()
      let output = Value.int(try #require(c.ids(of: "wl_output").first))
      c.send("wl_shm.format", 0x3432_4258)
      c.send("wl_seat.name", "seat0")
      c.send("wl_output.geometry", 0, 0, 300, 200, 0, "Sample", "Sample", 0)
      c.send("wl_output.mode", 3, 1920, 1080, 60000)
      c.send("wl_output.name", "S-1")
      c.send("wl_output.description", "Sample")
      c.send("wl_output.scale", 1)
      c.send("wl_output.done")
      for event in ["enter", "leave"] { c.send("wl_surface.\(event)", output) }
      c.send("wl_surface.preferred_buffer_scale", 1)
      c.send("wl_surface.preferred_buffer_transform", 1)
      c.send("wp_fractional_scale_v1.preferred_scale", 120)
      c.send("xdg_toplevel.configure_bounds", 1920, 1080)
      c.send("xdg_toplevel.wm_capabilities", .array([1, 2, 3, 4, 99]))
      c.send("wl_pointer.axis_source", 3)
      c.send("wl_pointer.axis_relative_direction", 1, 1)
      c.send("wl_pointer.axis_value120", 1, 30)
      c.send("wl_pointer.axis", 5, 1, 4.0)
      c.pointer("axis_stop", 5, 1)
      c.send("wl_keyboard.repeat_info", 30, 400)
      c.send("wl_keyboard.leave", 1, c.window)
      c.send("wl_touch.shape", 0, 1.0, 1.0)
      c.send("wl_touch.orientation", 0, 1.0)
      c.send("wl_touch.cancel")
      try c.configure(420, 760, [.activated, .resizing])
      try c.expectWorkingDrag()
      #expect(c.count(of: "wp_presentation.feedback") > 0)
      #expect(
        c.requests.filter { $0.name == "wp_cursor_shape_device_v1.set_shape" }.map { $0.values[1] } == [16, 17, 16])
    }
  }

  @Test(arguments: ["wl_compositor", "wl_shm", "xdg_wm_base"])
  func aMissingGlobalIsNamed(name: String) throws {
    try script(without: [name]) { compositor in
      let client = try compositor.launch()
      try compositor.wait(for: "the exit") { client.status != nil }
      #expect(client.status == 1)
      #expect(client.errorLines == ["twang: the compositor does not offer \(name), which twang needs"])
    }
  }

  @Test(arguments: [false, true])
  func theCompositorsEndIsOneLine(sendsError: Bool) throws {
    try script { compositor in
      let client = try compositor.open(["--record", "input.gesture"])
      compositor.pull()
      try compositor.waitForHeader(at: 250)
      if sendsError { compositor.send("wl_display.error", compositor.window, 2, "sample complaint") }
      compositor.hangUp()
      #expect(try client.wait() == 1)
      #expect(client.errorLines.count == 1)
      #expect(client.errors.contains(sendsError ? "sample complaint" : "connection to the compositor was lost"))
      #expect(try compositor.scratch.read("input.gesture").contains("move 210 420"))
    }
  }

  @Test func aCompositorThatStopsReadingIsWaitedFor() throws {
    try script { compositor in
      let client = try compositor.open()
      compositor.isReading = false
      // The pongs are more than the socket holds, so the client must wait with the rest, and without spinning.
      for _ in 0..<100_000 { compositor.send("xdg_wm_base.ping", 0) }
      var unsent = 0
      try compositor.wait(for: "the client to take no more") {
        try client.waitUntilAsleep()
        defer { unsent = compositor.unsentCount }
        return unsent == compositor.unsentCount
      }
      #expect(client.status == nil)
      compositor.isReading = true
      try compositor.sync()
      #expect(compositor.count(of: "xdg_wm_base.pong") > 100_000)
      compositor.send("xdg_toplevel.close")
      try compositor.wait(for: "the exit") { client.status == 0 }
    }
  }

  @Test func aShortageOfSharedMemoryIsAnError() throws {
    try script { compositor in
      let client = try compositor.launch(program: ["prlimit", "--fsize=100000", Project.twang])
      try compositor.wait(for: "the first commit") { compositor.count(of: "wl_surface.commit") > 0 }
      #expect(throws: RigError.self) { try compositor.configure(420, 760) }
      #expect(client.status == 1)
      #expect(client.errorLines.map { $0.hasPrefix("twang: cannot get shared memory for 420x760 pixels") } == [true])
    }
  }

  @Test(arguments: [SIGINT, SIGTERM])
  func aSignalEndsItCleanlyMidAnimation(signal: Int32) throws {
    try script { compositor in
      let client = try compositor.open(["--effect", "ball-ring", "--record", "input.gesture"])
      compositor.key(.r)
      try compositor.sync()
      client.send(signal)
      #expect(try client.wait() == 0)
      #expect(client.errorLines == [])
      #expect(try compositor.scratch.read("input.gesture").hasSuffix("key r\n"))
    }
  }
}
