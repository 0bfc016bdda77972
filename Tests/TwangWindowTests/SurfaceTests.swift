import Rig
import Testing
import Waiting

@Suite(.waits) struct SurfaceTests {
  @Test func aLateConfigureFindsNoBuffer() throws {
    try script { compositor in
      try compositor.launch()
      try compositor.wait(for: "the first commit") { compositor.count(of: "wl_surface.commit") > 0 }
      compositor.enter()
      compositor.pull()
      try compositor.sync()
      #expect(compositor.frameCount == 0)
      try compositor.configure(0, 0)
      try compositor.expectRepaint()
      #expect(compositor.last("xdg_toplevel.set_title") == ["Twang: elastic-wave"])
      #expect(compositor.last("xdg_toplevel.set_app_id") == ["twang"])
      #expect(compositor.last("xdg_toplevel.set_min_size") == [240, 320])
      #expect(compositor.last("wl_region.add") == [0, 0, 420, 760])
    }
  }

  @Test func aRecordingStartsAtTheSizeThatATilingCompositorGives() throws {
    try script { compositor in
      let client = try compositor.open(["--record", "input.gesture"], width: 0, height: 0)
      try compositor.configure(800, 600, [.tiledLeft])
      compositor.click(5, 5)
      try compositor.configure(500, 600, [.tiledLeft])
      #expect(try compositor.recording(of: client).filter { $0[1] == "resize" }.map { $0[2] } == ["500x600"])
      #expect(try compositor.scratch.read("input.gesture").contains("\nsize 800x600\n"))
    }
  }

  @Test func everyConfigureGivesASaneSize() throws {
    try script { compositor in
      try compositor.open(["--size", "300x500"], width: 0, height: 0)
      let cases: [(Int, Int, [ScriptedCompositor.State], [Int])] = [
        (0, 0, [.maximized], [300, 500]), (900, 700, [.maximized], [900, 700]), (0, 0, [], [300, 500]),
        (10, 10, [], [240, 320]), (500, 0, [], [500, 320]), (500, 320, [], [500, 320]),
      ]
      for (width, height, states, expected) in cases {
        try compositor.configure(width, height, states)
        #expect([compositor.frame.width, compositor.frame.height] == expected)
      }
    }
  }

  @Test func heldBuffersAreLeftAloneAndDrawingResumes() throws {
    try script { compositor in
      try compositor.open()
      compositor.releasesBuffers = false
      for size in [(420, 760), (500, 600)] {
        try compositor.configure(size.0, size.1)
        compositor.pull()
        for y in 1...8 {
          compositor.move(210, 200 + Double(y) * 10)
          try compositor.settle()
        }
        #expect(compositor.ids(of: "wl_buffer").count <= 3 + 2, "three for the window, and two cursors")
        let frames = compositor.frameCount
        compositor.move(210, 420)
        try compositor.settle()
        #expect(compositor.frameCount == frames)
      }
      compositor.releasesBuffers = true
      try compositor.waitForHeader(at: 250)
    }
  }

  @Test(arguments: ["elastic-wave", "elastic-refresh", "ball-ring", "flowing-menu"])
  func composedDamageEqualsAFullRepaintAcrossResizes(effect: String) throws {
    try script { compositor in
      try compositor.open(["--effect", effect])
      compositor.press()
      for step in 1...12 {
        let distance = Double(step * 20)
        compositor.move(
          210 + (effect == "flowing-menu" ? distance : 0), 120 + (effect == "flowing-menu" ? 0 : distance))
        try compositor.sync()
        if step % 4 == 0 { try compositor.configure(401 + step * 7, 555 + step) }
      }
      compositor.pointer("leave", 1, compositor.window)
      try compositor.expectRepaint(["--effect", effect, "--size", "485x567"])
    }
  }

  @Test func aTurningRingDamagesLittle() throws {
    try script { compositor in
      try compositor.open(["--effect", "elastic-refresh", "--rows-from", "sleep 1000"])
      compositor.key(.f5)
      try compositor.wait(for: "frames of the ring alone") {
        compositor.frame.edge(at: 0) == 100 && compositor.damagedArea <= 48 * 40
      }
    }
  }

