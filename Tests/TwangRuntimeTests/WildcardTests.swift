import Testing
import Twang
import TwangRuntime

private struct Chip: Part {
  @Parameter(0...99, help: "") var size: Double = 1
  /// What it was when the chip was first laid out.
  var firstSize: Double?

  mutating func updateLayout(in context: inout Context) {
    firstSize = firstSize ?? size
  }
}

private struct Chips: Effect {
  static let description = EffectDescription(name: "chips", summary: "")

  var chips = [Chip(), Chip().configured { $0.size = 2 }]

  mutating func list(members: inout Members) {
    for index in chips.indices { members.add(&chips[index]) }
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    if case .key = event { chips.append(Chip()) }
  }
}

@Suite struct WildcardTests {
  private let declarations = Declaration.all(of: Chips.self)

  private func configuration(_ settings: [Setting]) throws -> EffectConfiguration {
    EffectConfiguration(registry: try Registry([Chips.self]), effect: Chips.self, settings: settings)
  }

  private func read(_ lines: String...) throws -> [Setting] {
    try lines.map { try Setting(reading: $0, for: declarations) }
  }
  private func sizes(on effectHost: EffectHost) -> [Double]? { (effectHost.part as? Chips)?.chips.map(\.size) }

  @Test func itSetsAllMembersAndThoseThatJoinBeforeTheirFirstLayout() throws {
    var effectHost = try configuration(read("chips.0.size=9", "chips.*.size=5", "chips.1.size=7")).makeEffectHost()
    effectHost.apply(.key("a"), at: 1)
    #expect((effectHost.part as? Chips)?.chips.map(\.firstSize) == [5, 7, 5])
    #expect(effectHost.changedSettings.map(\.text) == ["chips.*.size=5", "chips.1.size=7"])
    effectHost.apply(.effect("chips"), at: 2)
    effectHost.apply(.key("a"), at: 3)
    #expect(sizes(on: effectHost) == [5, 7, 5])
  }

  @Test func theFirstMembersDefaultCountsForTheOthersToo() throws {
    let effectHost = try configuration(read("chips.*.size=1")).makeEffectHost()
    #expect(sizes(on: try configuration(effectHost.changedSettings).makeEffectHost()) == [1, 1])
  }

  @Test func inAPresetOneMembersLineWinsWhereverItStands() throws {
    let bytes = Array("chips.1.size = 7\nChips.*.Size: 5\n".utf8)
    #expect(sizes(on: try configuration(Preset.read(bytes, file: "p", for: declarations)).makeEffectHost()) == [5, 7])
    let edited = Preset.editing(
      bytes, to: try read("chips.*.size=3"), implied: try read("chips.0.size=3", "chips.1.size=3"), for: declarations)
    #expect(String(decoding: edited, as: UTF8.self) == "chips.1.size = 3\nChips.*.Size: 3\n")
  }

  @Test(arguments: [("chips.1.size=7", "chips.*.size=5", [5.0, 7]), ("chips.*.size=5", "chips.1.size=7", [5, 5])])
  func aFlagWinsOverAGestureFile(flag: String, inFile: String, expected: [Double]) throws {
    var playback = try configuration(read(flag)).play(Recording(steps: read(inFile).map { Step(1, .set($0)) }))
    playback.seek(to: 2)
    #expect(sizes(on: playback.effectHost) == expected)
  }
}
