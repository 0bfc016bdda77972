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

  @Test func aNameInLatin1AndABlackDrawingWithTransparencyBothShow() throws {
    let compositor = try ScriptedCompositor()
    let scratch = compositor.scratch
    try scratch.write(
      #"<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"><path d="M0 0h45v90H0z"/></svg>"#, to: "a.svg")
    try scratch.require(["sh", "-c", #"rsvg-convert a.svg >"$(printf 'caf\351.png')""#])
    let client = try compositor.open(["--effect", "photos", "--rows-from", "ls caf*"])
    try compositor.wait(for: "the album's picture") {
      compositor.frame.count(of: 0xA4A4AA, columns: 0..<99, rows: 50..<130) > 0
    }
    for key in [VirtualHand.Key.down, .enter, .down, .enter] {
      compositor.key(key)
      try compositor.settle()
    }
    try compositor.wait(for: "the picture") {
      [compositor.frame[100, 380], compositor.frame[320, 380]] == [0, 0xA4A4AA]
    }
    #expect(client.errors == "")
  }
}
