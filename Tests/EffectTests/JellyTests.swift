import Testing
import Twang
import TwangCheck
import TwangRuntime

@Suite struct JellyTests {
  private let icon = Point(210, 710)
  /// A place on the card with no control.
  private let handle = Point(210, 305)

  private func poured(_ player: Player) -> Double { player.effectHost.plottedValues.last?.value ?? -1 }

  private func places(_ player: Player) -> [Point] {
    player.meshes.flatMap { entry in entry.mesh.vertices.map { entry.toWindow.apply(to: $0.place) } }
  }

  private func shake(_ player: inout Player, random: inout SeededRandom, reach: Double) -> Point {
    let way = Point(turns: random.number(0...1), length: reach)
    player.move(by: way, seconds: random.number(0.02...0.15))
    return way
  }

  @Test(arguments: 0..<10) func theHeldPointStaysUnderTheHandAndTheCardNeverFolds(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    var player = try Player(named: "jelly")
    // This is the vertex in the fourth row and the fifth column of the warp's grid.
    let vertex = 3 * 17 + 4
    var hand = Point(70 - 48 + 376 * 4 / 16, 290 - 48 + 276 * 3 / 14)
    player.press(at: hand)
    for _ in 0..<12 {
      hand = hand + shake(&player, random: &random, reach: random.pick([40, 200, 900]))
      let mesh = try #require(player.meshes.first?.mesh)
      #expect((places(player)[vertex] - hand).length < 0.75)
      // The window's edge may squash a part of the card flat, but nothing turns over.
      #expect((0..<mesh.triangleCount).allSatisfy { mesh.signedArea(of: mesh.triangle(at: $0)) >= 0 })
    }
  }

  @Test func aFartherPointTrailsMore() throws {
    var player = try Player(named: "jelly", size: Size(2000, 760))
    player.press(at: Point(882.5, 330))
    player.move(by: Point(0, 300), seconds: 0.6)
    let row = Array(places(player)[5 * 17 + 4..<6 * 17])
    #expect(zip(row, row.dropFirst()).allSatisfy { $0.y > $1.y })
    #expect(row[0].y - row[row.count - 1].y > 20)
  }

  @Test(arguments: 0..<20) func afterAThrowItStaysInsideAndRestsWithinOneAndAHalfSeconds(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    var player = try Player(named: "jelly")
    let way = Point(turns: random.number(-0.3...0.3), length: 50)
    player.drag(from: handle, by: way, seconds: random.number(0.02...0.2), pausing: false)
    for _ in 0..<30 {
      player.wait(0.05)
      guard let (mesh, _) = player.meshes.first else { continue }
      let card = Rect(Size(280, 180))
      let shown = zip(places(player).indices, places(player)).filter { card.contains(mesh.source(of: $0.0)) }
      #expect(shown.allSatisfy { Rect(player.size).inset(by: -1).contains($0.1) })
    }
    #expect(player.effectHost.isAtRest && player.meshes.isEmpty)
  }

  @Test(arguments: 0..<10) func aReleaseAndACatchDoNotMoveIt(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    var player = try Player(named: "jelly", size: Size(1200, 900))
    player.press(at: Point(600, 375))
    _ = shake(&player, random: &random, reach: 90)
    let held = places(player)
    player.send(.up)
    #expect(distance(places(player), held) < 1e-6)
    player.wait(0.08)
    let flying = places(player)
    player.press(at: flying[10 * 17 + 13])
    #expect(distance(places(player), flying) < 1.5)
  }

  @Test func itsControlsWorkWhileItWobbles() throws {
    var player = try Player(named: "jelly")
    player.drag(from: handle, by: Point(40, -120), seconds: 0.1, pausing: false)
    player.wait(0.06)
    player.tap(try #require(player.elements.first { $0.label == "Play" }?.frame).center)
    #expect(!player.meshes.isEmpty && player.elements.contains { $0.label == "Pause" })
    let slider = try #require(player.elements.first { $0.role == .slider }?.frame)
    player.tap(slider.center)
    #expect((40..<50).contains(player.elements.first { $0.role == .slider }?.value ?? 0))
  }

  @Test(arguments: [(Point(0, 120), 1.0), (Point(120, 60), 0.0), (Point(0, -120), 0.0)])
  func onlyAThrowAtTheDockPoursIt(way: Point, expected: Double) throws {
    var player = try Player(named: "jelly")
    player.drag(from: handle, by: way, seconds: 0.1, pausing: false)
    player.wait(0.46)
    #expect(poured(player) == expected)
  }

  @Test func aDragUpFromTheIconScrubsThePouring() throws {
    var player = try Player(named: "jelly")
    player.send(.key("m"))
    player.wait(1)
    var short = player
    short.drag(from: icon, by: Point(0, -105))
    #expect(abs(poured(short) - 0.75) < 1e-9)
    short.wait(1)
    player.drag(from: icon, by: Point(0, -260))
    player.wait(1)
    #expect([poured(short), poured(player)] == [1, 0])
  }

  @Test(arguments: [1, 2]) func aHandCatchesThePouringEitherWay(presses: Int) throws {
    var player = try Player(named: "jelly")
    for _ in 0..<presses {
      player.wait(1)
      player.send(.key("m"))
    }
    player.wait(0.22)
    let caught = poured(player)
    player.press(at: Point(210, 520))
    player.wait(1)
    #expect((0.3..<0.7).contains(caught) && poured(player) == caught)
    player.send(.up)
    player.wait(1)
    #expect(poured(player) == (presses == 1 ? 1 : 0))
  }

  @Test func withReducedMotionNothingBends() throws {
    var player = try Player(named: "jelly", reduced: true)
    player.drag(from: handle, by: Point(0, 120), seconds: 0.1, pausing: false)
    player.wait(0.2)
    #expect(poured(player) > 0 && player.meshes.isEmpty)
  }
}
