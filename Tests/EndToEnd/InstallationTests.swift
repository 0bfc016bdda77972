import Foundation
import Rig
import Testing

/// Builds from copies of the checkout, as a user would. These take minutes.
@Suite(.serialized) struct InstallationTests {
  private func copyCheckout(to folder: String, in scratch: Scratch) throws {
    let parts = [
      "Package.swift", "Makefile", "LICENSE", "README.md", "docs", "Sources", "Plugins", "Tests", "protocols",
      "packaging", "scripts",
    ]
    try scratch.require(["mkdir", folder])
    try scratch.require(["cp", "-r"] + parts.map { "\(Project.root)/\($0)" } + [folder])
  }

  @Test func theInstallAndTheTarballOutliveTheCheckout() throws {
    let sway = try Sway()
    let scratch = sway.scratch
    try copyCheckout(to: "source", in: scratch)
    try scratch.require([
      "make", "-C", "source", "install", "dist", "PREFIX=/my prefix", "DESTDIR=\(scratch.path)/stage",
    ])
    try scratch.require([
      "sh", "-c", "mkdir 'un packed' && tar -xzf source/.build/*.tar.gz -C 'un packed' --strip-components=1",
    ])
    try scratch.require(["mv", "source/Makefile", "."])
    try scratch.require(["rm", "-rf", "source"])
    try scratch.require([Project.twang, "new", "Ripple"])
    for root in ["stage/my prefix", "un packed"] {
      let twang = scratch[root + "/bin/twang"]
      let extras = [
        "applications/twang.desktop", "icons/hicolor/scalable/apps/twang.svg", "man/man1/twang.1",
        "zsh/site-functions/_twang",
        "bash-completion/completions/twang", "fish/vendor_completions.d/twang.fish",
      ]
      #expect(extras.filter { !scratch.exists("\(root)/share/\($0)") } == [])
      let libraries = try scratch.require(["ldd", twang]).split(separator: "\n").filter {
        $0.contains(/swift|dispatch|Blocks/)
      }
      #expect(!libraries.isEmpty && libraries.allSatisfy { $0.contains(root) }, "\(libraries)")
      #expect(try scratch.require([twang, "check"], with: ["PATH": "/nonexistent"]).matches(of: /: ok/).count == 4)
      #expect(try scratch.render(["--plugin", "Ripple.swift", "--at", "0"], twang: twang)[210, 380] == 0x4EDDC8)
      let client = try sway.open(["--effect", "ball-ring"], program: twang, with: ["PATH": "/nonexistent"])
      #expect(try sway.screenshot()[2, 2] == 0x8C8DB2 && client.status == nil)
    }
    try scratch.run(["make", "uninstall", "PREFIX=/my prefix", "DESTDIR=stage"])
    #expect(try scratch.require(["find", "stage", "-type", "f"]) == "")
  }

  @Test func anApplicationDependsOnTwangByGitURL() throws {
    let sway = try Sway()
    let scratch = sway.scratch
    try copyCheckout(to: "twang", in: scratch)
    // The scaffold goes in unchanged, as one more module under Plugins/.
    try scratch.require([
      "sh", "-c", #"mkdir twang/Plugins/Ripple && cd twang/Plugins/Ripple && "$0" new Ripple"#, Project.twang,
    ])
    try scratch.write(
      scratch.read("twang/Package.swift").replacing(#""FlowingMenu"]"#, with: #""FlowingMenu", "Ripple"]"#),
      to: "twang/Package.swift")
    let git =
      "cd twang && git init -q && git add . && git -c user.name=Test -c user.email=test@example.org commit -qm Test && git tag 1.0.0"
    try scratch.require(["sh", "-c", git])
    try scratch.require(["cp", "-r", Project.root + "/Examples/Inbox", "."])
    let manifest = try scratch.read("Inbox/Package.swift")
    try scratch.write(
      manifest.replacing(/\.package\(.*\)/, with: ".package(url: \"file://\(scratch["twang"])\", from: \"1.0.0\")"),
      to: "Inbox/Package.swift")
    try scratch.require(["swift", "build", "--package-path", "Inbox", "--product", "Inbox"])
    #expect(scratch.exists("Inbox/.build/debug/Modules/Ripple.swiftmodule"))
    #expect(try Project.text("docs/library.md").contains(Project.text("Examples/Inbox/Sources/main.swift")))

    let client = try sway.open(program: scratch["Inbox/.build/debug/Inbox"])
    try sway.wait(for: "one row") { $0[36, 64] != 0xFAFAFB && $0[36, 128] == 0xFAFAFB }
    try sway.hand.drag(from: (210, 120), to: (210, 500), releasing: true)
    try sway.wait(for: "a second row") { $0.edge(at: 0) == 50 && $0[36, 128] != 0xFAFAFB }
    try sway.hand.tap(.tab)
    try sway.hand.tap(.m)
    try sway.wait(for: "the menu") { $0.rightEdge(of: 0xC4ABAA, at: 5) == 280 }
    try sway.hand.click(100, 150)
    try sway.hand.tap(.q, control: true)
    #expect(try client.wait() == 0 && client.output == "Chose Archive\n")
  }
}
