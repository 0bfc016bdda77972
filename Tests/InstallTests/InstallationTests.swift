import Foundation
import Rig
import Testing

/// Builds and installs copies of the checkout, as a user would, and tries plugins on the optimised program.
@Suite(.serialized) struct InstallationTests {
  private func brokenLinks(under folder: String) throws -> [String] {
    let pages = try FileManager.default.subpathsOfDirectory(atPath: folder).filter { $0.hasSuffix(".md") }
    #expect(pages.count > 10)
    return try pages.flatMap { page in
      let file = URL(filePath: "\(folder)/\(page)")
      let links = try String(contentsOf: file, encoding: .utf8).matches(of: /\]\(([^)#:]+)[)#]/).map { String($0.1) }
      return links.filter { !FileManager.default.fileExists(atPath: file.deletingLastPathComponent().path + "/" + $0) }
    }
  }

  @Test func theInstallAndTheTarballOutliveTheCheckout() throws {
    let sway = try Sway()
    let scratch = sway.scratch
    try scratch.copyCheckout(to: "source")
    try buildOnceAndInstall(by: "native", in: scratch)
    try scratch.require([
      "sh", "-c", "mkdir 'un packed' && tar -xzf source/.build/*.tar.gz -C 'un packed' --strip-components=1",
    ])
    try scratch.require(["make", "-C", "source", "deb", "BUILD_SYSTEM=native"])
    try scratch.require(["sh", "-c", "mv source/.build/*.deb twang.deb"])
    try scratch.require(["mv", "source/Makefile", "."])
    try scratch.require(["rm", "-rf", "source"])
    try scratch.require([Project.twang, "new", "Ripple"])
    try scratch.write(
      try #require(try Project.listings().first { $0.contains("import FlowingMenu") }), to: "Dots.swift")
    for root in ["stage/my prefix", "un packed"] {
      let twang = scratch[root + "/bin/twang"]
      let extras = [
        "applications/twang.desktop", "icons/hicolor/scalable/apps/twang.svg", "man/man1/twang.1",
        "zsh/site-functions/_twang",
        "bash-completion/completions/twang", "fish/vendor_completions.d/twang.fish",
      ]
      #expect(extras.filter { !scratch.exists("\(root)/share/\($0)") } == [])
      #expect(try scratch.read(root + "/share/doc/twang/reference/TwangKit.txt").contains("public struct Motion"))
      #expect(try brokenLinks(under: scratch[root + "/share/doc/twang"]) == [])
      let libraries = try scratch.require(["ldd", twang]).split(separator: "\n").filter {
        $0.contains(/swift|dispatch|Blocks/)
      }
      #expect(!libraries.isEmpty, "\(libraries)")
      #expect(libraries.allSatisfy { $0.contains(root) }, "\(libraries)")
      try checkEveryEffectWithoutSwift(twang, in: scratch)
      #expect(try scratch.render(["--plugin", "Ripple.swift", "--at", "0"], twang: twang)[210, 380] == 0x4EDDC8)
      #expect(try scratch.render(["--plugin", "Dots.swift", "--at", "0"], twang: twang)[2, 2] == 0x2E7D6B)
      try scratch.require([twang, "new", "Mine", "--from", "flowing-menu"])
      #expect(try scratch.render(["--plugin", "Mine", "--at", "0"], twang: twang)[2, 2] == 0x804C5F)
      try scratch.require(["rm", "-r", "Mine"])
      let client = try sway.open(["--effect", "ball-ring"], program: twang, with: ["PATH": "/nonexistent"])
      #expect(try sway.screenshot()[2, 2] == 0x8C8DB2)
      #expect(client.status == nil)
    }
    try checkPackage("twang.deb", in: scratch)
    try copyEveryEffect(with: scratch["stage/my prefix/bin/twang"], in: scratch)
    try loadEveryPlugin(into: scratch["stage/my prefix/bin/twang"], in: scratch)
    try scratch.run(["make", "uninstall", "PREFIX=/my prefix", "DESTDIR=stage"])
    #expect(try scratch.require(["find", "stage", "-type", "f"]) == "")
  }

  @Test func swiftBuildServesAsWell() throws {
    let scratch = try Scratch()
    try scratch.copyCheckout(to: "source")
    try buildOnceAndInstall(by: "swiftbuild", in: scratch)
    try scratch.require(["rm", "-rf", "source"])
    try Fixtures.runCommands(twang: scratch["stage/my prefix/bin/twang"])
  }

  private func checkEveryEffectWithoutSwift(_ twang: String, in scratch: Scratch) throws {
    let check = [twang, "check", "--count", "3", "--size", "240x320"]
    #expect(try scratch.require(check, with: ["PATH": "/nonexistent"]).matches(of: /: ok/).count == 14)
  }

  /// The package declares what it links, has its documents where Debian looks, and runs without Swift.
  private func checkPackage(_ file: String, in scratch: Scratch) throws {
    let depends = try scratch.require(["dpkg-deb", "--field", file, "Depends"])
    let libraries = ["libc6 (>=", "libcairo2", "libpango-1.0-0", "libwayland-client0", "libxkbcommon0"]
    #expect(libraries.filter { !depends.contains($0) } == [])
    #expect(!depends.contains("swift"))
    try scratch.require(["dpkg-deb", "--extract", file, "package"])
    let extras = [
      "man/man1/twang.1.gz", "doc/twang/copyright", "applications/twang.desktop", "zsh/vendor-completions/_twang",
      "bash-completion/completions/twang", "fish/vendor_completions.d/twang.fish",
    ]
    #expect(extras.filter { !scratch.exists("package/usr/share/" + $0) } == [])
    let twang = scratch["package/usr/bin/twang"]
    try checkEveryEffectWithoutSwift(twang, in: scratch)
    let refusal = try scratch.run([twang, "list", "--plugin", "Ripple.swift"], with: ["PATH": "/nonexistent"])
    #expect(refusal.errors.contains(/plugins need Swift \d+\.\d+/), "\(refusal.errors)")
  }

  /// `make run` compiles all there is to compile, and `make install` after `make` needs no Swift at all.
  private func buildOnceAndInstall(by system: String, in scratch: Scratch) throws {
    let make = ["make", "-C", "source", "BUILD_SYSTEM=" + system]
    let listObjects = ["sh", "-c", #"find source/.build -name '*.o' -printf '%p %T@\n' | sort"#]
    let listing = try scratch.require(make + ["run", "ARGS=list --effect sheet --plugin Plugins/Sheet"])
    #expect(listing.contains("sheet.damping="))
    let objects = try scratch.require(listObjects)
    #expect(objects.contains("TwangKit"))
    try scratch.require(make)
    #expect(try scratch.require(listObjects) == objects)
    try scratch.require(["sh", "-c", "mkdir traps && ln -s /bin/false traps/swift && ln -s /bin/false traps/swiftc"])
    try scratch.require(
      make + ["install", "dist", "PREFIX=/my prefix", "DESTDIR=" + scratch["stage"]],
      with: ["PATH": scratch["traps"] + ":" + (scratch.environment["PATH"] ?? "")])
  }

  /// Each copy draws the same contact sheet as its original, and passes the check.
  private func copyEveryEffect(with twang: String, in scratch: Scratch) throws {
    let effects = try scratch.require([twang, "list"]).matches(of: /(?m)^([a-z-]+):/).map { String($0.1) }
    #expect(effects.count == 14)
    let sheet = ["--size", "240x320", "--scale", "0.5"]
    for effect in effects {
      try scratch.require([twang, "new", "my-copy", "--from", effect])
      let copy = try scratch.render(["--plugin", "MyCopy"] + sheet, twang: twang)
      #expect(try copy == scratch.render(["--effect", effect] + sheet, twang: twang), "\(effect)")
      let verdict = try scratch.require([twang, "check", "--plugin", "MyCopy", "--count", "3", "--size", "240x320"])
      #expect(verdict.hasPrefix("my-copy: ok"), "\(effect)")
      try scratch.require(["rm", "-r", "MyCopy"])
    }
  }

  private func loadEveryPlugin(into twang: String, in scratch: Scratch) throws {
    let listings = try Project.listings()
    try #require(listings.count >= 2)
    for (index, listing) in listings.enumerated() { try scratch.write(listing, to: "manual/\(index).swift") }
    let examples =
      listings.indices.map { "manual/\($0).swift" }
      + ["JellyButton", "Kanban", "Calendar", "Chat"].map { Project.root + "/Examples/" + $0 }
    for path in examples {
      #expect(try scratch.require([twang, "check", "--count", "10", "--plugin", path]).contains(": ok"), "\(path)")
    }
    try Fixtures.runCommands(twang: twang)
  }
}
