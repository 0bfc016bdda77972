import Foundation
import Rig
import Testing
import Waiting

@Suite(.serialized, .waits) struct PluginTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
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
    let code = try scratch.read("Ripple.swift").replacing(/\/\/.*|".*"/, with: "")
    for name in Set(code.matches(of: /\b[A-Z]\w+/.wordBoundaryKind(.simple)).map(\.output)) where name != "Ripple" {
      #expect(try scratch.run([Project.twang, "new", String(name)]).errors.contains("is taken"), "\(name)")
    }
    #expect(try scratch.read("compile_flags.txt").hasPrefix("-I\n\(Project.products)"))
    try scratch.require(["sh", "-c", "xargs -d '\\n' swiftc -typecheck Ripple.swift < compile_flags.txt"])
    try scratch.write("-DMINE", to: "compile_flags.txt")
    #expect(try scratch.require([Project.twang, "new", "Other"]).contains("add the lines -I and"))
    #expect(try scratch.read("compile_flags.txt") == "-DMINE")
    try scratch.write("mine", to: "Ripple.swift")
    #expect(try scratch.run([Project.twang, "new", "ripple"]).status == 1)
    #expect(try scratch.read("Ripple.swift") == "mine")
  }

  @Test func aFolderWithSpacesAndAnIndirectConformance() throws {
    let source = pluginSource(color: "Palette.ink").replacing(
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
    try scratch.install(
      script:
        "#!/bin/sh\necho 'a.swift:1:8: error: module compiled with Swift 6.3.1 cannot be imported by the Swift 5.9 compiler: x' >&2; exit 1",
      as: "old")
    let cases = [
      ("struct Nothing {}", "swiftc", "there is no effect in a.swift"),
      ("struct {", "swiftc", "a.swift does not compile"),
      (
        pluginSource() + pluginSource().replacing("import TwangKit", with: "").replacing("Plain", with: "Twin"),
        "swiftc",
        "already an effect named 'plain'"
      ),
      (pluginSource(), "no-such-swiftc", "need the Swift compiler"),
      (pluginSource(), "./old", "is not the Swift that built twang"),
    ]
    for (source, compiler, cause) in cases {
      try scratch.write(source, to: "a.swift")
      let run = try scratch.run([Project.twang, "list", "--plugin", "a.swift"], with: ["TWANG_SWIFTC": compiler])
      #expect(run.status == 1, "\(run.errors)")
      #expect(run.errorLines.last?.contains(cause) == true, "\(run.errors)")
    }
  }

  @Test func aBrokenEffectInTheUsersFolderStopsNoOther() throws {
    try scratch.write("struct {", to: ".data/twang/effects/Broken.swift")
    try scratch.write(pluginSource(), to: ".data/twang/effects/Plain.swift")
    let run = try scratch.run([Project.twang, "list"])
    #expect(run.status == 0)
    #expect(run.output.contains("plain: "))
    #expect(run.errors.contains("skipped Broken.swift"))
    try scratch.require(["rm", ".data/twang/effects/Broken.swift"])
    try scratch.write(pluginSource(color: "0x010203"), to: "Plain.swift")
    #expect(try scratch.run([Project.twang, "list", "--plugin", "Plain.swift"]).errorLines == [])
    #expect(try scratch.render(["--plugin", "Plain.swift", "--at", "0"])[5, 5] == 0x010203, "the copy at hand wins")
  }

  @Test func anyValidSwiftLoadsAndEffectsKeepTheirOrder() throws {
    let source = #"""
      import TwangKit
      protocol Blank: Effect {}
      extension Blank {
        static var description: EffectDescription { .init(name: "own-\(Self.self)".lowercased().filter(\.isASCII), summary: "") }
        func draw(in canvas: inout Canvas) {}
      }
      class Foo { class var x: Int { 1 }; class func make() { struct Local: Blank {} } }
      struct Z: Blank { struct Inner: Blank {} }
      func pattern() -> some Any { /struct Fake: Effect \{"/ }
      enum `Type` { struct `default`: Blank {} }
      #if os(macOS)
        struct Absent: Effect {}
      #else
        struct Présent: Blank {}
      #endif
      private struct Hidden: Blank {}
      struct Generic<T>: Blank {}
      @available(*, unavailable) struct Gone {}
      struct A: Blank {}
      """#
    try scratch.write(source, to: "a.swift")
    let names = try scratch.require([Project.twang, "list", "--plugin", "a.swift"]).matches(of: /own-(\w+)/).map(\.1)
    #expect(names == ["z", "inner", "default", "prsent", "a"])
  }

  /// A plugin for an earlier release may have taken any name that the kit has gained since.
  @Test func aPluginsOwnNamesWinOverTheKits() throws {
    let own = """
      struct Button { var x = 1.0 }
      struct Slider { var x = 1.0 }
      struct Toggle { var x = 1.0 }
      struct Placement { var x = 1.0 }
      protocol Focusable {}
      extension Rect { static let zero = Rect(x: 1, y: 0, width: 0, height: 0) }
      extension Spring { static let snappy = Spring(response: 1, dampingRatio: 3) }
      """
    let sum =
      "Button().x + Slider().x + Toggle().x + Placement().x + Rect.zero.x + (Spring.snappy.settlingTime > 5 ? 3 : 0)"
    try scratch.write(pluginSource(x: sum) + "\n" + own, to: "a.swift")
    let frame = try scratch.render(["--plugin", "a.swift", "--at", "0"])
    #expect(frame[7, 9] == 0xFFFFFF)
    #expect(frame[8, 9] == 0x112233)
  }

  @Test func aPluginStandsInForTheBuiltInOfItsName() throws {
    try scratch.write(pluginSource(name: "ball-ring"), to: ".data/twang/effects/Mine.swift")
    #expect(try scratch.render(["--effect", "ball-ring", "--at", "0"])[5, 5] == 0x112233)
    #expect(try scratch.require([Project.twang, "list"]).matches(of: /ball-ring:/).count == 1)
  }

  @Test func replacingOneInstalledEffectKeepsTheOthersOfItsFile() throws {
    let other = pluginSource(name: "other").replacing("struct Plain", with: "struct Other")
    try scratch.write(pluginSource() + "\n" + other, to: ".data/twang/effects/Two.swift")
    try scratch.write(pluginSource(color: "0x010203"), to: "One.swift")
    #expect(try scratch.render(["--plugin", "One.swift", "--at", "0"])[5, 5] == 0x010203)
    #expect(try scratch.render(["--plugin", "One.swift", "--effect", "other", "--at", "0"])[5, 5] == 0x112233)
  }

  @Test func aDamagedCacheIsRebuilt() throws {
    scratch.environment[Scratch.compilerFlags] = nil
    try scratch.write(pluginSource(), to: "a.swift")
    for pattern in ["none", "*.so", "*"] {
      try scratch.run([
        "find", ".cache/twang", "-type", "f", "-name", pattern, "-exec", "truncate", "-s", "4096", "{}", "+",
      ])
      #expect(try scratch.render(["--plugin", "a.swift", "--at", "0"])[5, 5] == 0x112233)
    }
  }

  @Test func anEffectThatAdvancesItselfIsRefusedWithTheWayOut() throws {
    let scratch = try Scratch()
    try scratch.write(
      pluginSource(state: "var isAtRest: Bool { true }; mutating func advance(to time: Double) {}"), to: "a.swift")
    let run = try scratch.run([Project.twang, "list", "--plugin", "a.swift"])
    #expect(run.status == 1)
    #expect(run.errors.contains("Twang never calls a part's advance(to:). Move it and isAtRest to a Moving struct"))
  }
}
