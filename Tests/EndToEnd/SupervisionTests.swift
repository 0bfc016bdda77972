import Foundation
import Rig
import Testing
import Waiting

/// `--watch` under a real compositor, with a plugin that is some screens deep.
@Suite(.serialized, .waits) struct SupervisionTests {
  private static let flags: [String] = ["--plugin", "Pager.swift", "--watch", "--record", "all.gesture"]

  /// Each tap turns a page, whose number is the blue of the window. The red is the version, and the green a parameter.
  private static func pager(version: Int, onTap: String = "", onDraw: String = "") -> String {
    """
    import TwangKit
    struct Pager: Effect {
      static let description = EffectDescription(name: "pager", summary: "")
      @Parameter(0...9, help: "") var tint = 0
      var page = 1
      mutating func handle(_ event: Event, in context: inout Context) {
        guard case .tap = event else { return }
        page += 1
        \(onTap)
      }
      func draw(in canvas: inout Canvas) {
        \(onDraw)
        canvas.fill(canvas.bounds, Color(UInt32(\(version) << 16 | tint << 8 | page)))
      }
    }
    """
  }

  private func expect(_ color: Int, hasComplaint: Bool = false, on sway: Sway) throws {
    try sway.wait(for: "\(String(color, radix: 16)), \(hasComplaint ? "with" : "without") a complaint") {
      $0[5, 5] == color && ($0[210, 745] == 0x1F2430) == hasComplaint
    }
  }

  private func tap(on sway: Sway) throws {
    try sway.hand.click(100, 100)
  }

