import Foundation
import Rig
import Testing
import Waiting

@Suite(.waits) struct AppearanceTests {
  private static let darkPage: Int = 0x15171C

  private let sway: Sway
  private let desktop: DesktopServices

  init() throws {
    sway = try Sway()
    desktop = try DesktopServices(beside: sway)
  }

  @Test func theWindowFollowsThePortalAndARecordingKeepsThat() throws {
    try desktop.startPortal()
    let light = try sway.scratch.render(["--effect", "inbox", "--at", "0"])
    let dark = try sway.scratch.render(["--effect", "inbox", "--at", "0", "--theme", "dark"])
    #expect(dark[2, 700] == Self.darkPage)
    let client = try sway.open(["--effect", "inbox", "--record", "input.gesture"])
    try sway.wait(toShow: light, "the light theme")
    try desktop.set("color-scheme", to: "prefer-dark")
    try sway.wait(toShow: dark, "the dark theme")
    try desktop.set("enable-animations", to: "false")
    try desktop.set("text-scaling-factor", to: "1.5")
    // The first avatar then reaches further down than the whole first row did.
    let large = try sway.wait(for: "larger rows") { $0[54, 124] == 0x4AAFD9 }
    try client.waitUntilAsleep()
    client.send(SIGTERM)
    #expect(try client.wait() == 0)
    #expect(client.errorLines == [])
    #expect(try sway.scratch.read("input.gesture").hasSuffix(" appearance dark reduced-motion text-scale=1.5\n"))
    #expect(try sway.scratch.render(["--gesture", "input.gesture", "--at", "1000"]).difference(from: large) == 0)
    #expect(try sway.scratch.render(["--effect", "inbox", "--at", "0"]) == light, "render never asks the desktop")
    _ = try withExtendedLifetime(sway.open(["--effect", "elastic-refresh", "--theme", "light"])) {
      try sway.wait(for: "large light rows") { $0[54, 124] == 0xF0A04B && $0[2, 700] == 0xFAFAFB }
    }
  }

  @Test func aMissingMuteOrRestartedPortalOrBusCostsNothing() throws {
    try desktop.set("color-scheme", to: "prefer-dark")
    let first = try sway.open(["--effect", "elastic-refresh"])
    try first.waitUntilAsleep()
    try desktop.startPortal()
    try sway.wait(for: "the late portal's theme") { $0[2, 700] == Self.darkPage }
    desktop.stopPortal()
    try desktop.set("text-scaling-factor", to: "1.5")
    let portal = try desktop.startPortal()
    try sway.wait(for: "the new portal's text size") { $0[54, 124] == 0xF0A04B && $0[2, 700] == Self.darkPage }
    first.send(SIGTERM)
    #expect(try first.wait() == 0)
    // With nobody to answer, only what was remembered can make these dark.
    for mute in [portal, desktop.bus] {
      mute.send(SIGSTOP)
      defer { mute.send(SIGCONT) }
      let client = try sway.open()
      #expect(try sway.screenshot()[2, 700] == Self.darkPage)
      try client.waitUntilAsleep()
      client.send(SIGTERM)
      #expect(try client.wait() == 0)
      #expect(client.errorLines == [])
    }
    let orphan = try sway.open()
    desktop.bus.send(SIGKILL)
    try orphan.waitUntilAsleep()
    #expect(try sway.screenshot()[2, 700] == Self.darkPage)
    #expect(orphan.status == nil)
    #expect(orphan.errorLines == [])
  }
}
