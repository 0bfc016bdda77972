import Rig
import Testing
import Twang
import TwangRuntime

@Suite struct GooeyButtonTests {
  private let button = Point(376, 716)
  private let blue: Int = 0x5270EB

  /// The button's colour, or the white of an icon on it, in each row of a column that is `offset` from the middle.
  private func runs(_ player: Player, offset: Int) -> [Range<Int>] {
    let frame = player.pixels
    var runs: [Range<Int>] = []
    for y in 440..<760 where frame[376 + offset, y] == blue {
      if runs.last?.upperBound == y {
        runs.append(runs.removeLast().lowerBound..<y + 1)
      } else {
        runs.append(y..<y + 1)
      }
    }
    return runs
  }

  @Test func theItemsRestApartAtTheirPlacesAndAreJoinedOnTheWay() throws {
    var player = try Player(.goo, rows: [])
    player.tap(button)
    player.wait(0.13)
    #expect(runs(player, offset: -11).count == 1)
    #expect(runs(player, offset: -11)[0].count > 80)
    player.wait(3)
    // A circle of radius 21 is 34 high at 12 from its middle, and one of 28 is 50.
    let circles = runs(player, offset: -12).map { [Double($0.lowerBound + $0.upperBound) / 2, Double($0.count)] }
    let expected: [[Double]] = [[503, 34], [567, 34], [631, 34], [716, 50]]
    #expect(circles.joined().elementsEqual(expected.joined()) { abs($0 - $1) <= 2 }, "\(circles)")
    player.tap(Point(50, 300))
    player.wait(0.201)
    #expect(player.value == 0)
    #expect(runs(player, offset: -12).count == 1)
  }

  @Test func aHoveredItemGrowsAndPoints() throws {
    var player = try Player(.goo, rows: [])
    player.send(.hover(button - Point(0, 149)))
    #expect(player.effectHost.hostRequests.cursor == nil)
    #expect(player.effectHost.isAtRest)
    player.send(.key(.enter))
    player.wait(3)
    #expect(player.effectHost.hostRequests.cursor == .pointingHand)
    #expect(player.y(of: "Photo") == 567)
    #expect(runs(player, offset: -12)[1].count > 40)
    player.send(.leave)
    player.wait(3)
    #expect(player.effectHost.hostRequests.cursor == nil)
    #expect(player.y(of: "Photo") == 567, "every label shows while the menu is open")
  }

  @Test(
    arguments: [(-213, .up, "You chose Favourite"), (-213, .cancel, nil), (-400, .up, nil)]
      as [(Double, Input, String?)])
  func aLongPressSlidesToAnItem(way: Double, ending: Input, choice: String?) throws {
    var player = try Player(.goo)
    player.press(at: button)
    player.wait(0.49)
    #expect(player.value == 0)
    player.wait(0.3)
    player.move(by: Point(0, way))
    #expect(player.value > 0.5)
    player.send(ending)
    player.wait(1)
    #expect(player.texts.first { $0.string.hasPrefix("You") }?.string == choice)
    #expect(player.value == 0)
  }

  @Test func keysChooseAndALongPressOnTheListIsNotTheButtons() throws {
    var player = try Player(.goo)
    player.press(at: Point(100, 300))
    #expect(player.effectHost.wakeTime == nil)
    player.send(.up, .key(.enter), .key(.up), .key(.up), .key(.enter))
    #expect(player.y(of: "You chose Photo") != nil)
  }
}
