import Foundation
import Rig
import Testing
import Waiting

@Suite(.waits) struct LauncherTests {
  private let sway: Sway

  init() throws {
    sway = try Sway(width: 640, height: 480)
    sway.scratch.environment["XDG_DATA_DIRS"] = sway.scratch["none"]
    // It notes its start only once twang has gone.
    try sway.scratch.write(
      "until [ -e go ]; do sleep 0.02; done; echo \"$1:${XDG_ACTIVATION_TOKEN:+token}\" >>started", to: "sample.sh")
    try install("a", "Name=Abacus\nExec=sh sample.sh abacus")
    try install("b", "Name=Bell\nGenericName=Alarm\nKeywords=chime;\nExec=sh sample.sh \"the bell\" %U")
    try install("hidden", "Name=Aaa\nNoDisplay=true\nExec=sh sample.sh hidden")
    try install("failing", "Name=Failing\nExec=sh sample.sh\nPath=/no/such/folder")
    try sway.scratch.write(Data([0xFF, 0, 0x5B]), to: ".data/applications/broken.desktop")
  }

  private func install(_ name: String, _ entries: String) throws {
    try sway.scratch.write("[Desktop Entry]\nType=Application\n\(entries)\n", to: ".data/applications/\(name).desktop")
  }

  @Test func anApplicationIsFoundLaunchedAndRemembered() throws {
    var expected = ""
    for (keys, started) in [("\n", "abacus"), ("chime\n", "the bell"), ("alarm\n", "the bell"), ("\n", "the bell")] {
      unlink(sway.scratch["go"])
      let client = try sway.pick("menu --apps")
      try sway.hand.type(keys)
      #expect(try client.wait() == 0)
      #expect(client.output == "")
      #expect(client.errorLines == [])
      try sway.scratch.write("", to: "go")
      expected += started + ":token\n"
      try waitUntil("the start of \(started)") { (try? sway.scratch.read("started")) == expected }
    }
    #expect(try sway.scratch.read(".state/twang/launches") == "1 a.desktop\n3 b.desktop\n")
  }

  @Test func aFailureToLaunchIsShown() throws {
    let client = try sway.pick("menu --apps")
    try sway.hand.type("fail\n")
    try sway.wait(for: "the failure") { $0[20, 450] == 0xB8353F }
    try sway.hand.tap(.escape)
    #expect(try client.wait() == 1)
    #expect(client.errorLines.count == 1)
    #expect(client.errors.hasPrefix("twang: cannot launch Failing: "))
    #expect(client.errors.contains("/no/such/folder"))
  }
}
