import Rig
import Testing
import Waiting

/// Both kinds of application, as `Tests/RowsApplication` uses them.
@Suite(.waits) struct ApplicationTests {
  private static let page: Int = 0xFAFAFB

  private let compositor: ScriptedCompositor

  init() throws {
    compositor = try ScriptedCompositor()
  }

  /// Opens the window, and refreshes it to two rows.
  private func openAndRefresh(_ flags: [String]) throws -> Program {
    let client = try compositor.open(flags, program: [Project.products + "/rows-application"], width: 300, height: 400)
    #expect(compositor.last("xdg_toplevel.set_title") == ["Rows"])
    #expect(compositor.last("xdg_toplevel.set_app_id") == ["org.example.Rows"])
    #expect(compositor.frame[2, 2] == 0x2E5AAC)
    #expect(compositor.frame[20, 146] == Self.page)
    compositor.key(.r)
    try compositor.wait(for: "the header") { compositor.frame[2, 60] == 0x2E5AAC }
    try compositor.settle()
    #expect(compositor.frame[20, 146] != Self.page, "the second row's avatar")
    return client
  }

  @Test func anEffectRefreshesFailsSwitchesAndChooses() throws {
    let client = try openAndRefresh([])
    compositor.key(.r)
    try compositor.wait(for: "the failure") { compositor.frame[20, 360] == 0xB8353F }
    compositor.key(.tab)
    compositor.key(.m)
    try compositor.wait(for: "the menu") { compositor.frame[195, 300] == 0xC4ABAA }
    try compositor.settle()
    compositor.click(100, 150)
    compositor.key(.q, control: true)
    try compositor.wait(for: "the exit") { client.status != nil }
    #expect(client.status == 0)
    #expect(client.output == "Chose Archive\n")
  }

  @Test func aPartIsAnsweredHeardAndChanged() throws {
    let client = try openAndRefresh(["--part"])
    compositor.click(100, 150)
    try compositor.wait(for: "the exit") { client.status != nil }
    #expect(client.status == 0)
    #expect(client.output == "Chose Second\n")
  }
}
