import Rig
import Testing
import Twang
import TwangRuntime

@Suite struct InboxTests {
  private static let unreadMark: Int = 0x6F71C4

  @Test func aTapMarksAMessageAsReadAndARefreshKeepsIt() throws {
    var player = try Player(named: "inbox", rows: Player.rows(30))
    player.send(.down(Point(200, 146)), .up)
    #expect([82, 146, 210].map { player.pixels[404, $0] == Self.unreadMark } == [true, false, true])
    player.pullAndRelease()
    #expect(player.requests == [.refresh])
    player.send(.rows([Row("New")] + Player.rows(30)))
    player.wait(5)
    #expect([82, 146, 210].map { player.pixels[404, $0] == Self.unreadMark } == [true, true, false])
  }

  @Test func aSidewaysDragOpensTheMenuAndLeavesTheList() throws {
    var player = try Player(named: "inbox", rows: Player.rows(30))
    let place = player.y(of: "Row 0")
    player.press()
    player.move(by: Point(200, 90))
    #expect(player.y(of: "Row 0") == place)
    player.send(.up)
    player.wait(2)
    #expect(player.pixels.rightEdge(of: 0xDCDCEB, at: 5) == 280)
    #expect(player.requests == [])
  }
}
