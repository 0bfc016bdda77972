import Testing
import Twang
import TwangRenderer
import TwangRuntime
import TwangWorkbench

/// A password that takes the focus a second after F2, and that F3 reveals.
private struct Login: Effect {
  static let description = EffectDescription(name: "login", summary: "")

  var user = TextField()
  var password = TextField().configured {
    $0.isSecret = true
    $0.isFocused = false
  }
  var delay = Alarm()

  mutating func list(members: inout Members) {
    var area = members.bounds
    members.add(&delay)
    members.add(&user, in: area.cut(.top, 44))
    members.add(&password, in: area.cut(.top, 44))
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    switch event {
    case .key("F2"): delay.set(after: 1, in: context)
    case .key("F3"): password.isSecret = false
    case .alarm: password.isFocused = true
    default: break
    }
  }
}

@Suite struct SecretTests {
  private static let tapOnPassword: [Input] = [.down(Point(100, 66)), .up]

  private let configuration: EffectConfiguration
  private let workbench: Workbench
  private let inputLog: InputLog

  init() throws {
    configuration = EffectConfiguration(
      registry: try Registry([Login.self]), effect: Login.self, measurer: CairoMeasurer())
    workbench = Workbench(configuration, options: Workbench.Options(), size: .defaultWindow, at: 0)
    inputLog = InputLog(startingWith: workbench.live)
    workbench.inputLog = inputLog
  }

  private func send(_ inputs: [Input], at time: Double = 1) {
    for input in inputs { workbench.handle(input, at: time) }
  }

  private var recorded: [Input] { inputLog.gesture.steps.compactMap(\.input).filter(\.isTyping) }

  @Test func aRecordingHasPlaceholdersForTextAndKeys() {
    send([.text("alice")] + Self.tapOnPassword)
    send([.text("zq"), .composing("ず", cursor: 0..<3), .key("z"), .chord(Chord(.alt, "q")), .key(.left)])
    let expected: [Input] = [
      .text("alice"), .text("**"), .composing("*"), .key("asterisk"), .chord(Chord(.alt, "asterisk")), .key(.left),
    ]
    #expect(recorded == expected)
    #expect((workbench.live.part as? Login)?.password.text == "zq")
  }

  @Test(
    arguments: [
      [.text("pass word\n")], [.text("👩‍👩‍👧é"), .key("BackSpace")], [.text("e"), .text("\u{301}"), .text("x")],
      [.text("abc"), .key(.left), .chord(Chord(.control, "u"))], [.text("a"), .composing("にほ")],
    ] as [[Input]])
  func aReplayShowsTheSameDots(typing: [Input]) {
    send(Self.tapOnPassword + typing)
    var playback = configuration.play(inputLog.gesture)
    playback.seek(to: 1)
    #expect(playback.effectHost.displayList() == workbench.live.displayList())
  }

  @Test func aFocusThatATimerHasJustMovedCounts() {
    send([.key("F2")])
    send([.text("zq")], at: 2.001)
    #expect(recorded.last == .text("**"))
  }

  @Test func aRevealedPasswordIsStillKeptOut() {
    send(Self.tapOnPassword + [.text("z"), .key("F3"), .text("q")])
    #expect(recorded == [.text("*"), .key("F3"), .text("*")])
  }

  @Test func aReloadReplaysNoSecret() throws {
    send(Self.tapOnPassword + [.text("zq")])
    workbench.reload(configuration.registry, fallback: Login.self, at: 2)
    #expect((workbench.live.part as? Login)?.password.text == "**")
  }
}
