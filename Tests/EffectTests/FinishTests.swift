import BuiltInEffects
import Rig
import Testing
import Twang
import TwangRuntime

/// Details of the effects' looks that are easily lost.
@Suite struct FinishTests {
  @Test func noTwoEffectsShowTheSameSampleRows() throws {
    let names = ["elastic-wave", "elastic-refresh", "ball-ring", "flowing-menu", "inbox", "sheet", "gooey-button"]
    let firstTitles = try names.map { try Player(named: $0).effectHost.feed.rows.first?.title }
    #expect(Set(firstTitles).count == names.count)
  }

  @Test func anotherEffectBringsItsOwnSamples() throws {
    var player = try Player(.refresh)
    player.send(.effect("flowing-menu"))
    #expect(player.y(of: "Tomato soup") != nil)
    #expect(player.effectHost.feed.menu.first?.title == "All recipes")
  }

  @Test func rowsFromOutsideOutlastAChangeOfEffect() throws {
    var player = try Player(.refresh, rows: Player.rows(3))
    player.send(.effect("flowing-menu"))
    #expect(player.y(of: "Row 2") != nil)
  }

  @Test func sampleRowsThatRepeatAreStillDistinct() throws {
    let rows = try Player(.menu).effectHost.feed.rows
    #expect(Set(rows.map(\.title)).count < rows.count)
    #expect(Set(rows).count == rows.count)
  }

  @Test func theWavesTitleRidesWithTheEdge() throws {
    var player = try Player(.wave)
    let resting = try #require(player.y(of: "Elastic Wave"))
    player.pull(300)
    #expect(player.y(of: "Elastic Wave") == resting + 200)
  }

  @Test func theRefreshRingIsNeverCutByTheEdge() throws {
    var player = try Player(.refresh, rows: [])
    player.pullAndRelease(700)
    for _ in 0..<20 {
      player.wait(0.02)
      let pixels = player.pixels
      let edge = try #require((50..<400).first { pixels[210, $0] == 0xFAFAFB })
      #expect(pixels[210, edge - 3] == 0x394359)
    }
  }

  @Test func theMenusEdgeBendsTowardTheHandThatClosesIt() throws {
    var player = try Player(.menu)
    player.send(.key("m"))
    player.wait(1)
    player.press(at: Point(250, 500))
    player.move(by: Point(-140, 0))
    let reaches = player.pose.map(\.x)
    #expect(abs(player.value - 140) < 1)
    #expect(abs(reaches[0] - 196) < 1)
  }

  @Test func aGooeyItemIsChosenByItsLabel() throws {
    var player = try Player(named: "gooey-button")
    player.send(.key(.enter))
    player.wait(2)
    player.press(at: try #require(player.texts.first { $0.string == "Photo" }).place)
    player.send(.up)
    #expect(player.y(of: "You chose Photo") != nil)
  }

  @Test func aRowThatIsSwipedAsDoneMovesOnlyAfterItsSwipeHasClosed() throws {
    var player = try Player(named: "tasks")
    let resting = try #require(player.y(of: "Clean the bicycle"))
    player.press(at: Point(40, resting))
    player.move(by: Point(320, 0))
    player.wait(0.1)
    player.send(.up)
    player.wait(0.2)
    #expect(player.y(of: "Clean the bicycle") == resting)
    player.wait(2)
    #expect(player.y(of: "Mend the garden gate") == resting)
  }

  @Test func aDemoCanChooseItsPoster() {
    struct Marked: Effect {
      static let description = EffectDescription(name: "marked", summary: "")
      static func demo(in size: Size) -> [DemoStep] { [.wait(seconds: 0.3), .poster, .longPress(.zero), .release] }
    }
    #expect(Marked.posterTime(in: .defaultWindow) == 0.5)
  }
}
