import Testing
import TwangKit
import TwangRuntime
import TwangTesting

struct ReorderingTests {
  private var driver = drive(Obliging(list: tiles(0..<100)))

  private var order: [Int] { driver.part.list.items.prefix(4).map(\.id) }

  private func top(of id: Int) throws -> Double { try #require(driver.element("\(id)").frame).y }

  @Test mutating func aNeighbourGivesWayWhenHalfCoveredAndTheDataWaitsForTheDrop() throws {
    driver.lift(at: Point(200, 125))
    driver.move(by: Point(30, -24))
    driver.wait(1)
    #expect(try top(of: 2) == 76)
    #expect(driver.y(of: 1) == 50)
    driver.move(by: Point(0, -2))
    driver.wait(1)
    #expect(driver.y(of: 1) == 100)
    #expect(order == [0, 1, 2, 3])
    driver.release()
    #expect(order == [0, 2, 1, 3])
    driver.settle()
    #expect(driver.y(of: 2) == 50)
  }

  @Test mutating func aDropHasTheHandsVelocityAndCanBeCaught() throws {
    driver.lift(at: Point(200, 125))
    driver.move(by: Point(0, 100), seconds: 0.1)
    driver.release()
    driver.wait(0.03)
    let flying = try top(of: 2)
    #expect(flying > 210)
    driver.press(at: Point(200, flying + 25))
    driver.move(by: Point(0, 100))
    #expect(try top(of: 2) == flying + 100)
    #expect(driver.part.list.scroller.offset == 0)
  }

  @Test(arguments: ["Escape", "cancel", "refusal"]) mutating func itGoesBack(after ending: String) {
    var list = drive(tiles(0..<100))
    list.lift(at: Point(200, 125))
    list.move(by: Point(0, 200))
    if ending == "Escape" { list.key(.escape) }
    if ending == "cancel" { list.cancel() } else { list.release() }
    list.settle()
    #expect(list.reports.count == (ending == "refusal" ? 1 : 0))
    #expect((2...4).map(list.y) == [100, 150, 200])
  }

  @Test mutating func itScrollsAtTheEdgeTheFasterTheNearer() throws {
    driver.lift(at: Point(200, 125))
    let distances = [410.0, 30, 25].map { step in
      driver.move(by: Point(0, step))
      let before = driver.part.list.scroller.offset
      driver.wait(1)
      return driver.part.list.scroller.offset - before
    }
    #expect(distances[0] == 0)
    #expect(distances[1] > 50)
    #expect(distances[2] > 2 * distances[1])
    #expect(try top(of: 2) == 565)
    driver.move(by: Point(0, -290))
    driver.wait(1)
    let before = driver.texts.filter { $0.string != "2" }.map(\.place)
    driver.release()
    driver.wait(0.1)
    #expect(driver.texts.filter { $0.string != "2" }.map(\.place) == before)
    driver.settle()
    #expect(abs(try top(of: 2) - 275) <= 25)
  }

  @Test mutating func aStillHandAtTheEndCostsNoFrames() {
    driver.lift(at: Point(200, 125))
    driver.move(by: Point(0, 475))
    driver.wait(10)
    #expect(driver.isAtRest)
    #expect(driver.partHost.dueTime == nil)
    driver.release()
    #expect(driver.part.list.items.last?.id == 2)
  }

  @Test mutating func aHeldRowStaysPutWhileTheDataChanges() throws {
    driver.lift(at: Point(200, 125))
    driver.move(by: Point(0, 110))
    driver.update { root, _ in root.list.items.removeFirst(2) }
    driver.wait(1)
    #expect(try top(of: 2) == 210)
    driver.release()
    #expect(driver.part.list.items.prefix(6).map(\.id) == [3, 4, 5, 6, 2, 7])
  }

  @Test mutating func aHeldRowThatIsRemovedReportsNothing() {
    driver.lift(at: Point(200, 125))
    driver.move(by: Point(0, 460))
    driver.update { root, _ in root.list.items[id: 2] = nil }
    let offset = driver.part.list.scroller.offset
    driver.move(by: Point(0, -200))
    driver.release()
    driver.settle()
    #expect(driver.reports(of: LazyItems<Tile>.self).isEmpty)
    #expect(abs(driver.part.list.scroller.offset - offset) <= 50)
    #expect(driver.y(of: 2) == nil)
  }

  @Test func rowsOfOtherHeightsMakeJustEnoughRoom() {
    var list = drive(Obliging(list: tiles(0..<9, in: .rows(height: \.height)).configured { $0.items[0].height = 120 }))
    list.lift(at: Point(200, 100))
    list.move(by: Point(0, 80))
    list.wait(1)
    #expect((1...3).map(list.y) == [0, 50, 220])
  }

  @Test func aCellMovesFreelyInAGrid() {
    var grid = drive(Obliging(list: tiles(0..<9, in: .grid(minimumWidth: 100))))
    grid.lift(at: Point(50, 50))
    grid.move(by: Point(190, 90))
    grid.wait(1)
    #expect(grid.place(of: 4) == Point(300, 0))
    grid.release()
    #expect(grid.part.list.items.map(\.id) == [1, 2, 3, 4, 5, 6, 0, 7, 8])
  }

  @Test mutating func altAndAnArrowMoveTheSelectedRow() {
    driver.key(.down)
    driver.key(.up, with: .alt)
    for _ in 0..<20 { driver.key(.down, with: .alt) }
    driver.settle()
    #expect(driver.part.list.items[20].id == 0)
    #expect(driver.y(of: 0) == 550)
  }
}
