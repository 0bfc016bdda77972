import Foundation
import Rig
import Testing
import Waiting

@Suite(.waits) struct SecretTests {
  private let sway: Sway

  init() throws {
    sway = try Sway(width: 640, height: 480)
  }

  private func picture(of secret: String, _ flags: String) throws -> Frame {
    let client = try sway.pick(from: "", flags)
    try sway.hand.type(secret)
    try client.waitUntilAsleep()
    let picture = try sway.screenshot()
    try sway.hand.tap(.enter)
    #expect(try client.wait() == 0)
    #expect(client.output == secret + "\n")
    return picture
  }

  @Test func aPasswordLooksTheSameWhateverItIsAndHoweverItIsAskedFor() throws {
    let dots = try picture(of: "iiii", "--password")
    let sameColors = [
      "-nb '#222222' -nf '#222'", "-nb black -nf '#000000'", "-nb 'Dark Red' -nf rgb:8b/0/0", "-nf '#222222'",
      "-nb gray -nf '#bebebe'",
    ]
    for flags in ["--password", "-dmenu -password", "-P"] + sameColors {
      #expect(try picture(of: "wwww", flags) == dots, "\(flags)")
    }
    #expect(try picture(of: "ww", "--password") != dots)
  }

  @Test func aWordOfRofisIsNoPrompt() throws {
    let client = try sway.scratch.run([Project.twang, "menu", "-parse-hosts"])
    #expect(client.status == 2)
    #expect(client.errorLines == ["twang: -parse-hosts is a flag of rofi's that twang menu does not have"])
  }

  @Test func aPastedPasswordIsPrintedByteForByte() throws {
    let secret = "a\tb  e\u{301}"
    let copier = try sway.scratch.start(["wl-copy", "--foreground", secret])
    try waitUntil("the clipboard") { try sway.scratch.run(["wl-paste"]).output.hasPrefix("a") }
    let answer = try sway.answer(from: "", "--password") { hand in
      try hand.tap(.v, control: true)
      try hand.tap(.enter)
    }
    #expect(Array(answer.utf8) == Array(secret.utf8) + [10])
    #expect(copier.status == nil)
  }

  /// The kernel gives root the files under /proc of a process that it will not dump, so the menu runs as another user.
  @Test(arguments: [true, false])
  func aCrashLeavesNothingOfAPassword(isSecret: Bool) throws {
    let asNobody = geteuid() == 0 ? "setpriv --reuid=65534 --regid=65534 --clear-groups" : ""
    try sway.scratch.require(["cp", Project.twang, "twang"])
    let command = "exec \(asNobody) ./twang menu \(isSecret ? "--password" : "")"
    let client = try sway.pick(
      command, hasRows: false, with: ["SWIFT_BACKTRACE": "enable=yes", "HOME": sway.scratch.path])
    try sway.hand.type("sample")
    try client.waitUntilAsleep()
    let owner = try sway.scratch.require(["stat", "-c", "%u", "/proc/\(client.pid)/mem"])
    #expect((owner == "0\n") == isSecret)
    guard isSecret else { return }
    client.send(SIGABRT)
    #expect(try client.wait() == 128 + SIGABRT)
    #expect(client.errorLines == [])
  }
}
