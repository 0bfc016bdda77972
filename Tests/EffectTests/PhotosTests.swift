import Rig
import Testing
import TwangKit
import TwangRuntime

struct PhotosTests {
  private static let orange: Int = 0xF4A259

  private func open(_ player: inout Player, at points: Point...) {
    for point in points {
      player.send(.down(point), .up)
      player.wait(1)
    }
  }

  private func atTheFirstPicture() throws -> Player {
    var player = try Player(named: "photos")
    open(&player, at: Point(200, 86), Point(60, 110))
    return player
  }

  @Test func aCellOpensToTheWholePictureOnBlack() throws {
    var player = try Player(named: "photos")
    open(&player, at: Point(200, 86))
    #expect([player.pixels[0, 50], player.pixels[138, 95]] == [Self.orange, Self.orange])
    #expect(player.pixels[139, 60] == 0xFAFAFB)
    open(&player, at: Point(60, 110))
    let pixels = player.pixels
    #expect(pixels[200, 264] == 0)
    #expect((0..<420).allSatisfy { pixels[$0, 265] == Self.orange && pixels[$0, 357] == Self.orange })
  }

  @Test func thePictureIsOpaqueAllTheWay() throws {
    var player = try atTheFirstPicture()
    player.send(.key(.escape))
    for _ in 0..<12 {
      player.wait(0.03)
      let pixels = player.pixels
      #expect((50..<400).count { pixels[100, $0] == Self.orange } > 40)
    }
  }

  @Test func aPictureThatIsHeldHalfwayShowsOnlyTheAlbumsTitle() throws {
    var player = try atTheFirstPicture()
    player.press(at: Point(200, 400))
    player.move(by: Point(0, 160))
    let pixels = player.pixels
    let bar = (150..<270).flatMap { x in (10..<40).map { pixels[x, $0] & 0xFF } }
    let background = pixels[100, 25] & 0xFF
    // The album's title is dark, and the picture's is light.
    #expect(bar.contains { $0 < background - 50 })
    #expect(bar.max() == background)
  }

  @Test func itReturnsToTheCellOfTheLastNeighbour() throws {
    var player = try atTheFirstPicture()
    player.press(at: Point(350, 400))
    player.move(by: Point(-250, 0))
    player.send(.up)
    for _ in 0..<40 { player.send(.key(.right)) }
    player.wait(1)
    #expect(player.y(of: "Desert 42") == 25)
    player.send(.key(.escape))
    player.wait(2)
    open(&player, at: Point(350, 700))
    #expect(player.y(of: "Desert 42") == 25)
  }

  @Test func rowsArePathsAndABadOneIsAMarkedCell() throws {
    var player = try Player(
      named: "photos", rows: [Row("/no/such.jpg"), Row(Project.root + "/docs/pictures/menu.png")])
    #expect(player.y(of: "2 pictures") != nil)
    open(&player, at: Point(200, 86))
    #expect(player.texts.map(\.string) == ["Pictures", "Cannot be read", "No such file", "such.jpg"])
    open(&player, at: Point(200, 110))
    #expect(player.texts.map(\.string) == ["menu.png"])
  }
}
