import BuiltInEffects
import Testing
import Twang
import TwangRuntime
import TwangWorkbench

/// It names no values to plot.
private struct Unnamed: Effect {
  private struct Blank: Part {}

  static let description = EffectDescription(name: "unnamed", summary: "")
  private var card = FloatingCard(content: Blank(), page: Blank())

  static func demo(in size: Size) -> [DemoStep] { CornerThrow.demo(in: size) }

  mutating func list(members: inout Members) {
    members.add(&card)
  }
}

private struct Traced: Effect {
  static let description = EffectDescription(name: "traced", summary: "")
  var slide = Motion()
  var plottedValues: KeyValuePairs<String, Double> { ["there": slide.value, "back": 100 - slide.value] }

  mutating func list(members: inout Members) {
    members.add(&slide)
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    if case .key = event { slide.ease(to: 80, duration: 0.8, curve: .linear, in: context) }
  }
}

/// Its demo's first key adds a toast, and the second takes the first toast away.
private struct Toasts: Effect {
  struct Toast: Part {
    @Parameter(1...99, help: "") var height: Double = 40
    let name: String
    var y = Motion()

    mutating func list(members: inout Members) {
      members.add(&y)
    }

    mutating func updateLayout(in context: inout Context) {
      y.aim(at: name == "late" ? 2 * height : height, by: .smooth, in: context)
    }
  }

  static let description = EffectDescription(name: "toasts", summary: "")
  var toasts = [Toast(name: "early")]

  static func demo(in size: Size) -> [DemoStep] { [.wait(seconds: 1), .key("a"), .wait(seconds: 1), .key("b")] }

  mutating func list(members: inout Members) {
    for index in toasts.indices { members.add(&toasts[index], id: toasts[index].name) }
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    if case .key("a") = event { toasts.append(Toast(name: "late")) }
    if case .key("b") = event { toasts.removeFirst() }
  }
}

@Suite struct InspectorTests {
  private func open(_ effect: any Effect.Type = ElasticWave.self) throws -> Bench {
    try Bench(effect) { $0.tools.showsInspector = true }
  }

