import Testing
import Twang
import TwangTesting

/// The parts of the bending effects, as a navigator's page and around a lazy list.
struct BendingPartsTests {
  private struct Cell: ItemPart {
    struct Item: Identifiable { let id: Int }

    var item: Item

    func draw(in canvas: inout Canvas) { canvas.text("Cell \(item.id)", at: Point(16, 20), TextStyle()) }
  }

  private struct Blank: Part {
    func draw(in canvas: inout Canvas) { canvas.fillBackground(.white) }
  }

  private typealias Cells = LazyItems<Cell>

  private var cells: Cells { LazyItems((0..<1000).map(Cell.Item.init), in: .rows(height: 40), part: Cell.init) }

  private func pushing(_ page: some Part) -> PartDriver<Navigator> {
    var driver = PartDriver(Navigator(Blank()))
    driver.update { navigator, _ in navigator.push(page) }
    driver.settle()
    return driver
  }

  @Test func aBookScrollsAndTurnsAndGoesBackOnlyFromItsFirstPage() {
    var driver = pushing(Book(pages: [cells, cells]))
    driver.drag(from: Point(200, 500), by: Point(0, -200))
    driver.drag(from: Point(380, 500), by: Point(-300, 0))
    driver.settle()
    #expect(driver.part[Book<Cells>.self]?.pages.map(\.scroller.offset) == [200, 0])
    #expect(driver.part[Book<Cells>.self]?.index == 1)
    driver.drag(from: Point(60, 500), by: Point(300, 0))
    driver.settle()
    #expect(driver.part[Book<Cells>.self]?.index == 0)
    driver.drag(from: Point(60, 500), by: Point(300, 0))
    driver.settle()
    #expect(driver.part[Book<Cells>.self] == nil)
  }

  @Test func aJellyCardScrollsItsListAndItsPageAndMovesSideways() throws {
    var driver = pushing(JellyCard(content: cells, page: cells))
    driver.drag(from: Point(200, 420), by: Point(0, -80))
    driver.drag(from: Point(200, 700), by: Point(0, -120))
    driver.drag(from: Point(200, 380), by: Point(50, 0))
    driver.settle()
    let card = try #require(driver.part[JellyCard<Cells, Cells>.self])
    #expect([card.content.scroller.offset, card.page.scroller.offset] == [80, 120])
    #expect(try driver.element("Card").frame?.midX == 260)
    driver.drag(from: Point(60, 100), by: Point(300, 0))
    driver.settle()
    #expect(driver.part[JellyCard<Cells, Cells>.self] == nil)
  }

  @Test func aGlassBarTakesOnlyTheDragsThatStartOnIt() throws {
    let tabs = ["One", "Two", "Three"].map { GlassTab($0, icon: Path()) }
    var driver = pushing(GlassTabBar(tabs: tabs, page: cells))
    driver.drag(from: Point(200, 500), by: Point(0, -200))
    driver.drag(from: try #require(driver.element("One").frame).center, by: Point(190, -40))
    driver.settle()
    let bar = try #require(driver.part[GlassTabBar<Cells>.self])
    #expect(bar.selection == 2 && bar.page.scroller.offset == 200 && bar.page.selection == nil)
    driver.drag(from: Point(60, 100), by: Point(300, 0))
    driver.settle()
    #expect(driver.part[GlassTabBar<Cells>.self] == nil)
  }

  @Test func aPageThatHasJustBeenTurnedDoesNotCoverTheOpenOne() {
    var driver = PartDriver(Book(pages: [Button("First"), Button("Second")]))
    driver.update { book, context in book.turn(in: context) }
    driver.settle()
    driver.tap(at: Point(210, 300))
    #expect(driver.reports.count == 1)
  }
}
