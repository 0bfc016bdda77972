import Testing
import Twang
import TwangRuntime

@Suite struct GlassTests {
  /// The middle of a tab, in the default window.
  private func tab(_ place: Double) -> Point { Point(71.25 + 92.5 * place, 704) }

  private func selected(_ player: Player) -> String? { player.elements.first { $0.state.contains(.selected) }?.label }

  /// The bar's glass, and then the lens if there is one.
  private func glasses(_ player: Player) -> [Glass] {
    player.displayList.compactMap { if case .glass(let glass, _, _) = $0.group?.filter { glass } else { nil } }
  }

  @Test func aPressSwellsTheDropIntoALensThatFollowsTheHand() throws {
    var player = try Player(named: "glass")
    #expect(glasses(player).count == 1)
    player.press(at: tab(0) + Point(10, 0))
    player.move(by: Point(120, 0))
    player.wait(2)
    let lens = try #require(glasses(player).last)
    #expect(lens.magnification == 1.25)
    #expect(abs(lens.shape.bounds.midX - tab(0).x - 120) < 1e-6)
    player.send(.up)
    player.wait(2)
    #expect(glasses(player).count == 1 && selected(player) == "Sea" && player.effectHost.isAtRest)
  }

  @Test func speedStretchesTheLensAndKeepsItsArea() throws {
    var player = try Player(named: "glass")
    player.press(at: tab(0))
    player.wait(2)
    let still = try #require(glasses(player).last).shape.bounds
    player.move(by: Point(180, 0), seconds: 0.15)
    let moving = try #require(glasses(player).last).shape.bounds
    #expect(moving.width > 1.15 * still.width)
    #expect(abs(moving.width * moving.height / (still.width * still.height) - 1) < 1e-6)
  }

  @Test(arguments: [(true, "Sun"), (false, "Forest")])
  func aReleaseGoesToTheTabNearestItsProjection(pausing: Bool, expected: String) throws {
    var player = try Player(named: "glass")
    player.drag(from: tab(0), by: Point(30, 0), seconds: 0.1, pausing: pausing)
    #expect(selected(player) == expected)
  }

  @Test func tapsKeysAndAScreenReaderChangeThePage() throws {
    var player = try Player(named: "glass")
    func firstPicture() -> String? { player.elements.first { $0.role == .image }?.label }
    player.tap(tab(3))
    player.wait(1)
    #expect(firstPicture() == "Neon")
    player.send(.key(.right), .key(.left))
    player.wait(1)
    #expect(firstPicture() == "Fern")
    player.send(.action("select-tab", item: 1, at: tab(1)))
    player.wait(1)
    #expect(firstPicture() == "Swell")
  }

  @Test func withReducedMotionTheGlassIsOnlyFrosted() throws {
    var player = try Player(named: "glass", reduced: true)
    player.press(at: tab(0))
    player.wait(1)
    #expect(glasses(player).map(\.refraction) == [0])
    #expect(glasses(player).map(\.blur) == [5])
  }
}
