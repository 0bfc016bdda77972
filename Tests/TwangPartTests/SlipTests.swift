import Testing
import Twang
import TwangTesting

/// A click that slips a little still counts, wherever no part needs so short a drag.
struct SlipTests {
  static let slips: [Point] = [Point(7, 0), Point(-8, 0), Point(0, 8), Point(0, -7), Point(11, 10)]

  private func click<Root>(_ driver: inout PartDriver<Root>, at point: Point, slipping slip: Point) {
    driver.press(at: point)
    driver.move(by: slip, seconds: 0.04)
    driver.release()
    driver.settle()
  }

  @Test(arguments: slips, [Point(20, 20), Point(168, 20)])
  func aToggleSwitchesOnce(slip: Point, place: Point) {
    var driver = drive(Toggle("Lamp"), size: Size(200, 40))
    click(&driver, at: place, slipping: slip)
    #expect(driver.reports.count == 1)
  }

  @Test(arguments: slips) func aButtonOnAPushedPageIsPressedOnce(slip: Point) {
    var navigator = Navigator(Tile(id: 0))
    navigator.push(Button("Go"))
    var driver = drive(navigator)
    click(&driver, at: Point(200, 300), slipping: slip)
    #expect(driver.reports(of: Button.self).count == 1)
  }

  @Test(arguments: slips) func theMenusButtonItsRowsAndItsDimmedPageAnswer(slip: Point) {
    var driver = drive(SideMenu(title: "Menu", menu: numbers(0..<3), content: numbers(0..<99)))
    click(&driver, at: Point(25, 25), slipping: Point(slip.x, 0))
    #expect(driver.part.isOpen)
    click(&driver, at: Point(100, 125), slipping: slip)
    #expect(driver.part.menu.selection == 1)
    click(&driver, at: Point(350, 300), slipping: slip)
    #expect(!driver.part.isOpen)
  }

  @Test(arguments: slips) func theSheetsHandleRaisesIt(slip: Point) {
    var driver = drive(BottomSheet(content: numbers(0..<99), page: Tile(id: 0)))
    click(&driver, at: Point(200, 466), slipping: slip)
    #expect(driver.part.stop == .middle)
  }

  @Test(arguments: slips) func aSwipeActionActsAndNoOtherDoes(slip: Point) {
    let actions = [.delete, SwipeAction("Flag", color: .black), SwipeAction("More", color: .black)]
    var driver = drive(Swipeable(Tile(id: 0), trailing: actions), size: Size(360, 60))
    driver.drag(from: Point(340, 30), by: Point(-240, 0))
    click(&driver, at: Point(160, 30), slipping: slip)
    #expect(driver.reports.map { if case .acted(let action) = $0 { action.title } else { "" } } == ["More"])
  }

  @Test func aListThatScrollsKeepsAShortDragAlongItsAxis() {
    var driver = drive(numbers(0..<99))
    click(&driver, at: Point(200, 125), slipping: Point(0, -10))
    #expect(driver.part.selection == nil)
    driver.wait(1)
    click(&driver, at: Point(200, 125), slipping: Point(10, 0))
    #expect(driver.part.selection != nil)
  }

  @Test func aSliderKeepsAShortDrag() {
    var driver = drive(Slider("Level", value: 50, in: 0...100), size: Size(124, 40))
    driver.drag(from: Point(62, 20), by: Point(8, 0))
    #expect(abs(driver.part.value - 58) < 1e-9)
  }

  @Test func aLongerDragIsNoClickEvenIfItComesBack() {
    var driver = drive(Toggle("Lamp"), size: Size(200, 40))
    driver.press(at: Point(20, 20))
    for step in [17.0, -17] { driver.move(by: Point(step, 0)) }
    driver.wait(0.1)
    driver.release()
    #expect(driver.reports.isEmpty)
  }
}
