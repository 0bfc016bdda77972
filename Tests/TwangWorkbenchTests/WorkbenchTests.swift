import Testing
import Twang
import TwangRuntime
import TwangWorkbench

@Suite struct WorkbenchTests {
  @Test func tabGoesRoundAndValuesAreKeptForEachEffect() throws {
    let bench = try Bench()
    bench.send(.set(Setting("damping", .number(0.2))))
    bench.send(.key("Tab"))
    #expect(bench.workbench.live.name == "elastic-refresh")
    #expect(bench.changes == [])
    bench.send(.key("ISO_Left_Tab"))
    #expect(bench.changes == ["damping=0.2"])
    bench.send(.key("ISO_Left_Tab"))
    #expect(bench.workbench.live.name == "knobs")
  }

  @Test func theKeysOverlayTakesTheClickThatClosesIt() throws {
    let bench = try Bench()
    bench.send(.key("question"))
    #expect(bench.show()["Next effect"] != nil)
    #expect(bench.show()["Refresh"] == nil)
    bench.send(.key("Tab"))
    #expect(bench.show()["Refresh"] != nil)
    bench.send(.key("ISO_Left_Tab"))
    bench.pull()
    #expect(bench.show()["Next effect"] == nil)
    #expect(bench.value == 0)
    bench.pull()
    #expect(bench.value == 300)
  }

  @Test func theDemoLoopsUntilTheUserTakesOver() throws {
    let bench = try Bench { $0.playsDemo = true }
    bench.show()
    let held = (0..<100).map { _ in
      bench.show(after: 0.1)
      return bench.workbench.effectHost.isHeld
    }
    #expect(zip(held, held.dropFirst()).count { !$0 && $1 } == 4)
    bench.send(.down(.zero), .up)
    bench.show(after: 1)
    #expect(!bench.workbench.needsFrame)
  }

  @Test func pauseStepAndSlowMotion() throws {
    let bench = try Bench()
    let spring = { Spring(duration: 0.9, dampingRatio: 0.57).displacement(from: 300, after: $0) }
    bench.pull()
    bench.show(after: 0.05)
    bench.send(.key("space"))
    bench.show(after: 5)
    #expect(abs(bench.value - spring(0.05)) < 0.01)
    #expect(!bench.workbench.needsFrame)
    bench.send(.key("period"), .key("period"), .key("period"), .key("comma"))
    #expect(abs(bench.value - spring(0.05 + 2.0 / 60)) < 0.01)

    let slow = try Bench { $0.tools.slowdown = 4 }
    slow.send(.down(Point(200, 100)), .move(Point(200, 400)), .up)
    slow.show(after: 0.4)
    #expect(abs(slow.value - spring(0.1)) < 0.01)
  }

  @Test func tuningReplaysTheLastGestureWithTheNewValue() throws {
    let bench = try Bench { $0.tools.showsInspector = true }
    bench.pull()
    let label = try #require(bench.show(after: 3)["Damping"])
    bench.send(.down(label + Point(100, 21)), .move(label + Point(-50, 21)), .up)
    #expect(bench.changes == ["damping=0.1"])
    bench.show()
    bench.show(after: 0.35)
    #expect(abs(bench.value - Spring(duration: 0.9, dampingRatio: 0.1).displacement(from: 300, after: 0.05)) < 0.01)

    bench.send(.down(Point(445, 100)), .up)
    bench.show(after: 1)
    #expect(bench.value == 0, "scrubbed to the start, and paused")
    #expect(!bench.workbench.needsFrame, "scrubbed to the start, and paused")
    bench.send(.down(Point(676, label.y)), .up)
    #expect(bench.changes == [])
  }

  @Test func everyKindOfParameterWorksFromTheKeyboard() throws {
    let bench = try Bench(Knobs.self) { $0.tools.showsInspector = true }
    for _ in 0..<4 { bench.send(.key("Down"), .key("Right")) }
    #expect(bench.changes == ["count=4", "is-lit=on", "shape=rounded-square", "tint=#050505"])
    bench.send(.key("BackSpace"))
    #expect(bench.changes.count == 3)
    let reset = try #require(bench.show()["Reset"])
    bench.send(.down(reset), .up)
    #expect(bench.changes == [])
  }

  @Test func aReloadKeepsValuesAndReplaysTheGestureOnce() throws {
    let bench = try Bench()
    bench.send(.set(Setting("damping", .number(0.3))))
    bench.pull()
    bench.workbench.complaint = "Ripple.swift:1: error"
    #expect(bench.show(after: 5)["Ripple.swift:1: error"] != nil)
    bench.workbench.reload(try Registry([ElasticWave.self]), fallback: ElasticWave.self, at: bench.time)
    #expect(bench.show()["Ripple.swift:1: error"] == nil)
    bench.show(after: 0.25)
    #expect(bench.value == 300)
    #expect(bench.changes == ["damping=0.3"])
    bench.show(after: 5)
    #expect(!bench.workbench.needsFrame)
  }

  @Test(arguments: [false, true])
  func aReloadKeepsThePlaceUnlessTheHistoryIsTooLong(isLong: Bool) throws {
    let bench = try Bench(LiquidSwipe.self)
    bench.workbench.inputLog = InputLog(startingWith: bench.workbench.live)
    for _ in 0..<(isLong ? Workbench.longestHistory : 0) { bench.send(.up) }
    func page() -> Int? {
      let first = bench.workbench.effectHost.displayList().lazy.compactMap {
        if case .paragraph(let text) = $0.operation { text.string } else { nil }
      }.first
      return ["Pull the edge", "Catch it", "Go back"].firstIndex(of: first ?? "")
    }
    for _ in 0..<2 {
      bench.send(.key(.right))
      bench.show(after: 2)
    }
    bench.workbench.reload(try Registry([LiquidSwipe.self]), fallback: LiquidSwipe.self, at: bench.time)
    #expect(bench.show().keys.contains { $0.hasPrefix("Started afresh") } == isLong)
    bench.show(after: 0.5)
    #expect(page() == (isLong ? 0 : 1), "the last gesture shows")
    #expect(bench.value > 0.1, "the last gesture shows")
    bench.show(after: 9)
    #expect(page() == (isLong ? 0 : 2))
    #expect(!bench.workbench.needsFrame)
  }
}
