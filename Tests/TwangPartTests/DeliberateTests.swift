import Testing
import Twang
import TwangCheck
import TwangTesting

/// Nothing is destroyed or moved without a deliberate gesture.
struct DeliberateTests {
  private typealias Rows = LazyItems<Swipeable<Tile>>

  private struct Layer: ItemPart {
    var item: Tile
    var slider = Slider("Level", value: 0.5)
    var toggle = Toggle("")
    var button = Button("Go")
    var field = TextField()

    mutating func list(members: inout Members) {
      let columns = members.bounds.columns(5)
      members.add(&slider, in: columns[1])
      members.add(&toggle, in: columns[2])
      members.add(&button, in: columns[3])
      members.add(&field, in: columns[4])
    }
  }

  private static func actions(_ count: Int) -> [SwipeAction] {
    [.delete] + (1..<count).map { SwipeAction("Other \($0)", color: .black) }
  }

  private func deletions(in driver: PartDriver<some Part>) -> Int {
    driver.reports(of: Swipeable<Tile>.self).count { if case .acted(.delete) = $0 { true } else { false } }
  }

  private func moves<Content: ItemPart>(of content: Content.Type, in driver: PartDriver<some Part>) -> Int {
    driver.reports(of: LazyItems<Content>.self).count { if case .moved = $0 { true } else { false } }
  }

  @Test(arguments: 0..<60) func pressesSlipsAndResizesChangeNoData(seed: Int) {
    var random = SeededRandom(seed: seed)
    func size() -> Size { Size(Double(240 + random.whole(below: 700)), Double(320 + random.whole(below: 600))) }
    let height = random.pick([12.0, 30, 56, 300, 1600])
    let actions = Self.actions(1 + random.whole(below: 5))
    let arrangement: Arrangement<Tile> = random.pick([.rows(height: height), .grid(minimumWidth: 100)])
    var rows = Rows(Tile.all(0..<60), in: arrangement) { Swipeable($0, leading: actions, trailing: actions) }
    rows.isReorderable = true
    var window = size()
    var driver = drive(rows, size: window)
    for _ in 0..<5 {
      driver.wheel(by: Point(0, Double(random.whole(below: 900) - 300)), at: window.center)
      driver.wait(random.pick([0.05, 1]))
      let y = random.pick([3, window.height - 3, Double(random.whole(below: Int(window.height)))])
      driver.press(at: Point(Double(random.whole(below: Int(window.width))), y))
      driver.wait(random.pick([0, 0.6]))
      driver.move(by: Point(turns: Double(random.whole(below: 8)) / 8, length: random.pick([0, 7, 15])), seconds: 0.03)
      if random.whole(below: 2) == 0 {
        window = size()
        driver.resize(to: window)
      }
      driver.wait(random.pick([0, 1]))
      driver.release()
    }
    #expect(driver.reports(of: Swipeable<Tile>.self).isEmpty)
    #expect(moves(of: Swipeable<Tile>.self, in: driver) == 0)
  }

  @Test(arguments: [240.0, 360, 420, 900], 1...5)
  func uncoveringTheActionsOnlyOpensTheRow(width: Double, count: Int) {
    for side in [-1.0, 1] {
      let row = Swipeable(Tile(id: 0), leading: Self.actions(count), trailing: Self.actions(count))
      var driver = drive(row, size: Size(width, 60))
      let open = min(80 * Double(count), width - 40)
      driver.drag(from: Point(side > 0 ? 5 : width - 5, 30), by: Point(side * (open + 30), 0))
      driver.settle()
      #expect(deletions(in: driver) == 0)
      #expect(driver.place(of: 0)?.x == side * open)
      driver.drag(from: Point(width / 2, 30), by: Point(side * max(0.6 * width - open + 1, 65), 0))
      #expect(deletions(in: driver) == 1)
    }
  }

  @Test func aResizeNeverMakesAFullSwipe() {
    var driver = drive(Swipeable(Tile(id: 0), trailing: [.delete]), size: Size(900, 60))
    driver.press(at: Point(235, 30))
    driver.move(by: Point(-200, 0))
    driver.resize(to: Size(240, 60))
    driver.move(by: Point(-1, 0))
    driver.release()
    #expect(deletions(in: driver) == 0)
  }

  @Test(arguments: [1.0, -1]) func anEdgeScrollsOnlyOnceTheHandHasMovedTowardIt(direction: Double) {
    var driver = drive(Obliging(list: tiles(0..<100)))
    driver.wheel(by: Point(0, 500), at: Point(200, 300))
    driver.settle()
    driver.lift(at: Point(200, 300 - 292 * direction))
    driver.move(by: Point(0, 45 * direction), seconds: 1)
    #expect(driver.part.list.scroller.offset == 500)
    driver.move(by: Point(0, -30 * direction), seconds: 1)
    #expect((driver.part.list.scroller.offset - 500) * direction < -20)
  }

