import Glibc
import Rig
import Testing
import Waiting

@Suite(.waits) struct LayerTests {
  private static let strip: [Int] = [8, 600]

  private func desktop(_ body: (ScriptedCompositor) throws -> Void) throws {
    try script(adding: ScriptedCompositor.desktopGlobals, without: ["wl_output"]) { compositor in
      compositor.plugIn("A")
      compositor.plugIn("B")
      try body(compositor)
    }
  }

  @Test(arguments: ["left", "right"])
  func aFingerPullsTheResidentMenuOutAndChooses(edge: String) throws {
    try desktop { compositor in
      let client = try compositor.launch(["menu", "--resident", "--edge", edge, "--rows-from", "echo one; echo two"])
      try compositor.wait(for: "the strip") { compositor.mappedLayers.map(\.size) == [Self.strip] }
      let way: Double = edge == "left" ? 1 : -1
      compositor.touchDown(0, 4, 300, surface: .int(compositor.mappedLayers[0].surface))
      for step in 1...10 { compositor.touchMove(0, 4 + way * 25 * Double(step), 300) }
      try compositor.wait(for: "the edge") { compositor.frame.width >= 240 }
      #expect(compositor.frame.width < 400)
      #expect(compositor.mappedLayers.allSatisfy { !$0.takesKeyboard })
      compositor.touchUp(0)
      try compositor.wait(for: "the keyboard") { compositor.mappedLayers.contains(where: \.takesKeyboard) }
      try compositor.settle()
      let picture = try #require(compositor.mappedLayers.first { $0.takesKeyboard })
      compositor.touchDown(0, 400 - way * 200, 128, surface: .int(picture.surface))
      compositor.touchUp(0)
      try compositor.wait(for: "the closing") { compositor.mappedLayers.map(\.size) == [Self.strip] }
      #expect(client.output == "two\n")
      #expect(compositor.mappedLayers.allSatisfy { !$0.takesKeyboard })
      let buffers = compositor.ids(of: "wl_buffer")
      #expect(buffers.count == 1, "only the strip's pixel is left")
    }
  }

  private func names(of requests: some Sequence<ScriptedCompositor.Request>, among wanted: [String]) -> [String] {
    requests.map(\.name).filter(wanted.contains)
  }

  @Test func theMenuAsksForTheKeyboardAtOnceAsksAgainAndEndsInOrder() throws {
    let asking = "zwlr_layer_surface_v1.set_keyboard_interactivity"
    try desktop { compositor in
      let client = try compositor.launch(["menu", "--password"])
      try compositor.wait(for: "the menu") { compositor.mappedLayers.contains(where: \.takesKeyboard) }
      #expect(names(of: compositor.requests, among: [asking, "wl_surface.commit"]).first == asking)
      let surface = Value.int(compositor.mappedLayers[0].surface)
      compositor.send("wl_keyboard.enter", compositor.nextSerial(), surface, .array([]))
      try compositor.settle()
      let withCaret = compositor.frame
      compositor.send("wl_keyboard.leave", compositor.nextSerial(), surface)
      try compositor.wait(for: "no caret") { compositor.frame != withCaret }
      #expect(compositor.requests.filter { $0.name == asking }.map(\.values) == [[1], [0], [1]])
      client.send(SIGTERM)
      try compositor.wait(for: "the end") { compositor.count(of: "wl_subsurface.destroy") == 1 }
      let endings = ["zwlr_layer_surface_v1.destroy", "wl_subsurface.destroy"]
      #expect(names(of: compositor.requests, among: endings) == endings)
    }
  }

  @Test func theKeyboardIsLetGoBeforeALaunch() throws {
    try desktop { compositor in
      let entry = "[Desktop Entry]\nType=Application\nName=Aaa\nExec=touch started\n"
      try compositor.scratch.write(entry, to: ".data/applications/a.desktop")
      let client = try compositor.launch(["menu", "--apps"])
      try compositor.wait(for: "the menu") { compositor.mappedLayers.contains(where: \.takesKeyboard) }
      try compositor.settle()
      try compositor.setKeymap()
      compositor.key(.enter)
      try compositor.wait(for: "the exit") { client.status != nil }
      #expect(compositor.last("zwlr_layer_surface_v1.set_keyboard_interactivity") == [0])
    }
  }

