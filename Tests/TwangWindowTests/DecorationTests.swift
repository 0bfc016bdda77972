import Rig
import Testing
import Waiting

@Suite(.waits) struct DecorationTests {
  private func undecorated(_ body: (ScriptedCompositor, Program) throws -> Void) throws {
    try script(without: ["zxdg_decoration_manager_v1"]) { compositor in
      try body(compositor, compositor.open(width: 0, height: 0))
    }
  }

  @Test func theBarComesOnTopOfTheContentAndGoesInFullScreen() throws {
    try undecorated { compositor, _ in
      #expect(compositor.last("xdg_surface.set_window_geometry") == [0, 0, 420, 794])
      #expect(compositor.last("xdg_toplevel.set_min_size") == [240, 354])
      #expect(compositor.frame.edge(at: 0) == 84)
      compositor.key(.f11)
      try compositor.wait(for: "the request") { compositor.count(of: "xdg_toplevel.set_fullscreen") == 1 }
      try compositor.configure(800, 600, [.fullscreen])
      try compositor.expectRepaint(["--size", "800x600"])
      compositor.key(.f11)
      try compositor.wait(for: "the request") { compositor.count(of: "xdg_toplevel.unset_fullscreen") == 1 }
      try compositor.configure(0, 0)
      #expect(compositor.frame.height == 794)
    }
  }

  @Test(arguments: [false, true])
  func theBarMovesMaximizesAndCloses(byTouch: Bool) throws {
    try undecorated { c, client in
      func down(_ x: Double, _ y: Double, surface: Value? = nil) {
        if byTouch { return c.touchDown(0, x, y, surface: surface) }
        c.enter(surface: surface, x: x, y: y)
        c.press()
      }
      func up() { if byTouch { c.touchUp(0) } else { c.release() } }
      down(100, 15)
      if byTouch { c.touchMove(0, 130, 15) } else { c.move(130, 15) }
      try c.wait(for: "a move") { c.count(of: "xdg_toplevel.move") == 1 }

      let margin = try #require(c.last("wl_subcompositor.get_subsurface")?[1])
      for (x, y, edge) in [(5.0, 400.0, 4), (440, 815, 10), (200, 5, 1)] {
        down(x, y, surface: margin)
        try c.sync()
        #expect(c.last("xdg_toplevel.resize")?[2].int == edge)
      }

      down(100, 15)
      // The finger stays down until the menu has been asked for.
      if !byTouch {
        c.release()
        c.press(button: 0x111)
      }
      try c.wait(for: "the window menu") { c.last("xdg_toplevel.show_window_menu")?.suffix(2) == [100, 15] }
      up()

      down(363, 17)
      up()
      try c.wait(for: "maximize") { c.count(of: "xdg_toplevel.set_maximized") == 1 }
      #expect(c.count(of: "xdg_toplevel.show_window_menu") == 1)
      down(401, 17)
      up()
      try c.wait(for: "the exit") { client.status == 0 }
    }
  }

  @Test func aDragAtTheContentsVeryEdgeStaysTheEffects() throws {
    try undecorated { compositor, _ in
      compositor.move(0, 35)
      compositor.press()
      compositor.move(0, 10)
      compositor.move(210, 335)
      try compositor.waitForHeader(at: 284)
      #expect(compositor.count(of: "xdg_toplevel.move") + compositor.count(of: "xdg_toplevel.resize") == 0)
    }
  }

  @Test func aFloatingWindowGrowsForTheInspector() throws {
    try script { compositor in
      try compositor.open(width: 0, height: 0)
      compositor.key(.i)
      try compositor.wait(for: "the panel") { compositor.frame.width == 700 }
      compositor.key(.i)
      try compositor.expectRepaint()
    }
  }

  @Test func whatTheCompositorCannotDoIsNotOffered() throws {
    try script(adding: ["xdg_wm_base": 5], without: ["zxdg_decoration_manager_v1"]) { compositor in
      try compositor.open(width: 0, height: 0)
      #expect(compositor.frame[363, 9] != compositor.frame[5, 9])
      compositor.send("xdg_toplevel.wm_capabilities", .array([3]))
      try compositor.configure(0, 0)
      try compositor.wait(for: "the button to go") { compositor.frame[363, 9] == compositor.frame[5, 9] }
      for _ in 0..<2 { compositor.click(363, 17) }
      compositor.press(button: 0x111)
      try compositor.sync()
      #expect(
        compositor.count(of: "xdg_toplevel.set_maximized") + compositor.count(of: "xdg_toplevel.show_window_menu") == 0)
    }
  }

  @Test(arguments: [ScriptedCompositor.State.fullscreen, .maximized, .tiledLeft], [(400, 300), (100, 20)])
  func aSizeThatIsNotOursToChooseIsTakenExactly(state: ScriptedCompositor.State, size: (Int, Int)) throws {
    try undecorated { compositor, _ in
      try compositor.configure(size.0, size.1, [state])
      #expect((compositor.frame.width, compositor.frame.height) == size)
      #expect(compositor.last("xdg_surface.set_window_geometry") == [0, 0, .int(size.0), .int(size.1)])
    }
  }
}
