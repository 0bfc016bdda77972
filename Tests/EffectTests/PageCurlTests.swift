import Testing
import Twang
import TwangCheck
import TwangRuntime

@Suite struct PageCurlTests {
  private func status(_ player: Player) -> String? { player.elements.first { $0.role == .status }?.label }

  private func flick(_ player: inout Player, by distance: Double = -90) {
    player.drag(from: Point(distance < 0 ? 410 : 10, 500), by: Point(distance, 0), seconds: 0.06, pausing: false)
  }

  @Test(arguments: [Point(-150, 0), Point(-260, -70), Point(-300, 90)])
  func theHeldPointOfTheEdgeMovesWithTheHand(way: Point) throws {
    var player = try Player(named: "page-curl")
    player.press(at: Point(380, 400))
    player.move(by: way)
    let back = try #require(player.meshes.last?.mesh)
    // The flap is a mirror image, so the held point is as far from each of its corners as it was on the flat page.
    let corners = back.vertices.indices.filter { back.vertices[$0].shade == 0 }
    #expect(corners.count >= 3)
    for index in corners {
      let before = (back.source(of: index) - Point(420, 400)).length
      #expect(abs((back.vertices[index].place - (Point(420, 400) + way)).length - before) < 1e-6)
    }
  }

  @Test(arguments: 0..<30) func theSpineNeverLifts(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    var player = try Player(named: "page-curl")
    player.press(at: Point(410, random.number(0...760)))
    player.move(by: Point(-30, 0))
    player.move(by: Point(random.number(-900...0), random.number(-900...900)))
    player.send(.up)
    for _ in 0..<8 {
      for (mesh, _) in player.meshes {
        for index in mesh.vertices.indices where mesh.source(of: index).x < 1e-6 {
          #expect((mesh.vertices[index].place - mesh.source(of: index)).length < 1e-3)
        }
      }
      player.wait(0.06)
    }
  }

  @Test func onlyTheLiftedPaperIsSampled() throws {
    var player = try Player(named: "page-curl")
    player.press(at: Point(410, 400))
    player.move(by: Point(-60, 0))
    let sources = player.meshes.flatMap { entry in entry.mesh.vertices.indices.map(entry.mesh.source) }
    #expect(!sources.isEmpty && sources.allSatisfy { $0.x > 350 })
  }

  @Test(arguments: [(-205.0, "Page 1 of 6"), (-215, "Page 2 of 6")])
  func aSlowDragTurnsThePageFromHalfTheWidth(distance: Double, expected: String) throws {
    var player = try Player(named: "page-curl")
    player.drag(from: Point(400, 600), by: Point(distance, 0))
    player.wait(2)
    #expect(status(player) == expected)
    #expect(player.meshes.isEmpty && player.effectHost.isAtRest)
  }

  @Test func aReleaseKeepsTheHandsVelocity() throws {
    var player = try Player(named: "page-curl")
    player.drag(from: Point(400, 600), by: Point(-200, 0), pausing: false)
    player.wait(0.05)
    let spring = Spring(response: 0.45, dampingRatio: 1)
    #expect(abs(420 * player.value - 840 - spring.displacement(from: -640, velocity: 1000, after: 0.05)) < 0.01)
  }

  @Test(arguments: [0, 0.05, 0.15]) func quickFlicksEachTurnAPage(pause: Double) throws {
    var player = try Player(named: "page-curl")
    for _ in 0..<4 {
      flick(&player)
      player.wait(pause)
    }
    #expect(player.meshes.count >= 4)
    #expect(status(player) == "Page 5 of 6")
    player.wait(2)
    for _ in 0..<3 {
      flick(&player, by: 90)
      player.wait(pause)
    }
    #expect(status(player) == "Page 2 of 6")
  }

  @Test func aPageInTheAirStopsInTheHandAndCanBeSentBack() throws {
    var player = try Player(named: "page-curl")
    flick(&player)
    player.wait(0.06)
    let (pull, picture) = (player.value, player.displayList)
    let roll = try #require(player.meshes.last?.mesh.vertices.first?.place)
    player.press(at: Point(roll.x - 20, 500))
    player.wait(1)
    #expect(player.value == pull && player.displayList == picture)
    player.move(by: Point(300, 0))
    player.send(.up)
    player.wait(2)
    #expect(status(player) == "Page 1 of 6")
  }

  @Test func theFirstAndTheLastPageResist() throws {
    var player = try Player(named: "page-curl")
    flick(&player, by: 300)
    player.send(.key(.left))
    #expect(status(player) == "Page 1 of 6")
    for _ in 0..<9 { player.tap(Point(400, 700)) }
    player.wait(2)
    player.press(at: Point(410, 400))
    player.move(by: Point(-400, 0))
    #expect((0.1..<0.35).contains(player.value))
    player.send(.up)
    #expect(status(player) == "Page 6 of 6")
  }

  @Test func thePinwheelKeepsTurningInsideTheCurl() throws {
    var player = try Player(named: "page-curl")
    player.send(.key(.right))
    player.wait(1)
    player.tap(try #require(player.elements.first { $0.label == "Spin the pinwheel" }?.frame).center)
    player.press(at: Point(415, 300))
    player.move(by: Point(-400, 0))
    let before = player.displayList.compactMap(\.group?.content)
    player.wait(0.1)
    #expect(before.count == 2 && player.displayList.compactMap(\.group?.content) != before)
  }

  @Test func withReducedMotionThePageSlidesWithTheHand() throws {
    var player = try Player(named: "page-curl", reduced: true)
    let start = try #require(player.texts.last { $0.string == "The boat" }).place
    player.press(at: Point(400, 400))
    player.move(by: Point(-100, 30))
    #expect(player.meshes.isEmpty)
    #expect(player.texts.last { $0.string == "The boat" }?.place == start - Point(100, 0))
  }
}
