import Testing
import Twang
import TwangRuntime
import TwangTesting

struct NavigatorTests {
  /// A page that says its name at its corner.
  struct Sheet: Part {
    let name: String
    var spinner = Motion()
    var bar = PageBar("")
    @Parameter(0...9, help: "A sample") var level: Double = 1

    mutating func list(members: inout Members) {
      members.add(&spinner)
      members.draw { $0.text(name, at: .zero, TextStyle()) }
      members.add(&bar, in: Rect(x: 0, y: 550, width: 400, height: 50))
    }
  }

  private struct Rise: PageTransition {
    func placement(absence: Double, in size: Size) -> Placement { Placement(offset: Point(0, size.height * absence)) }
  }

  private func pushed(_ page: some Part, on root: some Part = Sheet(name: "root")) -> PartDriver<Navigator> {
    var navigator = Navigator(root)
    navigator.push(page)
    return drive(navigator)
  }

  private func x(of name: String, in driver: PartDriver<Navigator>) -> Double? {
    driver.texts.first { $0.string == name }?.place.x
  }

  @Test func thePageBeneathShowsThroughATranslucentPageButTakesNoInput() {
    var driver = drive(Navigator(numbers(0..<3)))
    driver.update { navigator, _ in navigator.push(Tile(id: 7), isOpaque: false) }
    driver.settle()
    #expect(driver.texts.map(\.string) == ["0", "1", "2", "7"])
    #expect(driver.canvas.commands.count { if case .rect = $0.operation { true } else { false } } == 1)
    driver.tap(at: Point(200, 25))
    #expect(driver.reports(of: List<Int>.self).isEmpty)
    driver.update { navigator, _ in navigator.push(Tile(id: 8)) }
    driver.settle()
    #expect(driver.texts.map(\.string) == ["8"])
  }

  @Test func aTransitionsRestingPlacementStays() {
    struct HalfRise: PageTransition {
      func placement(absence: Double, in size: Size) -> Placement { Placement(offset: Point(0, 300 + 300 * absence)) }
    }
    var driver = drive(Navigator(Tile(id: 0)))
    driver.update { navigator, _ in navigator.push(Tile(id: 1), by: HalfRise()) }
    driver.settle()
    #expect([driver.y(of: 0), driver.y(of: 1)] == [0, 300])
  }

