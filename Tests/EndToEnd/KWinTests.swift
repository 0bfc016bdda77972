import Glibc
import Rig
import Testing
import Waiting

@Suite(.waits) struct KWinTests {
  private static let window: Int = 0x123456
  private static let keys: String = Project.products + "/key-application"

  /// Whether the latest news of the keyboard in a client's trace is that it has it.
  private func hasKeyboard(_ client: Program) -> Bool {
    client.errors.matches(of: /wl_keyboard.\d+\.(enter|leave)/).last?.1 == "enter"
  }

  @Test func aFingerDragsAndTwoPinchAtAFractionalScale() throws {
    let kwin = try KWin(width: 420, height: 760, scale: 1.5)
    let client = try kwin.open([Project.twang, "--effect", "corner-throw"])
    func width(in frame: Frame, at y: Int) -> Int {
      // The card's sides are yellow, and nothing else on the page is.
      let yellow = (0..<frame.width).filter { frame[$0, y] >> 16 > 0xE0 && frame[$0, y] & 0xFF < 0x50 }
      return (yellow.last ?? 0) - (yellow.first ?? 0)
    }
    try kwin.wait(for: "the card") { width(in: $0, at: 1005) > 100 }
    let resting = width(in: try kwin.screenshot(), at: 1005)
    try kwin.touchDown(354, 670)
    for step in 1...10 { try kwin.touchMove(354 - 15 * Double(step), 670 - 30 * Double(step)) }
    try kwin.wait(for: "the card under the finger") {
      width(in: $0, at: 555) >= resting && width(in: $0, at: 1005) == 0
    }
    try kwin.touchDown(224, 370, finger: 1)
    for step in 1...10 { try kwin.touchMove(224 + 2 * Double(step), 370, finger: 1) }
    try kwin.wait(for: "a card twice as wide") { width(in: $0, at: 555) > resting * 19 / 10 }
    #expect(client.status == nil)
  }

  @Test func aWindowThatOpensGetsNothingOfAPassword() throws {
    let kwin = try KWin()
    let menu = try kwin.open([Project.twang, "menu", "--password"])
    try waitUntil("the keyboard") { hasKeyboard(menu) }
    try kwin.type("sam")
    let window = try kwin.open([Self.keys])
    try kwin.wait(for: "the window under an even shade") { $0[400, 5] == $0[635, 475] && $0[400, 5] & 0xFF > 0x10 }
    try menu.waitUntilAsleep()
    try kwin.type("ple\n")
    try waitUntil("the answer", timeout: 20) { menu.status != nil }
    #expect(menu.output == "sample\n")
    try waitUntil("the keyboard to return") { hasKeyboard(window) }
    try kwin.type("\n")
    #expect(try window.wait() == 0)
    #expect(window.output == "Return\nalarm\nas found\n")
  }

  @Test func theStripLeavesTheKeyboardAloneAndAFingerPullsOutRoomyRows() throws {
    let kwin = try KWin(scale: 1.5)
    let window = try kwin.open([Self.keys])
    let menu = try kwin.open([Project.twang, "menu", "--resident", "--rows-from", "echo one; echo two; echo three"])
    try menu.waitUntilAsleep()
    try kwin.click(4, 200)
    try menu.waitUntilAsleep()
    try window.waitUntilAsleep()
    #expect(hasKeyboard(window))
    try kwin.touchDown(4, 200)
    for step in 1...10 { try kwin.touchMove(4 + 25 * Double(step), 200) }
    try kwin.touchUp()
    try kwin.wait(for: "the rows") { $0[520, 110] != Sway.menuPage && $0[520, 400] == Sway.menuPage }
    try menu.waitUntilAsleep()
    try kwin.touchDown(200, 135)
    try kwin.touchUp()
    try waitUntil("the choice") { !menu.output.isEmpty }
    #expect(menu.output == "two\n")
    try kwin.wait(for: "the window") { $0[100, 100] == Self.window }
    try waitUntil("the keyboard to return") { hasKeyboard(window) }
  }

  @Test func aMenuGivesWayToAnotherProgramsPasswordPrompt() throws {
    let kwin = try KWin()
    let menu = try kwin.open([Project.twang, "menu"])
    try waitUntil("the keyboard") { hasKeyboard(menu) }
    // In another runtime folder, the prompt shares no instance lock with the menu, just as another program would not.
    try kwin.scratch.require(["mkdir", "other"])
    let display = "WAYLAND_DISPLAY=\(kwin.scratch["wayland-0"])"
    let prompt = try kwin.open(["env", display, "XDG_RUNTIME_DIR=other", Project.twang, "menu", "--password"])
    #expect(try menu.wait() == 1)
    try kwin.type("sample\n")
    #expect(try prompt.wait() == 0)
    #expect([menu.output, prompt.output] == ["", "sample\n"])
  }

  @Test func theMenuLiesAboveAKeepAboveWindow() throws {
    let kwin = try KWin(keepsWindowsAbove: true)
    let window = try kwin.open([Self.keys])
    try kwin.wait(for: "the window") { $0[100, 300] == Self.window }
    let menu = try kwin.open([Project.twang, "menu"])
    try kwin.wait(for: "the menu") { $0[100, 300] == Sway.menuPage }
    #expect([window.status, menu.status] == [nil, nil])
  }

  @Test func aBottomLayerLiesBelowTheWindows() throws {
    let kwin = try KWin()
    let window = try kwin.open([Project.twang, "--effect", "corner-throw"])
    try kwin.wait(for: "the window") { $0[320, 470] == 0x1C4A5E }
    let layer = try kwin.open([Self.keys, "--layer"])
    try layer.waitUntilAsleep()
    try kwin.wait(for: "the window in front") { $0[320, 470] == 0x1C4A5E }
    window.send(SIGTERM)
    try kwin.wait(for: "the layer") { $0[320, 470] == Self.window }
  }
}