  @Test(arguments: [-1.0, 1]) func aTallRowMovesJustAsFarAsTheHand(direction: Double) {
    var driver = drive(
      Obliging(list: tiles(0..<5, in: .rows(height: \.height)).configured { $0.items[2].height = 1600 }))
    driver.lift(at: Point(200, 300))
    driver.move(by: Point(0, 30 * direction))
    driver.release()
    #expect(driver.part.list.items.map(\.id) == (direction > 0 ? [0, 1, 3, 2, 4] : [0, 2, 1, 3, 4]))
  }

  @Test(arguments: 0..<5) func aPressThatRestsOnAControlLiftsNoRow(column: Int) {
    var driver = drive(
      LazyItems(Tile.all(0..<9), in: .rows(height: 50)) { Layer(item: $0) }.configured { $0.isReorderable = true })
    driver.lift(at: Point(40 + 80 * Double(column), 25))
    driver.move(by: Point(0, 100))
    driver.release()
    #expect(moves(of: Layer.self, in: driver) == (column == 0 ? 1 : 0))
  }

  @Test func aSlowClickOnASwipeActionActs() {
    let rows = Rows(Tile.all(0..<9), in: .rows(height: 50)) { Swipeable($0, trailing: [.delete]) }
    var driver = drive(rows.configured { $0.isReorderable = true })
    driver.drag(from: Point(300, 25), by: Point(-80, 0))
    driver.lift(at: Point(360, 25))
    driver.release()
    #expect(deletions(in: driver) == 1)
  }

  @Test(arguments: [Chord([], "Delete"), Chord([], .enter), Chord(.alt, .down)])
  func aKeyOnlyRevealsASelectionThatIsOutOfSight(chord: Chord) {
    let rows = Rows(Tile.all(0..<99), in: .rows(height: 50)) { Swipeable($0, trailing: [.delete]) }
    var driver = drive(rows.configured { $0.isReorderable = true })
    driver.key(.down)
    driver.wheel(by: Point(0, 900), at: Point(200, 300))
    for expected in [1, 2] {
      driver.wait(1)
      driver.key(chord.key, with: chord.modifiers)
      #expect(driver.reports.count == expected)
    }
  }

  @Test func returnOnlyRevealsAListsSelectionThatIsOutOfSight() {
    var driver = drive(numbers(0..<99))
    driver.key(.down)
    driver.wheel(by: Point(0, 900), at: Point(200, 300))
    driver.wait(1)
    driver.key(.enter)
    driver.settle()
    #expect(driver.reports.count == 1)
    #expect(driver.y(of: "0") == 0)
  }

  @Test func homeEndAndThePageKeysMoveASelection() {
    var list = drive(numbers(0..<99))
    var rows = drive(tiles(0..<99))
    var grid = drive(tiles(0..<99, in: .grid(minimumWidth: 100)))
    let steps: [(key: Key, row: Int, cell: Int)] = [
      (.down, 0, 0), ("Page_Down", 11, 20), ("End", 98, 98), ("Page_Down", 98, 98), ("Page_Up", 87, 78), ("Home", 0, 0),
    ]
    for (key, row, cell) in steps {
      list.key(key)
      rows.key(key)
      grid.key(key)
      #expect([list.part.selection, rows.part.selection, grid.part.selection] == [row, row, cell], "\(key.name)")
    }
  }

  @Test(arguments: [MenuSide.left, .right]) func fromItsEdgeASideMenuWinsOverARow(side: MenuSide) {
    let rows = Rows(Tile.all(0..<9), in: .rows(height: 50)) { Swipeable($0, leading: [.delete], trailing: [.delete]) }
    for distance in [3.0, 19, 21] {
      var driver = drive(SideMenu(menu: Probe(), content: rows).configured { $0.edge = side })
      driver.drag(from: Point(side == .left ? distance : 400 - distance, 175), by: Point(side == .left ? 290 : -290, 0))
      #expect(driver.part.isOpen == (distance < 20))
      #expect(deletions(in: driver) == (distance < 20 ? 0 : 1))
    }
  }

  @Test func theSecondClickOfADoubleClickLeavesANewPageAlone() {
    var navigator = Navigator(Tile(id: 0))
    for _ in 0..<3 { navigator.push(PageBar("Page")) }
    var driver = drive(navigator)
    for (pause, depth) in [(0, 2), (0.3, 2), (0.5, 1)] {
      driver.wait(pause)
      driver.tap(at: Point(25, 300))
      #expect(driver.part.depth == depth)
    }
  }

  @Test func theSecondClickOnTheMenusButtonChoosesNothing() {
    var driver = drive(SideMenu(menu: numbers(0..<9), content: Tile(id: 0)))
    driver.tap(at: Point(25, 25))
    driver.wait(0.25)
    driver.tap(at: Point(25, 25))
    #expect(driver.part.isOpen)
    #expect(driver.part.menu.selection == nil)
  }
}