  @Test func atRestThereIsNoCallbackCommitOrWakeUp() throws {
    try script { compositor in
      let client = try compositor.open()
      try compositor.expectWorkingDrag()
      let before = compositor.requests.count
      compositor.move(100, 300)
      try compositor.sync()
      #expect(compositor.requests[before...].map(\.name) == ["xdg_wm_base.pong", "xdg_wm_base.pong"])
      try client.waitUntilAsleep()
    }
  }

  @Test(arguments: [false, true])
  func aHiddenWindowDrawsNothingButStillWorks(isSuspended: Bool) throws {
    try script(adding: ["xdg_wm_base": 6]) { compositor in
      let command = "echo run >> runs; sed 's/^/Row /' runs"
      let client = try compositor.open(["--effect", "elastic-refresh", "--rows-from", command])
      try compositor.expectRepaint(["--effect", "elastic-refresh"], steps: "recorded-rows\n0 row \"Row run\"\n0 rows")
      if isSuspended { try compositor.configure(420, 760, [.suspended]) } else { compositor.answersFrames = false }
      compositor.key(.r)
      try compositor.sync()
      let frames = compositor.frameCount
      try compositor.wait(for: "the refresh") { try compositor.scratch.read("runs") == "run\nrun\n" }
      try client.waitUntilAsleep()
      try compositor.sync()
      #expect(compositor.frameCount == frames)
      compositor.answersFrames = true
      try compositor.configure(420, 760)
      try compositor.expectRepaint(
        ["--effect", "elastic-refresh"], steps: "recorded-rows\n0 row \"Row run\"\n0 row \"Row run\"\n0 rows")
      compositor.answersFrames = false
      compositor.key(.r)
      compositor.send("xdg_toplevel.close")
      try compositor.wait(for: "the exit") { client.status == 0 }
    }
  }

  @Test func wholeScalesFollowTheOutputs() throws {
    try script { compositor in
      try compositor.open(width: 333, height: 501)
      compositor.offer("wl_output", version: 3)
      try compositor.sync()
      let outputs = compositor.requests.filter { $0.name == "wl_registry.bind" }.map(\.values[1].int)
        .filter(compositor.ids(of: "wl_output").contains)
      compositor.send(to: outputs[1], "scale", [2])
      compositor.send(to: compositor.window.int, "enter", [.int(outputs[0])])
      try compositor.expectRepaint(["--size", "333x501"])
      compositor.send(to: compositor.window.int, "enter", [.int(outputs[1])])
      try compositor.expectRepaint(["--size", "333x501", "--scale", "2"])
      compositor.send(to: compositor.window.int, "leave", [.int(outputs[1])])
      try compositor.expectRepaint(["--size", "333x501"])
      compositor.withdraw("wl_output")
      try compositor.expectWorkingDrag()
    }
  }

  @Test func fractionalScalesChangeLive() throws {
    try script(adding: ["wp_viewporter": 1, "wp_fractional_scale_manager_v1": 1]) { compositor in
      try compositor.open()
      for (n, width, height) in [(159, 333, 501), (122, 330, 510), (240, 241, 321), (180, 241, 321)] {
        compositor.send("wp_fractional_scale_v1.preferred_scale", .int(n))
        try compositor.configure(width, height)
        #expect(
          [compositor.frame.width, compositor.frame.height] == [(width * n + 60) / 120, (height * n + 60) / 120])
        #expect(compositor.last("wp_viewport.set_destination") == [.int(width), .int(height)])
        try compositor.expectRepaint(["--size", "\(width)x\(height)", "--scale", String(Double(n) / 120)])
        let column = (70..<compositor.frame.height).map { compositor.frame[compositor.frame.width - 1, $0] }
        #expect(Set(column.suffix(300)).count == 2, "a hairline is one colour, not a blur")
      }
    }
  }

  @Test(arguments: [true, false])
  func oddCursorsAtScaleTwoAreLegal(hasTheme: Bool) throws {
    try script(adding: ["wl_compositor": 6]) { compositor in
      compositor.scratch.environment["XCURSOR_PATH"] = "/nonexistent"
      if hasTheme { try compositor.scratch.writeCursorTheme(side: 49, nominal: 48) }
      try compositor.open()
      compositor.send(to: compositor.window.int, "preferred_buffer_scale", [2])
      compositor.pull()
      try compositor.waitForHeader(at: 500)
      #expect(compositor.count(of: "wl_pointer.set_cursor") >= 2)
    }
  }
}
