import Foundation
import Rig
import Testing
import Waiting

@Suite(.waits) struct ScreenReaderTests {
  private let sway: Sway
  private let desktop: DesktopServices

  init() throws {
    sway = try Sway(width: 640, height: 480)
    desktop = try DesktopServices(beside: sway)
    try desktop.startAccessibilityBus()
  }

  private func wait(for element: String) throws {
    var last: [String] = []
    try waitUntil("'\(element)' among \(last)") {
      last = (try? desktop.elements()) ?? []
      return last.contains(element)
    }
  }

  private func wait(for event: String, from listener: Program) throws {
    try waitUntil("'\(event)' after \(listener.output)") { listener.output.contains(event + "\n") }
  }

  @Test func theInboxIsReadFollowedAndUsed() throws {
    let rows = "if [ -e broken ]; then echo offline >&2; exit 1; fi; seq 20000 | sed 's/.*/Row &\tSample/'"
    let client = try sway.open(["--effect", "inbox", "--rows-from", rows])
    try client.waitUntilAsleep()
    #expect(!client.hasLoaded("libatk-bridge"))
    try desktop.enableAccessibility()
    let listener = try desktop.listen()
    try wait(for: "list item | Row 2 | Sample, unread | 2 of 20000")
    let elements = try desktop.elements()
    #expect(elements.contains("list | 20000 items"))
    #expect(elements.count { $0.hasPrefix("list item") } == 7)
    try wait(for: "window:activate Twang: inbox", from: listener)
    try sway.hand.tap(.down)
    try wait(for: "object:state-changed:focused Row 1", from: listener)
    try desktop.perform("activate", of: "Row 3")
    try wait(for: "list item | Row 3 | Sample | 3 of 20000 | selected | focused")
    try desktop.perform("refresh", of: "Refresh")
    try wait(for: "object:announcement Refreshing", from: listener)
    try wait(for: "object:announcement Up to date", from: listener)
    try sway.scratch.write("", to: "broken")
    try sway.hand.tap(.f5)
    try wait(for: "object:announcement Could not refresh: offline", from: listener)
    try desktop.perform("toggle-menu", of: "Menu")
    try wait(for: "panel | Folders")
    #expect(try !desktop.elements().contains { $0.contains("Row 2") })
    try client.waitUntilAsleep()
    desktop.bus.send(SIGKILL)
    try client.waitUntilAsleep()
    client.send(SIGTERM)
    #expect(try client.wait() == 0)
    #expect(client.errorLines == ["twang: --rows-from: offline"])
  }

  @Test func theInspectorsControlsAreReadAndUsed() throws {
    try desktop.enableAccessibility()
    let client = try sway.open(["--inspect", "--set", "wave-height=80"])
    try wait(for: "slider | Wave height | 80 from 0 to 300")
    try desktop.perform("120", of: "Wave height")
    try desktop.perform("increase", of: "Wave height")
    try wait(for: "slider | Wave height | 121 from 0 to 300")
    try desktop.perform("activate", of: "Pin")
    try wait(for: "button | Pin | selected")
    try desktop.perform("scroll-down", of: "")
    try wait(for: "check box | Damage")
    try desktop.perform("activate", of: "Control points")
    try wait(for: "check box | Control points | checked")
    #expect(client.errors == "")
  }

  @Test func theMenuIsReadFollowedAndUsed() throws {
    try desktop.enableAccessibility()
    let listener = try desktop.listen()
    let client = try sway.pick(from: "one\ntwo\tsecond\nthree\n", "-p Sample")
    try wait(for: "object:state-changed:focused one", from: listener)
    try sway.hand.type("t")
    try wait(for: "object:state-changed:focused two", from: listener)
    try wait(for: "key t", from: listener)
    try wait(for: "entry | Sample | text=t")
    try sway.hand.tap(.down)
    try wait(for: "list item | three | 2 of 2 | selected | focused")
    try desktop.perform("activate", of: "two")
    #expect(try client.wait() == 0)
    #expect(client.output == "two\tsecond\n")
    #expect(client.errorLines == [])
  }

  @Test func aPasswordIsNeverExposed() throws {
    try desktop.enableAccessibility()
    let listener = try desktop.listen()
    let client = try sway.pick(from: "", "--password")
    try wait(for: "object:state-changed:focused Password", from: listener)
    try sway.hand.type("zq")
    try client.waitUntilAsleep()
    let elements = try desktop.elements()
    #expect(elements.contains("password text | Password | text= | focused"))
    #expect(!(elements.joined() + listener.output).contains { "zq•".contains($0) })
    try sway.hand.tap(.enter)
    #expect(try client.wait() == 0)
    #expect(client.output == "zq\n")
  }

  @Test func aResidentMenuOpensByAnActionAndByASignal() throws {
    try desktop.enableAccessibility()
    let menu = try sway.scratch.start([Project.twang, "menu", "--resident", "--rows-from", "echo one"])
    try wait(for: "button | Menu")
    try desktop.perform("toggle-menu", of: "Menu")
    try wait(for: "list item | one | 1 of 1 | selected | focused")
    menu.send(SIGUSR1)
    try sway.waitForNoMenu()
    menu.send(SIGUSR1)
    try sway.wait(for: "the menu") { $0[357, 2] == Sway.menuBar }
  }
}