  @Test func aDeepStackKeepsEveryPage() {
    var driver = drive(Navigator(Sheet(name: "0")))
    for number in 1...100 {
      driver.update { navigator, _ in
        if number == 10 {
          navigator.push(Closeup(tile: Tile(id: 10)))
        } else {
          navigator.push(Sheet(name: "\(number)"))
        }
      }
      driver.wait(number.isMultiple(of: 7) ? 1 : 0.01)
    }
    #expect(driver.part.depth == 100)
    #expect(driver.part[Closeup.self]?.tile.id == 10)
    driver.update { navigator, _ in navigator[Closeup.self]?.tile.height = 7 }
    for number in (0..<100).reversed() {
      driver.key(.escape)
      #expect(driver.part.depth == number)
      guard number.isMultiple(of: 10) else { continue }
      driver.settle()
      #expect(driver.texts.map(\.string).filter { !$0.isEmpty } == ["\(number)"])
      if number == 10 { #expect(driver.part[Closeup.self]?.tile.height == 7) }
    }
  }

  @Test func aBuriedPagesAlarmRingsOnTime() {
    struct Timer: Part {
      var alarm = Alarm()
      var rangAt: Double?

      mutating func list(members: inout Members) { members.add(&alarm) }

      mutating func handle(_ event: Event, in context: inout Context) {
        if case .key("a") = event { alarm.set(after: 60, in: context) }
        if case .alarm = event { rangAt = context.time }
      }
    }
    var driver = pushed(Timer())
    driver.key("a")
    for _ in 0..<50 {
      driver.update { navigator, _ in navigator.push(Sheet(name: "")) }
      driver.wait(1)
    }
    driver.wait(20)
    #expect(driver.part[Timer.self]?.rangAt == 60)
  }

  @Test func aPageSlidesInAndTheOneBeneathMovesAThirdAsFar() {
    var driver = drive(Navigator(Sheet(name: "root")))
    driver.update { navigator, _ in navigator.push(Sheet(name: "next")) }
    #expect(x(of: "next", in: driver) == 400)
    driver.wait(0.1)
    let left = Spring(response: 0.344, dampingRatio: 1).displacement(from: 400, after: 0.1)
    #expect(x(of: "next", in: driver) == left.rounded())
    #expect(x(of: "root", in: driver) == ((left - 400) / 3).rounded())
    driver.settle()
    #expect(x(of: "root", in: driver) == nil)
  }

  @Test func aCoveredPageKeepsItsPlaceHearsOfASizeAndCostsNoFrames() {
    var driver = drive(Navigator(tiles(0..<100)))
    driver.key("End")
    driver.update { navigator, context in
      navigator.push(Sheet(name: "spinning").configured { $0.spinner.ease(to: 1, duration: 99, in: context) })
      navigator.push(Sheet(name: "top"))
    }
    driver.wait(2)
    #expect(driver.isAtRest)
    #expect(driver.partHost.dueTime == 99)
    driver.resize(to: Size(400, 800))
    driver.update { navigator, _ in navigator.popToRoot() }
    driver.settle()
    #expect(driver.y(of: 99) == 750)
    #expect(driver.part[Sheet.self] == nil)
  }

  @Test(arguments: [(199.0, 1), (201, 0)]) func aSwipeFollowsTheHandAndGoesPastHalf(way: Double, depth: Int) {
    var driver = pushed(Sheet(name: "next"))
    driver.press(at: Point(100, 300))
    driver.move(by: Point(way, 20))
    #expect(x(of: "next", in: driver) == way)
    driver.wait(0.2)
    driver.release()
    #expect(driver.part.depth == depth)
  }

  @Test(arguments: ["Escape", "Alt+Left", "arrow", "reader"]) func itGoesBack(by way: String) throws {
    var driver = pushed(Sheet(name: "next"))
    switch way {
    case "Escape": driver.key(.escape)
    case "Alt+Left": driver.key(.left, with: .alt)
    case "arrow": try driver.tap("Back")
    default: try driver.perform("go-back", on: driver.element("", .group))
    }
    #expect(driver.part.depth == 0)
  }

  @Test(arguments: [(10.0, 0), (30, 1)]) func aRowHasItsSwipeButNotFromTheEdge(start: Double, depth: Int) {
    var driver = pushed(LazyItems(Tile.all(0..<9), in: .rows()) { Swipeable($0, leading: [.delete]) })
    driver.drag(from: Point(start, 100), by: Point(220, 0))
    #expect(driver.part.depth == depth)
  }

  @Test(arguments: [(10.0, Point(220, 0), 0), (10, Point(0, 220), 1), (30, Point(220, 0), 1)])
  func aPageThatClaimsEveryDragLosesOnlyTheSwipeFromTheEdge(start: Double, way: Point, depth: Int) {
    var driver = pushed(Probe())
    driver.drag(from: Point(start, 100), by: way)
    #expect(driver.part.depth == depth)
    #expect(driver.part[Probe.self]?.drags.last?.translation == (depth == 1 ? way : nil))
  }

  @Test func aLeavingPageCanBeCaughtAndBroughtBack() throws {
    var driver = pushed(Sheet(name: "next"))
    driver.key(.escape)
    driver.wait(0.08)
    let caught = try #require(x(of: "next", in: driver))
    driver.press(at: Point(390, 300))
    driver.wait(1)
    #expect(x(of: "next", in: driver) == caught)
    var unmoved = driver
    unmoved.release()
    unmoved.settle()
    #expect(x(of: "next", in: unmoved) == nil)
    driver.move(by: Point(-150, 0))
    driver.release()
    driver.settle()
    #expect(x(of: "next", in: driver) == 0)
  }

  @Test func aListScrollsAndIsTappedWhileItSlidesIn() {
    var driver = drive(Navigator(Sheet(name: "root")))
    driver.update { navigator, _ in navigator.push(tiles(0..<100)) }
    driver.wait(0.1)
    driver.tap(at: Point(390, 75))
    #expect(driver.part[LazyItems<Tile>.self]?.selection == 1)
    driver.drag(from: Point(390, 300), by: Point(0, -200))
    driver.settle()
    #expect(driver.place(of: 4) == .zero)
  }

  @Test func aPushCancelsTheGestureBeneath() {
    var driver = drive(Navigator(Probe()))
    driver.press(at: Point(100, 100))
    driver.move(by: Point(0, 50))
    driver.update { navigator, _ in navigator.push(Sheet(name: "next")) }
    driver.release()
    #expect(driver.part[Probe.self]?.phases == [.began, .cancelled])
  }

  @Test func yourOwnTransitionPlacesThePage() throws {
    var driver = drive(Navigator(Sheet(name: "root")))
    driver.update { navigator, _ in navigator.push(Sheet(name: "next"), by: Rise()) }
    driver.settle()
    driver.press(at: Point(100, 100))
    driver.move(by: Point(100, 0))
    #expect(driver.y(of: "next") == 150)
  }

  @Test func theFocusAndTheReaderGoToTheNewPageAndComeBack() throws {
    var driver = drive(Navigator(Button("Open").configured { $0.isFocused = true }))
    driver.update { navigator, _ in navigator.push(Sheet(name: "next"), label: "Next") }
    #expect(driver.elements.filter { $0.state.contains(.focused) }.map(\.label) == ["Next"])
    driver.key("Tab")
    driver.key(.enter)
    #expect(driver.part.depth == 0)
    #expect(driver.elements.filter { $0.state.contains(.focused) }.map(\.label) == ["Open"])
  }

  @Test func parametersAreFoundInEachPage() {
    var navigator = Navigator(Probe())
    navigator.push(Sheet(name: "next"))
    #expect(Declaration.all(in: navigator).map(\.name).contains("pages.1.part.level"))
  }
}