  @Test func theStripRestsOnTopAtItsOwnEdgeAndAPullWhileItClosesIsCaught() throws {
    try desktop { compositor in
      let client = try compositor.launch(["menu", "--resident", "--edge", "right"])
      try compositor.wait(for: "the strip") { compositor.mappedLayers.map(\.size) == [Self.strip] }
      #expect(compositor.last("zwlr_layer_shell_v1.get_layer_surface")?[3] == 2)
      #expect(compositor.last("zwlr_layer_surface_v1.set_anchor") == [9])
      client.send(SIGUSR1)
      try compositor.wait(for: "the menu") { compositor.mappedLayers.contains(where: \.takesKeyboard) }
      try compositor.settle()
      let picture = try #require(compositor.mappedLayers.first { $0.takesKeyboard })
      try compositor.setKeymap()
      compositor.key(.escape)
      compositor.touchDown(0, 796, 300, surface: .int(picture.surface))
      try compositor.wait(for: "the closing") { compositor.ids(of: "wl_subsurface").isEmpty }
      try compositor.settle()
      for step in 1...10 { compositor.touchMove(0, 796 - 25 * Double(step), 300) }
      compositor.touchUp(0)
      try compositor.wait(for: "the menu again") { compositor.mappedLayers.contains(where: \.takesKeyboard) }
    }
  }

  @Test func aResidentMenuOutlivesItsOutput() throws {
    try desktop { compositor in
      let client = try compositor.launch(["menu", "--resident", "--output", "B"])
      try compositor.wait(for: "the strip") { compositor.mappedLayers.map(\.output) == ["B"] }
      compositor.unplug("B")
      try compositor.wait(for: "no layer") { compositor.ids(of: "zwlr_layer_surface_v1").isEmpty }
      try client.waitUntilAsleep()
      compositor.plugIn("B")
      try compositor.wait(for: "the strip again") { compositor.mappedLayers.map(\.output) == ["B"] }
    }
  }

  @Test func withoutANameItMovesToAnotherOutputOrWaitsForOne() throws {
    try desktop { compositor in
      try compositor.launch(["menu", "--resident"])
      for (gone, next) in [("none", ["A"]), ("A", ["B"]), ("B", [])] {
        compositor.unplug(gone)
        try compositor.wait(for: "a strip on \(next)") { compositor.mappedLayers.map(\.output) == next }
      }
      compositor.plugIn("C")
      try compositor.wait(for: "a strip on C") { compositor.mappedLayers.map(\.output) == ["C"] }
    }
  }

  @Test func aPickerIsCancelledWithItsOutputAndRefusesAnUnknownOne() throws {
    try desktop { compositor in
      let client = try compositor.launch(["menu"])
      try compositor.wait(for: "the menu") { !compositor.mappedLayers.isEmpty }
      compositor.unplug("A")
      try compositor.wait(for: "the exit") { client.status != nil }
      #expect(client.status == 1)
      #expect(client.output == "")
      #expect(client.errorLines == [])
    }
    try desktop { compositor in
      let client = try compositor.launch(["menu", "--output", "DP-9"])
      try compositor.wait(for: "the exit") { client.status != nil }
      #expect(client.status == 2)
      #expect(client.errorLines == ["twang: unknown output 'DP-9'; choices: A, B"])
    }
  }

