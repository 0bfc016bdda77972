import Testing
import Twang
import TwangRuntime

@Suite struct MenuTests {
  private func opened() throws -> Player {
    var player = try Player(.menu)
    player.send(.key("m"))
    player.wait(0.21)
    return player
  }

  @Test(arguments: [(139.0, 2.0, 0.0), (141, 2, 280), (60, 0.1, 280), (60, 0.15, 0)])
  func aPullCommitsByDistanceOrSpeed(reach: Double, seconds: Double, end: Double) throws {
    var player = try Player(.menu)
    player.press(at: Point(200, 400))
    player.move(by: Point(reach, 0), seconds: seconds)
    #expect(abs(player.value - 0.99 * reach) < 1e-6)
    player.send(.up)
    player.wait(2)
    #expect(player.value == end)
  }

  @Test(arguments: [(55.0, 280.0), (57, 0)])
  func aDragBackClosesFromAFifth(reach: Double, end: Double) throws {
    var player = try opened()
    player.pull(-reach)
    #expect(abs(player.value - (280 - reach)) < 1e-6)
    player.send(.up)
    player.wait(0.21)
    #expect(player.value == end)
    #expect(player.effectHost.isAtRest)
  }

  @Test(arguments: [[Input.key("Escape")], [.key("m")], [.down(Point(400, 300)), .up]])
  func everyWayCloses(inputs: [Input]) throws {
    var player = try opened()
    #expect(player.value == 280)
    #expect(player.effectHost.isAtRest)
    for input in inputs { player.send(input) }
    player.wait(0.21)
    #expect(player.value == 0)
    #expect(player.requests == [])
    #expect(player.y(of: "Sample recipes") == nil)
  }

  @Test(arguments: [[Input.down(Point(100, 150)), .up], [.key("Down"), .key("Down"), .key("Return")]])
  func choosingARowChangesThePage(inputs: [Input]) throws {
    var player = try opened()
    for input in inputs { player.send(input) }
    player.wait(1)
    #expect(player.requests == [.choose(player.effectHost.feed.menu[1])])
    #expect(player.value == 0)
    #expect(player.y(of: "Plum cake") == 72)
    #expect(player.y(of: "Flowing Menu") == nil)
  }

  @Test func theRightEdgeMirrorsTheLeft() throws {
    var left = try Player(.menu)
    var right = try Player(.menu)
    right.send(.set(Setting("edge", .choice("right"))))
    left.pullAndRelease(200)
    right.pullAndRelease(-200)
    left.wait(0.1)
    right.wait(0.1)
    #expect(distance(left.pose, right.pose.map { Point(420 - $0.x, 0) }) < 1e-9)
  }

  @Test func aVerticalDragScrollsThePage() throws {
    var player = try Player(.menu)
    player.press(at: Point(200, 500))
    player.move(by: Point(40, -128))
    #expect(player.value == 0)
    #expect(player.y(of: "Green salad") == 72)
  }

  @Test(arguments: [(0.06, 0), (5, 1)])
  func aTapThatStopsAFlingChoosesNothing(delay: Double, choices: Int) throws {
    var player = try opened()
    player.press(at: Point(150, 600))
    player.move(by: Point(0, -30), seconds: 0.06)
    player.send(.up)
    player.wait(delay)
    player.send(.down(Point(150, 400)), .up)
    #expect(player.requests.count == choices)
  }

  @Test(arguments: [(0.1, 0.0), (1, 280)])
  func aPullThatIsThrownBackCloses(seconds: Double, end: Double) throws {
    var player = try Player(.menu)
    player.pull(300)
    player.move(by: Point(-130, 0), seconds: seconds)
    player.send(.up)
    player.wait(2)
    #expect(player.value == end)
  }

  @Test func theSelectionFollowsItsItem() throws {
    var player = try opened()
    player.send(.menu([Row("A"), Row("B")]))
    player.send(.key("Down"), .key("Down"))
    player.send(.menu([Row("New"), Row("A"), Row("B")]))
    player.send(.key("Return"))
    #expect(player.requests == [.choose(Row("B"))])
  }
}
