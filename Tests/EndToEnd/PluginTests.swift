import Foundation
import Rig
import Testing

@Suite(.serialized) struct PluginTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
  }

  /// A small effect that fills the window, with some of its parts replaced.
  static func source(
    name: String = "plain", color: String = "0x112233", state: String = "", handle: String = "", advance: String = "",
    x: String = "0", atRest: String = "true"
  ) -> String {
    """
    import TwangKit
    struct Plain: Effect {
      static let description = EffectDescription(name: "\(name)", summary: "struct Decoy: Effect { \\("}")")
      @Parameter(0...99, help: "") var top = 0.0
      var n = 0.0
      \(state)
      var isAtRest: Bool { \(atRest) }
      mutating func handle(_ event: Event, in context: inout Context) { \(handle) }
      mutating func advance(to time: Double) { \(advance) }
      func draw(in canvas: inout Canvas) { canvas.fill(Rect(x: \(x), y: top, width: 999, height: 999), Color(\(color))) }
    }
    """
  }

  @Test func theScaffoldWorksAndIsNeverOverwritten() throws {
    #expect(try scratch.require([Project.twang, "new", "Ripple"]).contains("twang --plugin Ripple.swift"))
    #expect(try !scratch.require([Project.twang, "list"]).contains("ripple"))
    #expect(try scratch.require([Project.twang, "list", "--plugin", "Ripple.swift"]).contains("ripple: Rings"))
    #expect(try scratch.render(["--plugin", "Ripple.swift", "--at", "0"])[210, 380] == 0x4EDDC8)
    #expect(
      try scratch.require([Project.twang, "check", "--plugin", "Ripple.swift", "--count", "10"]).hasPrefix("ripple: ok")
    )
    #expect(try scratch.names(in: ".cache/twang").count { $0.hasSuffix(".so") } == 1)
    #expect(try scratch.require(["stat", "-c", "%a", ".cache/twang"]) == "700\n")
    try scratch.require([
      "swift", "format", "lint", "--strict", "--configuration", Project.root + "/.swift-format", "Ripple.swift",
    ])
    try scratch.write("mine", to: "Ripple.swift")
    #expect(try scratch.run([Project.twang, "new", "ripple"]).status == 1 && scratch.read("Ripple.swift") == "mine")
  }

  @Test func aFolderWithSpacesAndAnIndirectConformance() throws {
    let source = Self.source(color: "Palette.ink").replacing(
      "struct Plain: Effect", with: "enum Outer {}\nextension Outer { struct Plain")
    try scratch.write(
      source + "\n}\nprotocol Mine: Effect {}\nextension Outer.Plain: Mine {}", to: "my $effect's/a b.swift")
    for ink in [0x102030, 0x405060] {
      try scratch.write(
        "enum Palette { static let ink: UInt32 = \(ink) } /* struct X {} */", to: "my $effect's/parts/Palette.swift")
      #expect(try scratch.render(["--plugin", "my $effect's", "--at", "0"])[5, 5] == ink)
    }
  }

  @Test func badPluginsGetAClearMessage() throws {
    try scratch.write(
      "#!/bin/sh\necho 'a.swift:1:8: error: module compiled with Swift 6.3.1 cannot be imported by the Swift 5.9 compiler: x' >&2; exit 1",
      to: "old")
    try scratch.require(["chmod", "+x", "old"])
    let cases = [
      ("struct Nothing {}", "swiftc", "there is no effect in a.swift"),
      ("struct {", "swiftc", "a.swift does not compile"),
      (Self.source(name: "ball-ring"), "swiftc", "already an effect named 'ball-ring'"),
      (Self.source(), "no-such-swiftc", "need the Swift compiler"),
      (Self.source(), "./old", "is not the Swift that built twang"),
    ]
    for (source, compiler, cause) in cases {
      try scratch.write(source, to: "a.swift")
      let run = try scratch.run([Project.twang, "list", "--plugin", "a.swift"], with: ["TWANG_SWIFTC": compiler])
      #expect(run.status == 1 && run.errorLines.last?.contains(cause) == true, "\(run.errors)")
    }
  }

  @Test func aBrokenEffectInTheUsersFolderStopsNoOther() throws {
    try scratch.write("struct {", to: ".data/twang/effects/Broken.swift")
    try scratch.write(Self.source(), to: ".data/twang/effects/Plain.swift")
    let run = try scratch.run([Project.twang, "list"])
    #expect(run.status == 0 && run.output.contains("plain: ") && run.errors.contains("skipped Broken.swift"))
    try scratch.require(["rm", ".data/twang/effects/Broken.swift"])
    try scratch.write(Self.source(color: "0x010203"), to: "Plain.swift")
    #expect(try scratch.run([Project.twang, "list", "--plugin", "Plain.swift"]).errorLines == [])
    #expect(try scratch.render(["--plugin", "Plain.swift", "--at", "0"])[5, 5] == 0x010203, "the copy at hand wins")
  }

  @Test func watchingReloadsOnSaveAndSurvivesAnError() throws {
    let compositor = try ScriptedCompositor()
    let folder = compositor.scratch
    let dragged = "if case .drag(let drag) = event { n = drag.translation.y }"
    try folder.write(Self.source(handle: dragged, x: "n"), to: "a.swift")
    let client = try compositor.open(["--plugin", "a.swift", "--watch", "--set", "top=40"])
    try folder.write("struct {", to: "a.swift")
    try compositor.wait(for: "the error in the window") { compositor.frame[210, 745] == 0x1F2430 }
    #expect(client.errors.contains("a.swift:1:8: error:") && compositor.frame[5, 45] == 0x112233)

    try folder.write(
      Self.source(
        color: "0x445566", state: "var m = Motion()",
        handle: dragged + "; if n > 0 { m = Motion(1); m.ease(to: 0, duration: 1, in: context) }",
        advance: "m.advance(to: time)", x: "n", atRest: "m.isAtRest"), to: "a.swift")
    try compositor.wait(for: "the second version") {
      compositor.frame[415, 745] == 0x445566 && compositor.frame[210, 745] != 0x1F2430
    }
    compositor.move(210, 120)
    compositor.press()
    compositor.move(210, 197)
    compositor.release()
    try compositor.settle()
    try folder.write(folder.read("a.swift").replacing("0x445566", with: "0x778899"), to: ".swap")
    try folder.require(["mv", ".swap", "a.swift"])
    try compositor.wait(for: "the last gesture on the new code") {
      compositor.frame[77, 45] == 0x778899 && compositor.frame[76, 45] == 0xFFFFFF
    }
    #expect(compositor.frame[400, 39] == 0xFFFFFF, "the parameter keeps its value")
  }

  @Test func theBuiltInsPassTheCheck() throws {
    let output = try scratch.require([Project.twang, "check", "--count", "3"])
    #expect(output.matches(of: /: ok, .* costs [0-9.]+ ms/).count == 4)
  }

  private static let cancelled: String = "if case .drag(let d) = event, d.phase == .cancelled"

  @Test(arguments: [
    (
      "comes to rest",
      source(handle: "if case .drag(let d) = event { n = d.phase == .ended ? 0 : 1 }", atRest: "n == 0")
    ),
    (
      "draws only finite geometry", source(handle: "if case .resize(let s) = event { n = 1 / (s.width - 240) }", x: "n")
    ),
    ("stays still when at rest", source(advance: "n = time", x: "n")),
    ("starts nothing when cancelled", source(handle: cancelled + " { context.request(.refresh) }")),
    ("is deterministic", source(handle: "if case .tap = event { n = .random(in: 0...9) }", x: "n")),
    (
      "agrees across frame rates and stalls",
      source(handle: "if case .tap = event { n = 99 }", advance: "n = n < 1 ? 0 : n * 0.9", x: "n", atRest: "n == 0")
    ),
    (
      "agrees across frame rates and stalls",
      source(state: "var t = 0.0", advance: "n += min(time - t, 0.05); t = time", x: "min(n, 3)", atRest: "n > 3")
    ),
    (
      "does not trap",
      source(
        state: "var last = -9.0",
        handle:
          "if case .drag(let d) = event { if d.phase == .began, context.time - last < 0.2 { fatalError(\"caught\") }; last = context.time }"
      )
    ),
    (
      "does not hang",
      source(state: "final class Box { var n = 0 }", handle: cancelled + " { while Double.random(in: 0...1) < 2 {} }")
    ),
  ])
  func eachBrokenRuleFailsTheCheckAndLeavesAShortGesture(rule: String, source: String) throws {
    try scratch.write(source, to: "a.swift")
    let run = try scratch.run([Project.twang, "check", "--plugin", "a.swift"])
    #expect(run.status == 1 && run.output.hasPrefix("plain: FAILED \"\(rule)\""), "\(run.output)\(run.errors)")
    #expect(try scratch.read("plain-failure.gesture").split(separator: "\n").count <= 10)
    let again = try scratch.run([Project.twang, "check", "--plugin", "a.swift", "--gesture", "plain-failure.gesture"])
    #expect(again.status == 1 && again.output.contains(rule))
  }

  @Test func theExampleEffectAndTheTutorialsCodePassTheCheck() throws {
    let listings = try Project.text("docs/tutorial.md").matches(of: /(?s)```swift\n(.*?)```/).map { String($0.1) }
    try #require(listings.count >= 2)
    for (index, listing) in listings.enumerated() { try scratch.write(listing, to: "\(index).swift") }
    for path in listings.indices.map({ "\($0).swift" }) + [Project.root + "/Examples/JellyButton"] {
      #expect(try scratch.require([Project.twang, "check", "--count", "10", "--plugin", path]).contains(": ok"))
    }
  }
}
