import Testing
import Twang
import TwangTesting

/// Scrolling from code, sideways, by pages and from the end.
struct ScrollerTests {
  private func pager(reducedMotion: Bool = false) -> PartDriver<ScrollView<Tile>> {
    let view = ScrollView(width: { 5 * $1.size.width }, isPaging: true, content: Tile(id: 0))
    return PartDriver(view, size: Size(400, 600), reducedMotion: reducedMotion)
  }

  private func chat(_ count: Int) -> PartDriver<LazyItems<Tile>> {
    drive(tiles(0..<count).configured { $0.scroller.isAnchoredAtEnd = true })
  }

  @Test func codeCanJumpAndFling() {
    var driver = drive(numbers(0..<100).configured { $0.scroller.jump(to: 1e9) })
    #expect(driver.part.scroller.offset == 4400)
    driver.update { list, _ in list.scroller.jump(to: 1000) }
    #expect(driver.isAtRest)
    driver.update { list, context in list.scroller.fling(velocity: 1000, in: context) }
    driver.wait(0.1)
    #expect(abs(driver.part.scroller.velocity - 1000 * pow(0.998, 100)) < 0.01)
    driver.settle()
    #expect(abs(driver.part.scroller.offset - 1496.5) < 1)
  }

  @Test func theVelocityFollowsTheHandAndEndsWhenItRests() {
    var driver = drive(numbers(0..<100))
    driver.press(at: Point(200, 500))
    driver.move(by: Point(0, -200), seconds: 0.2)
    #expect(abs(driver.part.scroller.velocity - 1000) < 1)
    driver.wait(0.05)
    #expect(driver.part.scroller.velocity == 0)
    #expect(driver.isAtRest)
  }

  @Test func theLagNeverJumpsByMoreThanTheContentAndComesToRest() {
    var driver = drive(numbers(0..<100).configured { $0.scroller.lagTime = 0.1 })
    driver.press(at: Point(200, 550))
    driver.move(by: Point(0, -500), seconds: 0.5)
    #expect(abs(driver.part.scroller.lag - 100) < 12)
    var before = driver.part.scroller.lag
    driver.release()
    #expect(abs(driver.part.scroller.lag - before) < 1e-6)
    driver.wait(0.2)
    before = driver.part.scroller.lag
    driver.press(at: Point(200, 300))
    #expect(abs(driver.part.scroller.lag - before) < 1e-6)
    driver.settle()
    #expect(driver.part.scroller.lag == 0)
    driver.release()
    driver.update { list, _ in list.scroller.jump(to: 0) }
    #expect(driver.part.scroller.lag == 0)
  }

  @Test(arguments: [(true, -400), (false, -250)]) func contentOfAFixedWidthCanRestAtPages(isPaging: Bool, x: Double) {
    var driver = drive(ScrollView(width: 2000, isPaging: isPaging, content: Tile(id: 0)))
    driver.drag(from: Point(300, 300), by: Point(-250, 0))
    driver.settle()
    #expect(driver.place(of: 0) == Point(x, 0))
  }

  @Test func aHorizontalScrollerTakesOnlySidewaysInput() {
    var driver = drive(ScrollView(width: 2000, content: Tile(id: 0)))
    driver.drag(from: Point(300, 300), by: Point(-150, 0))
    driver.drag(from: Point(300, 300), by: Point(0, -150))
    driver.wheel(by: Point(0, 64), at: Point(200, 300))
    driver.wheel(by: Point(64, 0), at: Point(200, 300))
    driver.key(.down)
    driver.key(.right)
    driver.settle()
    #expect(driver.place(of: 0) == Point(-278, 0))
    driver.key("End")
    driver.settle()
    #expect(driver.part.scroller.offset == 1600)
  }

  @Test(arguments: [(-100.0, 0), (-250, 1), (300, 0)])
  func aDragRestsAtTheNearestPage(distance: Double, page: Int) {
    var driver = pager()
    driver.drag(from: Point(300, 300), by: Point(distance, 0))
    driver.settle()
    #expect(driver.part.scroller.page == page)
    #expect(driver.part.scroller.offset == 400 * Double(page))
  }

  @Test func eachFlickTurnsOnePageHoweverFast() {
    var driver = pager()
    for page in 1...6 {
      driver.fling(from: Point(390, 300), velocity: Point(-2000, 0))
      #expect(driver.part.scroller.page == min(page, 4))
      driver.wait(0.15)
    }
  }

  @Test(arguments: [false, true]) func thePageOutlastsResizesAndCanBeSet(reducedMotion: Bool) {
    var driver = pager(reducedMotion: reducedMotion)
    driver.update { view, _ in view.scroller.page = 3 }
    #expect(driver.isAtRest == reducedMotion)
    driver.wait(0.05)
    driver.resize(to: Size(333, 600))
    driver.settle()
    driver.resize(to: Size(700, 600))
    #expect(driver.part.scroller.offset == 2100)
    #expect(driver.part.scroller.visiblePages == 3...3)
    driver.key(.left)
    driver.wheel(by: Point(-64, 0), at: Point(200, 300))
    #expect(driver.part.scroller.page == 1)
  }

  @Test(arguments: [3, 100]) func anAnchoredListOpensAtItsEndAndStaysThere(count: Int) {
    var driver = chat(count)
    #expect(driver.isAtRest)
    #expect(driver.y(of: count - 1) == 550)
    driver.resize(to: Size(400, 350))
    #expect(driver.y(of: count - 1) == 300)
    driver.update { list, _ in list.items.append(Tile(id: count)) }
    #expect(driver.y(of: count - 1) == 300)
    driver.settle()
    #expect(driver.y(of: count) == 300)
    driver.update { list, _ in list.items.removeLast(2) }
    driver.resize(to: Size(400, 600))
    driver.settle()
    #expect(driver.y(of: count - 2) == 550)
  }

  @Test func anAnchoredListLeavesAReaderOfOlderItemsAlone() {
    var driver = chat(100)
    driver.update { list, _ in list.scroller.jump(to: 0) }
    driver.update { list, _ in list.items = Tile.all(-50..<120) }
    driver.settle()
    #expect(driver.y(of: 0) == 0)
  }

  @Test func anAnchoredListKeepsItsEndWhileAParentAnimatesItsHeight() {
    struct Keyboard: Part {
      var height = Motion()
      var list = tiles(0..<100).configured { $0.scroller.isAnchoredAtEnd = true }

      mutating func list(members: inout Members) {
        members.add(&height)
        members.add(&list, in: Rect(Size(400, 600 - height.value)))
      }
    }
    var driver = drive(Keyboard())
    for target in [300.0, 0] {
      driver.update { part, context in part.height.ease(to: target, duration: 1, curve: .linear, in: context) }
      for _ in 0..<6 {
        driver.wait(0.2)
        #expect(driver.y(of: 99) == (550 - driver.part.height.value).rounded())
        #expect(abs(driver.part.list.scroller.offset - 4400 - driver.part.height.value) < 1e-6)
        #expect(driver.texts.contains { $0.place.y <= 0 })
      }
    }
  }
}
