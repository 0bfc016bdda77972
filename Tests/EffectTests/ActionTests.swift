import Testing
import Twang
import TwangRenderer
import TwangRuntime

extension Player {
  fileprivate mutating func perform(_ action: String) throws {
    let element = try #require(elements.first { $0.actions.contains(action) })
    send(.action(action, item: element.item, at: try #require(element.frame).center))
  }
}

@Suite struct ActionTests {
  /// An effect, an action, and the key that does the same.
  @Test(
    arguments: [
      ["elastic-wave", "pluck", "p"], ["elastic-refresh", "refresh", "F5"], ["ball-ring", "load-more", "l"],
      ["ball-ring", "scroll-down", "Page_Down"], ["flowing-menu", "toggle-menu", "m"], ["inbox", "select", "Down"],
      ["sheet", "raise", "Down"], ["liquid-swipe", "next-page", "Right"], ["liquid-swipe", "previous-page", "Left"],
      ["gooey-button", "choose", "Return"], ["corner-throw", "move-left", "Left"], ["corner-throw", "grow", "plus"],
      ["page-curl", "next-page", "Right"], ["page-curl", "previous-page", "Left"], ["jelly", "minimize", "m"],
      ["jelly", "move-up", "Up"],
    ])
  func anActionDoesWhatItsKeyDoes(row: [String]) throws {
    var still = try Player(named: row[0])
    var byAction = still
    var byKey = still
    try byAction.perform(row[1])
    byKey.send(.key(Key(stringLiteral: row[2])))
    still.wait(0.15)
    byAction.wait(0.15)
    byKey.wait(0.15)
    #expect(byAction.displayList == byKey.displayList)
    #expect(byAction.displayList != still.displayList)
  }

  @Test func aLongListIsDescribedAsAShortOneIs() throws {
    let short = try Player(named: "inbox", rows: Player.rows(20)).elements
    let long = try Player(named: "inbox", rows: Player.rows(100_000)).elements
    #expect(short.map(\.label) == long.map(\.label))
    #expect(long.compactMap(\.count) == [100_000])
  }

  @Test func theSelectedRowStaysDescribedOutOfView() throws {
    var player = try Player(named: "inbox", rows: Player.rows(100))
    player.send(.key(.down), .wheel(Point(0, 3000)))
    player.wait(2)
    #expect(player.elements.filter { $0.state.contains(.focused) }.map(\.label) == ["Row 0"])
  }
}