  @Test func namedTracesHaveAnAxisAndAreReadOutAtThePlayhead() throws {
    let bench = try open(Traced.self)
    bench.send(.key("a"))
    bench.show(after: 2)
    // The plot runs from 472 to 677, and the gesture starts a fifth of the way in.
    bench.tap(Point(472 + 205 * 0.5, 100))
    let texts = bench.show()
    #expect(texts["30.0"]?.y == texts["there"]?.y)
    #expect(texts["70.0"]?.y == texts["back"]?.y)
    #expect(texts["30.0"] != nil)
    #expect(try #require(texts["0"]).y > #require(texts["100"]).y)
    bench.tap(try #require(texts["back"]))
    #expect(bench.show()["100"] == nil)
    #expect(bench.show()["80"] != nil)
  }

  @Test func aPlotInWhichNothingMovesHasAPlainAxis() throws {
    let texts = try open(Knobs.self).show()
    #expect(["0.0", "0.5", "1.0"].allSatisfy { texts[$0] != nil })
  }

  @Test func motionsAreFoundByTheirPaths() throws {
    let texts = try open(Unnamed.self).show()
    #expect(["card.center.y", "card.center.x", "card.zoom", "card.lift"].allSatisfy { texts[$0] != nil })
  }

  @Test func aTraceFollowsItsIdFromWhenItAppears() throws {
    let texts = try open(Toasts.self).show()
    #expect(try #require(texts["toasts.early.y"]).y == texts["40.0"]?.y)
    #expect(try #require(texts["toasts.late.y"]).y == texts["80.0"]?.y)
  }

  @Test func oneSliderSetsAllMembers() throws {
    let bench = try open(Toasts.self)
    #expect(bench.show()["Toasts › All"] != nil)
    bench.send(.key("Down"), .key("Right"))
    #expect(bench.changes == ["toasts.*.height=41"])
    #expect(bench.elements.filter { $0.label == "Height" }.map(\.value) == [41, 41])
  }

  @Test func aScreenReaderCanUseEveryKindOfControl() throws {
    let bench = try open(Knobs.self)
    let steps = [
      ("increase", "Count"), ("activate", "Is lit"), ("activate", "rounded-square"), ("activate", "Tint"),
      ("set-value 0.5", "Opacity"), ("activate", "Damage"),
    ]
    for (action, label) in steps + [("activate", "Reset Count")] {
      if label == "Reset Count" { #expect(bench.changes.first == "count=4") }
      let element = try #require(bench.elements.first { $0.label == label }, "\(label)")
      bench.send(.action(action, item: nil, at: try #require(element.frame).center, owners: element.owners))
    }
    #expect(bench.changes == ["is-lit=on", "shape=rounded-square", "tint=#00000080"])
    #expect(bench.workbench.showsDamage)
  }

  @Test func thePointerCostsFramesOnlyOverThePanel() throws {
    let bench = try open()
    let save = try #require(bench.show()["Save"])
    bench.send(.hover(Point(100, 100)))
    #expect(!bench.workbench.needsFrame)
    bench.send(.hover(save))
    #expect(bench.workbench.hostRequests.cursor == .pointingHand)
    bench.send(.leave)
    bench.show(after: 2)
    #expect(!bench.workbench.needsFrame)
  }

  @Test func aTypedValueIsReadAsInAPresetOrRefusedWithItsCause() throws {
    let bench = try open()
    bench.tap(try #require(bench.show()["0.9 s"]) - Point(9, 0))
    #expect(bench.workbench.hostRequests.inputs.contains(.text))
    bench.send(.text("1,5"), .key(.enter))
    #expect(bench.show().keys.contains { $0.contains("write a decimal point") })
    #expect(bench.changes == [])
    bench.send(.chord(Chord(.control, "a")), .text("437 ms"), .key(.enter))
    #expect(bench.changes == ["duration=0.437"])
    #expect(!bench.workbench.hostRequests.inputs.contains(.text))
    bench.send(.key("Down"), .key(.enter), .text("7"), .key(.escape))
    #expect(bench.changes == ["duration=0.437"])
    bench.tap(try #require(bench.show()["#394359"]) - Point(9, 0))
    bench.send(.text("#f80"))
    bench.tap(Point(430, 10))
    #expect(bench.changes == ["duration=0.437", "color=#ff8800"])
  }

  @Test func nestedParametersAreGroupedAndShowTheirHelp() throws {
    let bench = try open(Registry.builtInEffects[4])
    let texts = bench.show()
    let order = ["Menu", "Edge", "The side that the menu comes from", "Menu › Content › Header", "Trigger"]
    let places = try order.map { try #require(texts[$0], "\($0)").y }
    #expect(places == places.sorted())
    bench.tap(try #require(texts["Menu"]))
    #expect(bench.show()["Edge"] == nil)
    #expect(bench.show()["Trigger"] != nil)
  }

  @Test func thePickerKeepsItsHueThroughBlack() throws {
    let bench = try open(Knobs.self)
    let label = try #require(bench.show()["Tint"])
    bench.tap(label + Point(100, 23))
    bench.tap(label + Point(7 + 234 * 2 / 3, 165))
    #expect(bench.changes == [])
    bench.send(.down(label + Point(200, 120)), .move(label + Point(200, 60)), .move(label + Point(900, -900)), .up)
    #expect(bench.changes == ["tint=#0000ff"])
    bench.tap(label + Point(7 + 234 / 2, 189))
    #expect(bench.changes == ["tint=#0000ff80"])
  }

  @Test(arguments: [true, false])
  func aPinnedGestureOutlastsAStrayWheelAndAReload(isPinned: Bool) throws {
    let bench = try open(ElasticRefresh.self)
    bench.workbench.inputLog = InputLog(startingWith: bench.workbench.live)
    bench.pull()
    let pin = try #require(bench.show(after: 9)["Pin"])
    if isPinned { bench.tap(pin) }
    bench.send(.move(Point(100, 300)), .wheel(Point(0, 64)))
    bench.show(after: 9)
    for replay in [
      { bench.send(.key("space")) },
      { bench.workbench.reload(bench.workbench.live.registry, fallback: Knobs.self, at: bench.time) },
    ] {
      replay()
      bench.show()
      bench.show(after: 0.22)
      #expect((bench.value > 50) == isPinned)
      bench.send(.key("Home"))
      bench.show(after: 9)
    }
  }
}
