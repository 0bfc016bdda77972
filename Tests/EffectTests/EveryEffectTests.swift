import BuiltInEffects
import Testing
import Twang
import TwangCheck
import TwangRenderer
import TwangRuntime

/// Rules that hold for every built-in effect.
@Suite struct EveryEffectTests {
  private static let names: [String] = Registry.builtInEffects.map { $0.description.name }

  /// `twang check` looks for pops in the demos.
  @Test(arguments: names)
  func nothingPopsInRandomGestures(name: String) throws {
    let registry = try Registry(Registry.builtInEffects)
    let configuration = EffectConfiguration(
      registry: registry, effect: try registry.effect(named: name), measurer: CairoMeasurer())
    let declarations = configuration.makeEffectHost().declarations
    for seed in 0..<2 {
      let gesture = RandomGesture.make(seed: seed, effect: name, declarations: declarations, size: .smallestWindow)
      #expect(PopFinder.advice(for: gesture, configuration: configuration) {} == [], "seed \(seed)")
    }
  }

  /// Presses, holds, slips and resizes, none of which is a deliberate drag.
  private func fidget(with player: inout Player, seed: Int) {
    var random = SeededRandom(seed: seed)
    func size() -> Size { Size(Double(240 + random.whole(below: 700)), Double(320 + random.whole(below: 600))) }
    player.send(.resize(size()))
    for _ in 0..<4 {
      player.wait(1)
      let y = random.pick([
        TopBar.height + 2, player.size.height - 2, random.number(TopBar.height...player.size.height),
      ])
      player.press(at: Point(random.number(0...player.size.width), y))
      player.wait(random.pick([0, 0.7]))
      player.move(by: Point(turns: random.number(0...1), length: random.pick([0, 7, 15])), seconds: 0.03)
      if random.whole(below: 2) == 0 { player.send(.resize(size())) }
      player.wait(random.pick([0, 1]))
      player.send(.up)
    }
    player.wait(2)
  }

  @Test(arguments: names, 0..<10)
  func fidgetingStartsNoRefresh(name: String, seed: Int) throws {
    var player = try Player(named: name, rows: Player.rows(40))
    let before = player.requests
    fidget(with: &player, seed: seed)
    #expect(player.requests == before)
  }

  @Test(arguments: 0..<40)
  func fidgetingLeavesTheTasksAsTheyWere(seed: Int) throws {
    var player = try Player(named: "tasks", rows: Player.rows(12))
    fidget(with: &player, seed: seed)
    player.send(.resize(.defaultWindow))
    player.wait(2)
    let rows = player.texts.filter { $0.string.hasPrefix("Row") }.sorted { $0.place.y < $1.place.y }
    #expect(rows.map(\.string) == Player.rows(12).map(\.title))
  }
}
