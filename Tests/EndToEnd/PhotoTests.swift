import Rig
import Testing
import Waiting

@Suite(.waits) struct PhotoTests {
  @Test func aWindowShowsAPhotoWhenItIsReadyAndThenSleeps() throws {
    let sway = try Sway()
    try sway.scratch.require([
      "ffmpeg", "-v", "error", "-f", "lavfi", "-i", "color=white:size=3000x2000", "-frames:v", "1", "a.png",
    ])
    let drawing = #"canvas.image(Image(file: "a.png"), in: canvas.bounds, .fill)"#
    try sway.scratch.write(pluginSource(drawing: drawing), to: "a.swift")
    let client = try sway.open(["--plugin", "a.swift"])
    try sway.wait(for: "the photo") { $0[200, 300] > 0xF00000 }
    try client.waitUntilAsleep()
    #expect(client.errors == "")
  }
}
