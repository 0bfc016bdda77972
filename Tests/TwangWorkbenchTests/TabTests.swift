import Testing
import Twang
import TwangRuntime
import TwangWindow
import TwangWorkbench

private struct Form: Effect {
  static let description = EffectDescription(name: "form", summary: "")

  var name = TextField()
  var send = Button("Send")

  mutating func list(members: inout Members) {
    var area = members.bounds
    members.add(&name, in: area.cut(.top, 44))
    members.add(&send, in: area.cut(.top, 44))
  }
}

@Suite struct TabTests {
  private let workbench: Workbench

  init() throws {
    let configuration = EffectConfiguration(registry: try Registry([Form.self, ElasticWave.self]), effect: Form.self)
    workbench = Workbench(configuration, options: Workbench.Options(), size: .defaultWindow, at: 0)
  }

  private var focus: [Bool]? { (workbench.live.part as? Form).map { [$0.name.isFocused, $0.send.isFocused] } }

  @Test func tabGoesRoundAFormAndPastItsButton() {
    workbench.handle(.key("Tab"), at: 1)
    #expect(focus == [false, true])
    workbench.handle(.key("Tab"), at: 1)
    #expect(focus == [true, false])
  }

  @Test func ctrlTabLeavesAFormAndPlainTabComesBack() {
    workbench.handle(.chord(Chord(.control, "Tab")), at: 1)
    #expect(workbench.live.name == "elastic-wave")
    workbench.handle(.key("Tab"), at: 1)
    #expect(workbench.live.name == "form")
  }

  @Test func aRecordedTabMovesTheFocusAgain() throws {
    let inputLog = InputLog(startingWith: workbench.live)
    workbench.inputLog = inputLog
    for key in ["Tab", "ISO_Left_Tab"] as [Key] { workbench.handle(.key(key), at: 1) }
    let reader = GestureReader(registry: workbench.live.registry, effect: Form.self, keyName: Keymap.properName)
    let read = try reader.read(Array(inputLog.gesture.text.utf8), file: "g")
    #expect(read.steps.map(\.input) == [.key("Tab"), .key("ISO_Left_Tab")])
  }
}