  @Test func thePlaceOutlastsAnEditATrapAndALoop() throws {
    let sway = try Sway()
    func save(_ source: String) throws { try sway.scratch.write(source, to: "Pager.swift") }
    try save(Self.pager(version: 1))
    // An installed twang has no backtracer.
    let client = try sway.open(Self.flags + ["--set", "tint=7"], with: ["SWIFT_BACKTRACE": "enable=no"])
    for _ in 0..<2 { try tap(on: sway) }
    try expect(0x010703, on: sway)
    let window = client.children
    try save(Self.pager(version: 2))
    try expect(0x020703, on: sway)
    try client.waitUntilAsleep()
    try expect(0x020703, on: sway)
    #expect(client.children == window, "a plain reload keeps its window")

    try save(Self.pager(version: 3, onDraw: "if page == 3 { _ = print([1, 2][page]) }"))
    try expect(0x020703, hasComplaint: true, on: sway)
    #expect(client.errors.contains("the plugin Pager.swift trapped at Pager.swift:12: Index out of range"))
    try tap(on: sway)
    try expect(0x020704, hasComplaint: true, on: sway)

    try save(Self.pager(version: 4, onTap: "while page == 5 { tint = tint &* 3 &+ 1 }"))
    try expect(0x040704, on: sway)
    try tap(on: sway)
    try expect(0x020705, hasComplaint: true, on: sway)
    #expect(client.errors.contains("the plugin Pager.swift is stuck in a loop at Pager.swift:9"))

    try save(Self.pager(version: 5))
    try expect(0x050705, on: sway)
    try sway.hand.tap(.r, control: true)
    try expect(0x050701, on: sway)
    try tap(on: sway)
    try expect(0x050702, on: sway)
    try sway.hand.tap(.q, control: true)
    #expect(try client.wait() == 0)
    #expect(try sway.scratch.read("all.gesture").matches(of: /down/).count == 5)
    #expect(
      try sway.scratch.render(["--plugin", "Pager.swift", "--gesture", "all.gesture", "--at", "999"])[5, 5] == 0x050702)
  }

  @Test func aPluginThatDoesNotCompileAtTheStartIsWaitedFor() throws {
    let sway = try Sway()
    try sway.scratch.write(Self.pager(version: 1, onTap: "misspelt()"), to: "Pager.swift")
    let client = try sway.scratch.start([Project.twang] + Self.flags)
    try expect(0xFFFFFF, hasComplaint: true, on: sway)
    #expect(client.errorLines.last == "twang: Pager.swift does not compile; waiting for the next save")
    try sway.scratch.write(Self.pager(version: 2), to: "Pager.swift")
    try expect(0x020001, on: sway)
  }

  @Test func withNoGoodVersionItWaitsOrTakesBackTheLastGesture() throws {
    let sway = try Sway()
    try sway.scratch.write(Self.pager(version: 1, onDraw: #"if page == 1 { fatalError("Sample") }"#), to: "Pager.swift")
    let client = try sway.scratch.start([Project.twang] + Self.flags)
    try expect(0xFFFFFF, hasComplaint: true, on: sway)
    #expect(client.errors.contains("trapped at Pager.swift:12: Fatal error: Sample"))
    try sway.scratch.write(Self.pager(version: 2, onTap: "precondition(page < 3)"), to: "Pager.swift")
    try expect(0x020001, on: sway)
    try tap(on: sway)
    try expect(0x020002, on: sway)
    try tap(on: sway)
    try expect(0x020002, hasComplaint: true, on: sway)
    let window = try #require(client.children.first)
    client.send(SIGTERM)
    #expect(try client.wait() == 0)
    #expect(kill(window, 0) != 0)
  }

  @Test(arguments: [
    ("if page == 1 { _ = print([1][page]) }", "trapped at Pager.swift:12: Index out of range"),
    ("_ = print(Int(Double(page) / 0))", "trapped at Pager.swift:12: Double value cannot be converted"),
    ("func f(_ n: Int) -> Int { n < 0 ? 0 : f(n + 1) ^ f(n + 2) }; print(f(page))", "an endless recursion"),
  ])
  func aTrapIsNamedWithoutWatchingToo(code: String, message: String) throws {
    let compositor = try ScriptedCompositor()
    let scratch = compositor.scratch
    try scratch.write(Self.pager(version: 1, onDraw: code), to: "my fx/Pager.swift")
    let window = try compositor.launch(["--plugin", "my fx"])
    try compositor.wait(for: "the first commit") { compositor.count(of: "wl_surface.commit") > 0 }
    try? compositor.configure(420, 760)
    _ = try window.wait()
    let render = try scratch.run([Project.twang, "render", "--plugin", "my fx", "-o", "a.gif"])
    for run in [window, render] {
      #expect(run.status == 1, "\(run.errors)")
      #expect(run.errorLines.count == 1, "\(run.errors)")
      #expect(run.errors.contains(message), "\(run.errors)")
      #expect(run.errors.hasPrefix("twang: the plugin my fx trapped"))
    }
    #expect(try scratch.run([Project.twang, "check", "--plugin", "my fx"]).output.contains(message))
    #expect(!scratch.exists("a.gif"))
  }

  @Test(arguments: ["sleep(1000)", "var lock = sem_t(); sem_init(&lock, 0, 0); sem_wait(&lock)"])
  func aPluginThatWaitsForEverIsReplaced(wait: String) throws {
    let sway = try Sway()
    try sway.scratch.write(Self.pager(version: 1, onTap: wait) + "\nimport Glibc", to: "Pager.swift")
    let client = try sway.open(Self.flags)
    try tap(on: sway)
    try expect(0x010001, hasComplaint: true, on: sway)
    #expect(client.errors.contains("the plugin Pager.swift is stuck in a loop at Pager.swift:9, or waits there"))
  }

  /// The kernel gives root the files under /proc of a process that it will not dump, so twang runs as another user.
  @Test func neitherProcessDumpsCoreOnceASecretIsTyped() throws {
    let sway = try Sway()
    let scratch = sway.scratch
    let field = "var field = TextField().configured { $0.isSecret = true }"
    let listing = "mutating func list(members: inout Members) { members.add(&field) }"
    try scratch.write(
      Self.pager(version: 1).replacing("var page = 1", with: "var page = 1; \(field); \(listing)"), to: "Pager.swift")
    // Only the group changes, so that the plugin can still be built from this checkout.
    let asOthers = geteuid() == 0 ? ["--regid=65534", "--clear-groups"] : []
    let client = try sway.open(asOthers + [Project.twang] + Self.flags, program: "setpriv")
    func isGuarded() throws -> [Bool] {
      try ([client.pid] + client.children).map {
        try scratch.require(["stat", "-c", "%g", "/proc/\($0)/mem"]) == "0\n"
      }
    }
    #expect(try isGuarded() == [false, false])
    try sway.hand.type("sample")
    try waitUntil("both to be guarded") { try isGuarded() == [true, true] }
    try client.waitUntilAsleep()
    #expect(try !scratch.read("all.gesture").contains(/"[sample]"/))
  }

  @Test func aCrashWithNoFrameInThePluginStillNamesIt() throws {
    let scratch = try Scratch()
    // Twang reads this array, which is no array, while it looks for parameters.
    let start = "init() { withUnsafeMutableBytes(of: &parts) { $0.storeBytes(of: -8, as: Int.self) } }"
    try scratch.write(pluginSource(state: "var parts: [any Part] = []; " + start), to: "a.swift")
    let run = try scratch.run([Project.twang, "list", "--plugin", "a.swift"])
    #expect(run.status == 1)
    #expect(
      run.errorLines == ["twang: the plugin a.swift may have caused a crash in twang's own code: a bad memory access"])
  }
}
