import Testing
import Twang
import TwangStage
import TwangWorkbench

/// An effect with one parameter of every kind.
private struct Knobs: Effect {
  enum Shape: String, CaseIterable {
    case round, roundedSquare
  }

  static let description: EffectDescription = EffectDescription(name: "knobs", summary: "")
  @Parameter(1...9, help: "") var count: Int = 3
  @Parameter(help: "") var isLit: Bool = false
  @Parameter(help: "") var shape: Shape = .round
  @Parameter(help: "") var tint: Color = .black
  var isAtRest: Bool { true }
  func handle(_ event: Event, in context: inout Context) {}
  func advance(to time: Double) {}
  func draw(in canvas: inout Canvas) {}
}

private final class Bench {
  let workbench: Workbench
  var time: Double = 100

  init(_ effect: any Effect.Type = ElasticWave.self, _ configure: (inout Workbench.Options) -> Void = { _ in }) throws {
    var options = Workbench.Options()
    configure(&options)
    let launch = Launch(registry: try Registry(Application.builtInEffects + [Knobs.self]), effect: effect)
    workbench = Workbench(launch, options: options, size: Size(700, 760), at: time)
  }

  var value: Double { workbench.stage.plottedValue }
  var changes: [String] { workbench.live.changedSettings.map(\.text) }

  func send(_ inputs: Input...) {
    for input in inputs { workbench.handle(input, at: time) }
  }

  /// Draws the frame some seconds on, and returns its text.
  @discardableResult
  func show(after seconds: Double = 0) -> [String: Point] {
    time += seconds
    var canvas = Canvas(size: Size(700, 760))
    workbench.draw(in: &canvas, at: time)
    let texts = canvas.commands.compactMap {
      if case .text(let line) = $0.operation { (line.string, $0.transform.offset) } else { nil }
    }
    return Dictionary(texts) { $1 }
  }

  func pull() {
    send(.down(Point(200, 100)), .move(Point(200, 400)))
    show(after: 0.1)
    send(.up)
  }
}

@Suite struct WorkbenchTests {
  @Test func tabGoesRoundAndValuesAreKeptForEachEffect() throws {
    let bench = try Bench()
    bench.send(.set(Setting("damping", .number(0.2))), .key("Tab"))
    #expect(bench.workbench.live.name == "elastic-refresh" && bench.changes == [])
    bench.send(.key("ISO_Left_Tab"))
    #expect(bench.changes == ["damping=0.2"])
    bench.send(.key("ISO_Left_Tab"))
    #expect(bench.workbench.live.name == "knobs")
  }

  @Test func theKeysOverlayTakesTheClickThatClosesIt() throws {
    let bench = try Bench()
    bench.send(.key("question"))
    #expect(bench.show()["Next effect"] != nil && bench.show()["Refresh"] == nil)
    bench.send(.key("Tab"))
    #expect(bench.show()["Refresh"] != nil)
    bench.send(.key("ISO_Left_Tab"))
    bench.pull()
    #expect(bench.show()["Next effect"] == nil && bench.value == 0)
    bench.pull()
    #expect(bench.value == 300)
  }

  @Test func theDemoLoopsUntilTheUserTakesOver() throws {
    let bench = try Bench { $0.playsDemo = true }
    bench.show()
    let held = (0..<100).map { _ in
      bench.show(after: 0.1)
      return bench.workbench.stage.isHeld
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
    #expect(abs(bench.value - spring(0.05)) < 0.01 && !bench.workbench.needsFrame)
    bench.send(.key("period"), .key("period"), .key("period"), .key("comma"))
    #expect(abs(bench.value - spring(0.05 + 2.0 / 60)) < 0.01)

    let slow = try Bench { $0.slowdown = 4 }
    slow.send(.down(Point(200, 100)), .move(Point(200, 400)), .up)
    slow.show(after: 0.4)
    #expect(abs(slow.value - spring(0.1)) < 0.01)
  }

  @Test func tuningReplaysTheLastGestureWithTheNewValue() throws {
    let bench = try Bench { $0.showsInspector = true }
    bench.pull()
    let label = try #require(bench.show(after: 3)["Damping"])
    bench.send(.down(label + Point(100, 21)), .move(label + Point(-50, 21)), .up)
    #expect(bench.changes == ["damping=0.1"])
    bench.show()
    bench.show(after: 0.35)
    #expect(abs(bench.value - Spring(duration: 0.9, dampingRatio: 0.1).displacement(from: 300, after: 0.05)) < 0.01)

    bench.send(.down(Point(440, 100)), .up)
    bench.show(after: 1)
    #expect(bench.value == 0 && !bench.workbench.needsFrame, "scrubbed to the start, and paused")
    bench.send(.down(Point(676, label.y)), .up)
    #expect(bench.changes == [])
  }

  @Test func everyKindOfParameterWorksFromTheKeyboard() throws {
    let bench = try Bench(Knobs.self) { $0.showsInspector = true }
    for _ in 0..<4 { bench.send(.key("Down"), .key("Right")) }
    #expect(bench.changes == ["count=4", "is-lit=on", "shape=rounded-square", "tint=#050000"])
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
    #expect(bench.value == 300 && bench.changes == ["damping=0.3"])
    bench.show(after: 5)
    #expect(!bench.workbench.needsFrame)
  }
}
