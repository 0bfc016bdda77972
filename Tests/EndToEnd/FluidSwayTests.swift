import Rig
import Testing
import Waiting

/// Each of the effects that are no list with a header, dragged under a real compositor.
@Suite(.waits) struct FluidSwayTests {
  private func use(_ effect: String, endsAfter steps: String, _ gesture: (Sway) throws -> Void) throws {
    let sway = try Sway()
    let client = try sway.open(["--effect", effect])
    try gesture(sway)
    try sway.scratch.write("twang-gesture 1\n\(steps)\n", to: "end.gesture")
    let expected = try sway.scratch.render(["--effect", effect, "--gesture", "end.gesture", "--at", "9"])
    try sway.wait(toShow: expected, "the picture after '\(steps)'")
    try client.waitUntilAsleep()
    #expect(client.errors == "")
  }

  @Test func theSheetFollowsAndStops() throws {
    try use("sheet", endsAfter: "0 key Down") { sway in
      try sway.hand.drag(from: (210, 700), to: (210, 500), releasing: false)
      try sway.wait(for: "the sheet's top") { $0[100, 411] != 0xFFFFFF && $0[100, 412] == 0xFFFFFF }
      try sway.hand.putDown()
    }
  }

  @Test func thePageTurns() throws {
    try use("liquid-swipe", endsAfter: "0 key Right") { sway in
      try sway.hand.drag(from: (390, 600), to: (180, 600), releasing: false)
      try sway.wait(for: "the bump") { $0[200, 600] == 0x4F3FF0 && $0[200, 20] == 0xFFF3E0 }
      try sway.hand.release()
    }
  }

  @Test func aLongPressOpensTheButtonAndASlideChooses() throws {
    try use("gooey-button", endsAfter: "0 key Return\n0 key Up\n0 key Return") { sway in
      try sway.hand.move(376, 716)
      try sway.hand.press()
      try sway.wait(for: "the last item") { $0[360, 503] == 0x5270EB }
      try sway.hand.move(376, 631)
      try sway.wait(for: "the highlighted label") { $0[332, 631] == 0x5270EB }
      try sway.hand.release()
    }
  }

  @Test func theCardIsThrown() throws {
    try use("corner-throw", endsAfter: "0 key Up\n0 key Left") { sway in
      try sway.hand.drag(from: (354, 670), to: (150, 300), releasing: true)
    }
  }
}
