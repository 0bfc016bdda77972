import Rig
import Testing
import Twang
import TwangRuntime

@Suite struct LiquidSwipeTests {
  private let colors: [Int] = [0xFFF3E0, 0x4F3FF0, 0x0F766E]

  private func page(_ player: inout Player) -> Int? {
    player.wait(3)
    return colors.firstIndex(of: player.pixels[5, 5])
  }

  /// The strip, the bump's depth and its half-height, from the table of the design.
  @Test(arguments: [(0.0, 15.0, 48.0, 82.0), (0.1, 15, 120, 232.5), (0.3, 82.5, 264, 533.5), (0.6, 285, 1.84, 684)])
  func theEdgeHasItsShape(progress: Double, strip: Double, depth: Double, halfHeight: Double) throws {
    var player = try Player(.swipe)
    player.press(at: Point(400, 0.717 * 760))
    player.move(by: Point(-progress * 420 / 0.45, 0))
    let frame = player.pixels
    for y in [30, 500, 545, 620, 740] {
      let u = min(abs(Double(y) + 0.5 - 0.717 * 760) / halfHeight, 1)
      let edge = 420 - strip - depth * pow(1 - u * u, 3)
      #expect(abs(Double(frame.rightEdge(of: colors[0], at: y)) - edge) < 1.6, "at \(y)")
    }
  }

  @Test(arguments: [(-139.0, true, 0), (-141, true, 1), (-50, false, 1), (141, true, 2), (139, true, 0)])
  func aProjectedThirdOfTheWidthTurnsThePage(way: Double, pausing: Bool, expected: Int) throws {
    var player = try Player(.swipe)
    player.drag(from: Point(200, 300), by: Point(way, 0), pausing: pausing)
    #expect(page(&player) == expected)
  }

  @Test func aTurnStartsWithTheHandsSpeedAndTheBumpFollowsTheHand() throws {
    var player = try Player(.swipe)
    player.press(at: Point(400, 100))
    player.move(by: Point(-10, 0))
    player.wait(1)
    #expect(player.pixels.rightEdge(of: colors[0], at: 100) < 360)
    player.move(by: Point(-200, 0), seconds: 0.1)
    player.send(.up)
    let released = player.value
    player.wait(0.001)
    #expect(abs((player.value - released) / 0.001 / (2000 * 0.45 / 420) - 1) < 0.02)
    player.wait(0.8 * (1 - released) - 0.01)
    #expect(player.value > 0.98)
  }

  @Test func theArrowAndTheKeysGoRound() throws {
    var player = try Player(.swipe)
    let arrow = Point(387, 545)
    let inputs: [[Input]] = [
      [.down(arrow), .up], [.down(Point(99, 99)), .up], [.key(.right)], [.key(.right)], [.key(.left)],
    ]
    let pages = inputs.map { inputs in
      for input in inputs { player.send(input) }
      return page(&player)
    }
    #expect(pages == [1, 1, 2, 0, 2])
  }

  @Test(
    arguments: [([.right, .right], 2), ([.left, .left], 1), ([.right, .right, .left], 1), ([.right, .left], 0)]
      + [(Array(repeating: .right, count: 50), 2)] as [([Key], Int)], [0, 0.04, 0.25])
  func everyKeyCountsHoweverSoonItComes(turns: (keys: [Key], page: Int), interval: Double) throws {
    var player = try Player(.swipe)
    for key in turns.keys {
      player.send(.key(key))
      player.wait(interval)
    }
    #expect(page(&player) == turns.page)
  }

  @Test func aSecondTapOrFlickTurnsASecondPageAndACatchDoesNot() throws {
    var (tapped, flicked, caught) = (try Player(.swipe), try Player(.swipe), try Player(.swipe))
    for hold in [0, 0.5] {
      tapped.tap(Point(387, 545))
      tapped.wait(0.25)
      flicked.drag(from: Point(300, 300), by: Point(-100, 0), seconds: 0.1, pausing: false)
      flicked.wait(0.15)
      caught.press(at: Point(300, 300))
      caught.wait(hold)
      caught.move(by: Point(-100, 0), seconds: 0.1)
      caught.send(.up)
      caught.wait(0.15)
    }
    #expect([page(&tapped), page(&flicked), page(&caught)] == [2, 2, 1])
  }
}
