import BuiltInEffects
import Synchronization
import Testing
import Twang
import TwangCheck
import TwangRuntime
import TwangStrings

private protocol Blank: Effect {
  static var name: String { get }
}

extension Blank {
  static var description: EffectDescription { EffectDescription(name: name, summary: "") }
  func draw(in canvas: inout Canvas) {}
}

private struct Later: Blank { static let name: String = "later" }
private struct Latest: Blank { static let name: String = "latest" }
private struct OwnLatest: Blank { static let name: String = "latest" }
private struct Own: Blank { static let name: String = "own" }

/// Counts its keys, and how many events all its copies have had to handle.
private struct Counter: Blank {
  static let name: String = "counter"
  static let work = Atomic<Int>(0)
  var keyCount: Int = 0

  mutating func handle(_ event: Event, in context: inout Context) {
    Self.work.add(1, ordering: .relaxed)
    if case .key = event { keyCount += 1 }
  }
}

@Suite struct EffectHostTests {
  @Test(arguments: Registry.builtInEffects.indices)
  func framesThatRunAheadOfInputChangeNothing(index: Int) throws {
    let configuration = EffectConfiguration(
      registry: try Registry(Registry.builtInEffects), effect: Registry.builtInEffects[index])
    for seed in 0..<60 {
      var live = configuration.makeEffectHost()
      var recorded = Recording()
      for step in RandomGesture.make(seed: seed, effect: live.name, declarations: live.declarations).steps {
        live.advance(to: step.time + 0.03)
        recorded.steps.append(Step(max(step.time, live.eventTime), step.content))
        live.apply(step)
      }
      var replay = configuration.play(recorded)
      live.advance(to: live.time + 0.1)
      replay.seek(to: live.time)
      #expect(live.displayList() == replay.effectHost.displayList(), "seed \(seed)")
    }
  }

  @Test func aRewoundPlaybackForgetsLaterSettings() throws {
    let configuration = EffectConfiguration(registry: try Registry([ElasticWave.self]), effect: ElasticWave.self)
    var playback = configuration.play(Recording(steps: [Step(1, .set(Setting("color", .color(.black))))]))
    playback.seek(to: 2)
    #expect(playback.effectHost.displayList() != configuration.makeEffectHost().displayList())
    playback.seek(to: 0.5)
    #expect(playback.effectHost.displayList() == configuration.makeEffectHost().displayList())
  }

  @Test func outputBecomesRowsHoweverItIsCut() throws {
    let output =
      Array("a\tb\tc\r\n\n<b>&é".utf8) + [0xFF, 10] + Array(repeating: 65, count: 1 << 16) + Array("\tlast".utf8)
    for length in [1, 7, 1 << 16] {
      var parser = RowParser()
      for start in stride(from: 0, to: output.count, by: length) {
        try parser.feed(Array(output[start...].prefix(length)))
      }
      let long = Row(String(repeating: "A", count: 2048), preview: "last")
      #expect(
        try parser.finish() == [Row("a", preview: "b\tc"), Row(""), Row("<b>&é" + String(systemBytes: [0xFF])), long])
    }
  }

  @Test func aTerminalsEscapesAreDroppedHoweverTheyAreCut() throws {
    let lines = [
      "\u{1B}[0m\u{1B}[01;34mfolder\u{1B}[0m", "\u{1B}]8;;file:///a\u{7}link\u{1B}]8;;\u{1B}\\", "\u{9B}31mC1\u{85}°",
      "\u{1B}(B\u{1B}[mtput\u{1B}[K", "cut\u{1B}]0;never ended", "\u{1B}[3", "é",
      String(repeating: "\u{1B}[38;2;1;2;3m", count: 500) + "late",
    ]
    let output = Array(lines.joined(separator: "\n").utf8)
    for length in [1, 5, 1 << 16] {
      var parser = RowParser()
      for start in stride(from: 0, to: output.count, by: length) {
        try parser.feed(Array(output[start...].prefix(length)))
      }
      #expect(try parser.finish().map(\.title) == ["folder", "link", "C1°", "tput", "cut", "", "é", "late"])
    }
  }

  @Test func aPluginStandsInAndTabInAFileSkipsLaterBuiltIns() throws {
    let builtIn = Registry.builtInEffects.prefix(4) + [Later.self, Latest.self]
    let registry = try Registry(Array(builtIn), plugins: [Own.self, OwnLatest.self])
    #expect(registry.names.dropFirst(4) == ["later", "latest", "own"])
    #expect(try registry.effect(named: "latest") == OwnLatest.self)
    let starts = ["flowing-menu", "own", "latest", "later"]
    #expect(
      starts.map { registry.effect(after: $0, by: "Tab", inFile: true) } == ["own", "latest", "elastic-wave", "own"])
    #expect(registry.effect(after: "own", by: "ISO_Left_Tab", inFile: true) == "flowing-menu")
    #expect(registry.effect(after: "flowing-menu", by: "Tab") == "later")
  }

  @Test func scrubbingAnywhereInALongReplayReplaysLittle() throws {
    let configuration = EffectConfiguration(registry: try Registry([Counter.self]), effect: Counter.self)
    var playback = configuration.play(Recording(steps: (1...20000).map { Step(Double($0) / 10, .key("a")) }))
    #expect(playback.endTime == 2000)
    for tenths in [19999, 19998, 256, 255, 12345, 0, 512] {
      let before = Counter.work.load(ordering: .relaxed)
      playback.seek(to: Double(tenths) / 10)
      #expect((playback.effectHost.part as? Counter)?.keyCount == tenths)
      #expect(Counter.work.load(ordering: .relaxed) - before <= 256)
    }
  }
}
