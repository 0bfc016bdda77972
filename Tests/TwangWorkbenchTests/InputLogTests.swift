import BuiltInEffects
import Testing
import Twang
import TwangCheck
import TwangRuntime
import TwangWindow
import TwangWorkbench

/// An effect whose parameters are hard to spell.
private struct Awkward: Effect {
  enum Note: String, CaseIterable {
    case sharp = "c#", spaced = " d e", quoted = "\"f\";", silent = ""
  }

  static let description = EffectDescription(name: "awkward", summary: "")
  @Parameter(help: "") var note: Note = .sharp
  @Parameter(0...1, help: "") var aB: Double = 7
  @Parameter(0...1, help: "") var ab: Double = 0
  @Parameter(help: "") var tint: Color = .black.opacity(0.3)
  func draw(in canvas: inout Canvas) { canvas.text(note.rawValue, at: Point(aB, ab), TextStyle(color: tint)) }
}

private struct Renamed: Effect {
  static let description = EffectDescription(name: "renamed", summary: "")
  @Parameter(0...1, help: "") var ab: Double = 0
  func draw(in canvas: inout Canvas) { canvas.text("Renamed", at: Point(0, ab), TextStyle()) }
}

@Suite struct InputLogTests {
  private static let keys: [Key] = [
    "Tab", "Tab", "ISO_Left_Tab", "r", "m", "Escape", "Return", "Down", "Down", "Right", "Left", "BackSpace", "End",
    "i",
    "space", "comma", "bracketleft", "bracketright", "question", "numbersign", "dead_A", "U1F600",
  ]

  private func content(_ random: inout SeededRandom, on effectHost: EffectHost) -> Step.Content {
    let point = Point(random.number(-50...750), random.number(-50...800))
    // As in rows from a command, no text has more than 2,048 bytes.
    let texts = ["Sample", "a \"b\" # \\ \r\n\u{2028}", "\u{301}e", String(repeating: "👩‍👩‍👧", count: 113)]
    let rows = (0..<random.pick([0, 3, 40])).map { Row("\($0) " + random.pick(texts), preview: random.pick(texts)) }
    // An effect may have no parameters.
    guard !effectHost.declarations.isEmpty else { return .input(.key("Tab")) }
    let declaration = random.pick(effectHost.declarations)
    let choices: [ParameterValue] =
      if case .choice(let names) = declaration.kind { names.map { .choice($0) } } else { [] }
    switch random.whole(below: 20) {
    case 0, 1: return .input(.down(point))
    case 2...7: return .input(.move(point))
    case 8, 9: return .input(.up)
    case 10: return .input(random.pick([.cancel, .scrollEnd]))
    case 11: return .input(.scroll(point * 0.2))
    case 12: return .input(.wheel(point * random.pick([0.3, 1e9])))
    case 13: return .command(.resize(random.pick([Size(700, 760), Size(240, 320), Size(500, 333)])))
    case 14 where effectHost.options.hasOutsideSource:
      return .command(random.pick([.rows(rows), .menu(rows), .failure(random.pick(texts))]))
    case 15: return .command(.set(Setting(declaration.name, random.pick(choices + [declaration.initial]))))
    case 16:
      return .input(
        .chord(Chord(random.pick([.alt, [.logo, .shift], [.control, .alt]]), random.pick(["z", "plus", "F5"]))))
    default: return .input(.key(random.pick(Self.keys)))
    }
  }

  private func expectSameFrame(_ workbench: Workbench, _ inputLog: InputLog) throws {
    let live = workbench.live
    let reader = GestureReader(registry: live.registry, effect: ElasticWave.self, keyName: Keymap.properName)
    let gesture = try reader.read(Array(inputLog.gesture.text.utf8), file: "g") { Issue.record("\($0)") }
    let effect = try live.registry.effect(named: gesture.effect ?? "")
    let options = EffectHost.Options(size: try #require(gesture.size))
    var playback = EffectConfiguration(registry: live.registry, effect: effect, options: options).play(gesture)
    playback.seek(to: live.time)
    #expect(playback.effectHost.displayList() == live.displayList())
  }

  /// As in a window, frames run ahead of input, and the devices and the source do not agree on the time.
  @Test(arguments: 0..<150)
  func anyInputsGiveARecordingThatReadsBackToTheSameFrame(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let registry = try Registry(Registry.builtInEffects, plugins: [Awkward.self])
    let options = EffectHost.Options(
      appearance: Appearance(isDark: seed % 3 == 0, reducedMotion: seed % 7 == 0), hasOutsideSource: seed % 2 == 0)
    let configuration = EffectConfiguration(registry: registry, effect: random.pick(registry.effects), options: options)
    var time = 100.0
    let workbench = Workbench(configuration, options: Workbench.Options(), size: Size(700, 760), at: time)
    let inputLog = InputLog(startingWith: workbench.live)
    workbench.inputLog = inputLog
    func drawFrame() {
      var canvas = Canvas(size: Size(700, 760))
      workbench.draw(in: &canvas, at: time + 0.05, handTime: time)
    }
    for _ in 0..<60 {
      time += random.pick([0, 0.004, 0.008, 0.03, 0.03, 0.3, 1.2])
      switch content(&random, on: workbench.live) {
      case .input(let input): workbench.handle(input, at: time + random.number(-0.03...0.03))
      case .command(let command): workbench.handle(command, at: time + random.number(-0.03...0.03))
      }
      if random.whole(below: 8) == 0 { drawFrame() }
    }
    time += 0.1
    drawFrame()
    try expectSameFrame(workbench, inputLog)
  }

  @Test func aRecordingStillReadsAfterAReloadHasRenamedThings() throws {
    let configuration = EffectConfiguration(registry: try Registry([Awkward.self]), effect: Awkward.self)
    let workbench = Workbench(configuration, options: Workbench.Options(), size: .defaultWindow, at: 0)
    let inputLog = InputLog(startingWith: workbench.live)
    workbench.inputLog = inputLog
    workbench.handle(.set(Setting("ab", .number(1))), at: 1)
    workbench.handle(.set(Setting("note", .choice(""))), at: 1)
    workbench.reload(try Registry([Renamed.self]), fallback: Renamed.self, at: 2)
    try expectSameFrame(workbench, inputLog)
  }
}
