import Foundation
import Rig
import Testing

/// Builds an application on a copy of the checkout, as a user would.
@Suite struct DependencyTests {
  @Test func anApplicationDependsOnTwangByGitURL() throws {
    let sway = try Sway()
    let scratch = sway.scratch
    try scratch.copyCheckout(to: "twang")
    // The scaffold goes in unchanged, as one more module under Plugins/.
    try scratch.require([
      "sh", "-c", #"mkdir twang/Plugins/Ripple && cd twang/Plugins/Ripple && "$0" new Ripple"#, Project.twang,
    ])
    try scratch.write(
      scratch.read("twang/Package.swift").replacing(#""ElasticWave","#, with: #""ElasticWave", "Ripple","#),
      to: "twang/Package.swift")
    let git =
      "cd twang && git init -q && git add . && git -c user.name=Test -c user.email=test@example.org commit -qm Test && git tag 1.0.0"
    try scratch.require(["sh", "-c", git])
    // One package holds both examples, so that Twang is built once.
    try scratch.require(["mkdir", "-p", "Mail/Sources"])
    try scratch.require([
      "cp", "-r", Project.root + "/Examples/Mail/Package.swift", Project.root + "/Examples/Mail/Tests", "Mail",
    ])
    for name in ["Mail", "Inbox"] {
      try scratch.require(["cp", "-r", "\(Project.root)/Examples/\(name)/Sources", "Mail/Sources/\(name)"])
    }
    let dependency = ".package(url: \"file://\(scratch["twang"])\", from: \"1.0.0\")"
    let inbox =
      #".executableTarget(name: "Inbox", dependencies: [.product(name: "Twang", package: "twang")])"#
    let manifest = try scratch.read("Mail/Package.swift").replacing(/\.package\(.*\)/, with: dependency)
    try scratch.write(manifest + "package.targets.append(\(inbox))\n", to: "Mail/Package.swift")
    let quick = ["-debug-info-format", "none", "-Xswiftc", "-suppress-warnings"]
    let build = ["swift", "build", "--package-path", "Mail"] + quick
    try scratch.require(build)
    let products = try scratch.require(build + ["--show-bin-path"]).trimmingCharacters(in: .newlines)
    #expect(try scratch.require(["find", products, "-name", "Ripple.swiftmodule"]) != "")
    #expect(try scratch.read("Mail/Sources/Mail/main.swift").count(where: \.isNewline) <= 120)
    #expect(
      try scratch.require(["swift", "test", "--package-path", "Mail"] + quick).contains(
        "with 5 tests in 1 suite passed"))
    try useInbox(products + "/Inbox", under: sway)
    try useMail(products + "/Mail", under: sway)
  }

  private func useInbox(_ program: String, under sway: Sway) throws {
    let client = try sway.open(program: program)
    try sway.wait(for: "one row") { $0[36, 64] != 0xFAFAFB && $0[36, 128] == 0xFAFAFB }
    try sway.hand.drag(from: (210, 120), to: (210, 500), releasing: true)
    try sway.wait(for: "a second row") { $0.edge(at: 0) == 50 && $0[36, 128] != 0xFAFAFB }
    try sway.hand.tap(.tab)
    try sway.hand.tap(.m)
    try sway.wait(for: "the menu") { $0.rightEdge(of: 0xC4ABAA, at: 5) == 280 }
    try sway.hand.click(100, 150)
    try sway.hand.tap(.q, control: true)
    #expect(try client.wait() == 0)
    #expect(client.output == "Chose Archive\n")
  }

  private func useMail(_ program: String, under sway: Sway) throws {
    // The avatars' colours tell the messages apart.
    let agenda = 0x4AAFD9
    let tickets = 0xF0A04B
    let photos = 0x3FBFA8
    func isClosed(_ frame: Frame) -> Bool { frame.edge(of: 0x8C8DB2, at: 0) == 50 }
    let client = try sway.open(program: program)
    #expect(try sway.tree().contains(#""name": "My Mail""#))
    try sway.wait(for: "the first messages") { isClosed($0) && $0[20, 82] == agenda }
    try sway.hand.drag(from: (210, 120), to: (210, 600), releasing: true)
    try sway.wait(for: "a new message") { isClosed($0) && $0[20, 82] == tickets && $0[20, 146] == agenda }
    try client.waitUntilAsleep()
    try sway.hand.click(200, 80)
    try sway.wait(for: "its page") { $0[20, 82] != tickets && $0[20, 146] == 0xFAFAFB }
    try client.waitUntilAsleep()
    try sway.hand.drag(from: (60, 400), to: (360, 400), releasing: true)
    try sway.wait(for: "the list again") { $0[20, 82] == tickets && $0[20, 146] == agenda }
    try client.waitUntilAsleep()
    try sway.hand.drag(from: (210, 120), to: (210, 600), releasing: true)
    try sway.wait(for: "the failure") { isClosed($0) && $0[20, 720] == 0xB8353F && $0[20, 82] == tickets }

    try sway.hand.wheel(30)
    try sway.wait(for: "the end of the list") { $0[20, 664] == agenda }
    try sway.hand.drag(from: (210, 600), to: (210, 300), releasing: true)
    try sway.wait(for: "older messages") { frame in
      try sway.hand.wheel(30)
      return frame[20, 664] == photos
    }

    try sway.hand.drag(from: (20, 380), to: (300, 380), releasing: true)
    try sway.wait(for: "the folders") { $0.rightEdge(of: 0xC4ABAA, at: 5) == 280 }
    try sway.hand.click(100, 150)
    try sway.wait(for: "the archive") { isClosed($0) && $0[20, 82] == photos }
    try sway.hand.tap(.q, control: true)
    #expect(try client.wait() == 0)
    #expect(client.errors == "")
  }
}