  @Test(arguments: [false, true])
  func anInputMethodIsSummonedAndTypes(isSecret: Bool) throws {
    try desktop { compositor in
      compositor.capabilities = 4
      let client = try compositor.launch(["menu"] + (isSecret ? ["--password"] : []))
      try compositor.wait(for: "the menu") { !compositor.mappedLayers.isEmpty }
      compositor.send("zwp_text_input_v3.enter", .int(compositor.mappedLayers[0].surface))
      try compositor.wait(for: "the keyboard") { compositor.count(of: "zwp_text_input_v3.commit") > 0 }
      #expect(compositor.last("zwp_text_input_v3.set_content_type") == (isSecret ? [0xC0, 8] : [0, 0]))
      func edit(_ events: KeyValuePairs<String, [Value]>) throws {
        for id in compositor.ids(of: "zwp_text_input_v3") {
          for (name, values) in events { compositor.send(to: id, name, values) }
          compositor.send(to: id, "done", [0])
        }
        try compositor.settle()
      }
      try compositor.settle()
      let start = compositor.last("zwp_text_input_v3.set_cursor_rectangle")?[0].int ?? 0
      try edit(["preedit_string": ["nihon", 5, 5]])
      #expect(compositor.last("zwp_text_input_v3.set_cursor_rectangle")?[0].int ?? 0 > start + 20)
      try edit(["preedit_string": ["nihon", 0, 0]])
      #expect(compositor.last("zwp_text_input_v3.set_cursor_rectangle")?[0].int == start)
      try edit(["commit_string": ["日本語"]])
      #expect(compositor.last("zwp_text_input_v3.set_surrounding_text") == (isSecret ? ["", 0, 0] : ["日本語", 9, 9]))
      try edit(["delete_surrounding_text": [3, 0], "commit_string": ["人ad\u{301}"]])
      try edit(["delete_surrounding_text": [2, 0]])
      compositor.send("zwp_text_input_v3.commit_string", "\n")
      compositor.send("zwp_text_input_v3.done", 0)
      try compositor.wait(for: "the exit") { client.status != nil }
      #expect(client.output == "日本人ad\n")
    }
  }

  @Test func withoutALayerShellThePickerIsAWindow() throws {
    try script { compositor in
      let client = try compositor.open(["menu", "--rows-from", "echo one; echo two"])
      compositor.key(.w)
      compositor.key(.enter)
      try compositor.wait(for: "the exit") { client.status != nil }
      #expect(client.output == "two\n")
      #expect(client.status == 0)
    }
  }

  @Test func anApplicationLiesOnTheDesktop() throws {
    try desktop { compositor in
      try compositor.launch(["--layer"], program: [Project.products + "/key-application"])
      try compositor.wait(for: "the layer") { compositor.mappedLayers.map(\.size) == [[800, 320]] }
      try compositor.sync()
      #expect(compositor.last("zwlr_layer_shell_v1.get_layer_surface")?[3] == 1)
      #expect(compositor.last("zwlr_layer_surface_v1.set_anchor") == [14])
      #expect(compositor.last("zwlr_layer_surface_v1.set_keyboard_interactivity") == [2])
      #expect(compositor.last("wl_region.add") == [0, 0, 800, 320])
    }
  }

  @Test(arguments: [false, true])
  func aMenuCancelsWhenAnotherProgramTakesTheKeyboard(isUnplugged: Bool) throws {
    try desktop { compositor in
      let client = try compositor.launch(["menu"])
      try compositor.wait(for: "the menu") { compositor.mappedLayers.contains(where: \.takesKeyboard) }
      let surface = Value.int(compositor.mappedLayers[0].surface)
      compositor.send("wl_keyboard.enter", compositor.nextSerial(), surface, .array([]))
      compositor.send("wl_keyboard.leave", compositor.nextSerial(), surface)
      if isUnplugged {
        compositor.send("wl_seat.capabilities", 1)
        try compositor.settle()
        #expect(client.status == nil)
      } else {
        try compositor.wait(for: "the end") { compositor.count(of: "zwlr_layer_surface_v1.destroy") == 1 }
        #expect(try client.wait() == 1)
      }
      #expect(compositor.count(of: "zwlr_layer_surface_v1.set_keyboard_interactivity") == 1)
    }
  }
}
