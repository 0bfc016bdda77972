import Testing
import Twang
import TwangCheck
import TwangTesting

/// Rows that are measured, and placed, only when they are near the view.
struct MeasuredRowsTests {
  private final class Counter {
    var count: Int = 0
  }

  private static func height(of id: Int, width: Double) -> Double {
    Double([20, 130, 45, 400, 8][id % 5]) * (width < 400 ? 2 : 1)
  }

  private func rows(_ count: Int, atEnd: Bool = false, counter: Counter = Counter()) -> PartDriver<LazyItems<Tile>> {
    let arrangement = Arrangement<Tile>.rows(estimate: 50) { tile, context in
      counter.count += 1
      return Self.height(of: tile.id, width: context.size.width)
    }
    return drive(tiles(0..<count, in: arrangement).configured { $0.scroller.isAnchoredAtEnd = atEnd })
  }

  /// Whether the rows in view follow each other at their true heights, and fill the view.
  private func isSeamless(_ driver: PartDriver<LazyItems<Tile>>, width: Double = 400) -> Bool {
    let shown = driver.texts.compactMap { text in Int(text.string).map { (id: $0, y: text.place.y) } }
      .filter { $0.y < 600 && $0.y + Self.height(of: $0.id, width: width) > 0 }
    let touch = zip(shown, shown.dropFirst()).allSatisfy {
      abs($0.y + Self.height(of: $0.id, width: width) - $1.y) <= 1
    }
    guard let first = shown.first, let last = shown.last else { return false }
    return touch && first.y <= 0 && last.y + Self.height(of: last.id, width: width) >= 599
  }

  @Test(arguments: [false, true]) func onlyRowsNearTheViewAreMeasured(atEnd: Bool) {
    let counter = Counter()
    let driver = rows(100_000, atEnd: atEnd, counter: counter)
    #expect(counter.count < 60)
    #expect(isSeamless(driver))
    #expect(atEnd ? driver.y(of: 99_999) == 592 : driver.y(of: 0) == 0)
    #expect(driver.isAtRest)
  }

  @Test func scrollingIntoUnmeasuredRowsMovesExactlyWithTheHand() throws {
    var driver = rows(1000, atEnd: true)
    driver.press(at: Point(200, 0))
    for _ in 0..<60 {
      let row = try #require(driver.texts.first { $0.place.y > 0 })
      driver.move(by: Point(0, 100))
      #expect(driver.y(of: row.string) == row.place.y + 100)
      #expect(isSeamless(driver))
    }
  }

  @Test(arguments: 0..<20) func everyWayOfScrollingArrivesExactly(seed: Int) {
    var random = SeededRandom(seed: seed)
    var driver = rows(2000, atEnd: random.pick([false, true])).unselectable
    let wanted = 10 + random.whole(below: 1980)
    driver.update { list, _ in list.scroll(to: wanted) }
    while !driver.isAtRest {
      driver.wait(0.016)
      #expect(isSeamless(driver))
    }
    #expect([0, 600 - Self.height(of: wanted, width: 400)].contains(driver.y(of: wanted)))
    for key in random.pick([["Home", "End"], ["End", "Home"]] as [[Key]]) {
      driver.key(key)
      driver.settle()
      #expect(key == "Home" ? driver.y(of: 0) == 0 : driver.y(of: 1999) == 592)
    }
  }

  @Test func theReadingPlaceOutlastsNewItemsAndANewWidth() throws {
    var driver = rows(1000)
    driver.update { list, _ in list.scroller.jump(to: 20_000) }
    let row = try #require(driver.texts.first { $0.place.y > 0 })
    driver.update { list, _ in list.items = Tile.all(2000..<2500) + list.items }
    driver.settle()
    #expect(driver.y(of: row.string) == row.place.y)
    driver.resize(to: Size(300, 600))
    driver.settle()
    #expect(isSeamless(driver, width: 300))
    driver.resize(to: Size(400, 600))
    driver.settle()
    #expect(driver.y(of: row.string) == row.place.y)
  }

  @Test func aRowIsPlacedByWhereItIsInEveryFrameAndPressedThere() {
    var list = tiles(0..<100_000)
    list.placeItem = { frame, _, _ in Placement(offset: Point(frame.y / 2, 0)) }
    var driver = drive(list)
    driver.update { list, context in list.scroller.fling(velocity: 900, in: context) }
    for _ in 0..<20 {
      driver.wait(0.03)
      #expect((12...60).contains(driver.texts.count))
      #expect(driver.texts.allSatisfy { abs($0.place.x - $0.place.y / 2) <= 1 })
    }
    driver.settle()
    driver.tap(at: Point(100, 500))
    #expect(driver.reports.isEmpty)
    driver.tap(at: Point(300, 500))
    #expect(driver.reports.count == 1)
  }
}

extension PartDriver<LazyItems<Tile>> {
  fileprivate var unselectable: Self {
    var copy = self
    copy.update { list, _ in list.isSelectable = false }
    return copy
  }
}
