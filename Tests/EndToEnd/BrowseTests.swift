import Rig
import Testing
import Waiting

@Suite(.waits) struct BrowseTests {
  @Test func aTapOpensAnEffectWhichKeepsAllInputAndOnlyTheBarGoesBack() throws {
    let bar = 0x15171C
    let header = 0x394359
    // The first picture starts with the wave's dark header.
    func showsPictures(_ frame: Frame) -> Bool { frame[20, 68] >> 16 < 0x60 && frame[200, 5] == 0xFAFAFB }
    let sway = try Sway()
    let client = try sway.open(["browse"])
    try sway.wait(for: "the first picture") { showsPictures($0) }
    try sway.hand.click(70, 160)
    try sway.wait(for: "the effect under its bar") { $0[100, 35] == bar && $0[5, 36] == header && $0[5, 86] != header }
    try client.waitUntilAsleep()
    try sway.hand.tap(.escape)
    try sway.hand.drag(from: (10, 300), to: (350, 600), releasing: false)
    try sway.wait(for: "a wave") { $0[100, 35] == bar && $0[350, 330] == header }
    try sway.hand.release()
    try sway.hand.click(25, 18)
    try sway.wait(for: "the pictures again") { showsPictures($0) }
    try client.waitUntilAsleep()
    #expect(client.errors == "")
  }
}
