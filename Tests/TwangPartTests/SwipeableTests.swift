import Testing
import Twang
import TwangTesting

struct SwipeableTests {
  private typealias Rows = LazyItems<Swipeable<Tile>>

  private static let flag = SwipeAction("Mark it", color: .black)
  private static let keep = SwipeAction("Keep", color: .black)

  private var driver = drive(
    Rows(Tile.all(0..<50), in: .rows(height: 50)) { Swipeable($0, leading: [flag, keep], trailing: [.delete]) })

  private var acts: [String] {
    driver.reports.compactMap { if case .item(let id, .acted(let act)) = $0 { "\(act.title) \(id)" } else { nil } }
  }

  private mutating func restingOffset(of id: Int = 1) -> Double? {
    driver.settle()
    return driver.place(of: id)?.x
  }

  @Test(arguments: [(-39.0, 0.0), (-41, -80), (-239, -80), (79, 0), (81, 160)])
  mutating func itFollowsTheHandAndStaysOpenPastHalf(way: Double, rest: Double) {
    driver.press(at: Point(300, 75))
    driver.move(by: Point(way, 0))
    #expect(driver.place(of: 1) == Point(way, 50))
    driver.wait(0.2)
    driver.release()
    #expect(restingOffset() == rest)
    #expect(acts.isEmpty)
  }

  @Test mutating func aFullSwipeActsOnceAndTheLabelGoesToTheRowsEdge() {
    driver.press(at: Point(390, 75))
    driver.move(by: Point(-241, 0))
    driver.wait(1)
    #expect(driver.texts.first { $0.string == "Delete" }?.place.x == 199)
    driver.move(by: Point(2, 0))
    driver.wait(1)
    #expect(driver.texts.first { $0.string == "Delete" }?.place.x == 360)
    driver.move(by: Point(-2, 0))
    driver.release()
    #expect(acts == ["Delete 1"])
    #expect(restingOffset() == 0, "its item was not removed")
  }

  @Test mutating func neitherAFlingNorACancelActs() {
    driver.fling(from: Point(390, 75), velocity: Point(-2300, 0))
    #expect(restingOffset() == -80)
    driver.press(at: Point(300, 75))
    driver.move(by: Point(-280, 0))
    driver.cancel()
    #expect(restingOffset() == 0)
    #expect(acts.isEmpty)
  }

  @Test mutating func escapeCancelsAHeldSwipe() {
    driver.press(at: Point(390, 75))
    driver.move(by: Point(-300, 0))
    driver.key(.escape)
    driver.release()
    #expect(restingOffset() == 0)
    #expect(acts.isEmpty)
  }

  @Test mutating func aTapDoesTheActionUnderIt() {
    driver.drag(from: Point(100, 75), by: Point(160, 0))
    driver.tap(at: Point(120, 75))
    #expect(acts == ["Keep 1"])
    #expect(driver.reports.count == 1)
  }

  @Test(arguments: ["itself", "another", "swipe", "scroll", "wheel"]) mutating func itIsClosed(by cause: String) {
    driver.drag(from: Point(300, 225), by: Point(-80, 0))
    switch cause {
    case "itself": driver.tap(at: Point(100, 225))
    case "another": driver.tap(at: Point(100, 25))
    case "swipe": driver.drag(from: Point(300, 25), by: Point(-80, 0))
    case "scroll": driver.drag(from: Point(100, 225), by: Point(0, -50))
    default: driver.wheel(by: Point(0, 50), at: Point(100, 225))
    }
    #expect(restingOffset(of: 4) == 0)
    #expect(acts.isEmpty)
  }

  @Test mutating func theKeyIsForTheSelectedRowAndAScreenReaderHasEveryAction() throws {
    driver.key("Delete")
    driver.tap(at: Point(200, 125))
    driver.key("Delete")
    try driver.perform("mark-it", on: driver.element("5"))
    #expect(acts == ["Delete 2", "Mark it 5"])
  }

  @Test mutating func aRowThatIsRemovedUnderTheHandReportsNothingAndComesBackClosed() {
    driver.press(at: Point(390, 75))
    driver.move(by: Point(-300, 0))
    driver.update { list, _ in list.items[id: 1] = nil }
    driver.wait(0.05)
    driver.update { list, _ in list.items = Tile.all(0..<50) }
    driver.move(by: Point(-20, 0))
    driver.release()
    #expect(driver.reports.isEmpty)
    #expect(restingOffset() == 0)
    #expect(restingOffset(of: 2) == 0)
  }

  @Test mutating func aHeldRowLivesOnOutOfView() {
    driver.press(at: Point(390, 75))
    driver.move(by: Point(-300, 0))
    driver.update { list, _ in list.items.move(id: 1, before: nil) }
    driver.wait(2)
    driver.release()
    #expect(acts == ["Delete 1"])
  }

  @Test func aSideWithoutActionsLeavesTheDragToAMenu() {
    let rows = Rows(Tile.all(0..<9), in: .rows(height: 50)) { Swipeable($0, trailing: [.delete]) }
    var menu = drive(SideMenu(title: "Menu", menu: Probe(), content: rows))
    menu.drag(from: Point(10, 175), by: Point(250, 0))
    menu.settle()
    #expect(menu.part.isOpen)
  }
}
