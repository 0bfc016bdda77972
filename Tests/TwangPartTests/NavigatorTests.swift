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

  /// A page with a tile as a member, which therefore flies alone.
  struct Closeup: Part {
    var tile: Tile

    mutating func list(members: inout Members) {
      members.add(&tile, in: Rect(x: 0, y: 200, width: 400, height: 200))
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

  /// A grid of cells of 100, of which 5, at (100, 100), has begun to zoom.
  private func zooming(reducedMotion: Bool = false) -> PartDriver<Navigator> {
    let grid = tiles(0..<100, in: .grid(minimumWidth: 100))
    var driver = PartDriver(Navigator(grid), size: Size(400, 600), reducedMotion: reducedMotion)
    driver.update { navigator, _ in navigator.push(Closeup(tile: Tile(id: 5)), zoomingFrom: 5) }
    return driver
  }

  private func x(of name: String, in driver: PartDriver<Navigator>) -> Double? {
    driver.texts.first { $0.string == name }?.place.x
  }

  @Test func aZoomTakesOnItsSourcesClipGradually() {
    struct Barred: Part {
      var grid = tiles(0..<100, in: .grid(minimumWidth: 100))

      mutating func list(members: inout Members) {
        members.add(&grid, in: Rect(x: 0, y: 50, width: 400, height: 550))
      }
    }
    var driver = drive(Navigator(Barred()))
    driver.wheel(by: Point(0, 140), at: Point(200, 300))
    driver.settle()
    driver.update { navigator, _ in navigator.push(Closeup(tile: Tile(id: 5)), zoomingFrom: 5) }
    driver.settle()
    driver.key(.escape)
    var tops: [Double] = []
    while !driver.isAtRest {
      // The hero is drawn last, inside its clip.
      guard case .clipRect(let clip) = driver.canvas.commands.last(where: \.operation.opensGroup)?.operation else {
        break
      }
      tops.append(clip.y)
      driver.wait(0.002)
    }
    #expect(tops.first == 0)
    #expect(abs((tops.last ?? 0) - 50) < 1)
    #expect(zip(tops, tops.dropFirst()).allSatisfy { abs($0 - $1) < 2 })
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

  @Test func aZoomFliesFromItsCellWhichIsEmptyMeanwhile() {
    var driver = zooming()
    #expect(driver.place(of: 5) == Point(100, 100))
    driver.wait(0.1)
    let left = Spring(response: 0.32, dampingRatio: 1).displacement(from: 100, after: 0.1)
    #expect(driver.texts.filter { $0.string == "5" }.map { $0.place.isNear(Point(left, 200 - left)) } == [true])
    driver.settle()
    #expect(driver.texts.map(\.string) == ["5"])
  }

  @Test(arguments: [(131.0, 1), (133, 0)]) func aDragDownShrinksItAroundTheHand(way: Double, depth: Int) throws {
    var driver = zooming()
    driver.settle()
    driver.press(at: Point(100, 300))
    driver.move(by: Point(20, way))
    let corner = try #require(driver.place(of: 5)) - Point(120, 300 + way)
    #expect(abs(corner.x - corner.y) < 1e-6)
    #expect((-95 ... -70).contains(corner.x))
    driver.wait(0.2)
    driver.release()
    driver.settle()
    #expect(driver.part.depth == depth)
    #expect(driver.place(of: 5) == (depth == 0 ? Point(100, 100) : Point(0, 200)))
  }

  @Test(arguments: [(0.81, 1), (0.79, 0)]) func aPinchDismissesIt(scale: Double, depth: Int) {
    var driver = zooming()
    driver.settle()
    driver.pinch(at: Point(200, 300), scale: scale)
    #expect(driver.part.depth == depth)
  }

  @Test func itLeavesWithTheHandsVelocity() throws {
    var driver = zooming()
    driver.settle()
    driver.fling(from: Point(0, 200), velocity: Point(300, 900))
    let released = try #require(driver.place(of: 5))
    driver.wait(1e-6)
    let velocity = (try #require(driver.place(of: 5)) - released) / 1e-6
    #expect((velocity - Point(300, 900)).length < 1)
  }

  @Test(arguments: [true, false]) func aTransitionThatIsOvertakenKeepsItsPlaceAndVelocity(isZoom: Bool) throws {
    func state(of driver: PartDriver<Navigator>) throws -> (place: Point, velocity: Point) {
      func place(in driver: PartDriver<Navigator>) throws -> Point {
        var canvas = Canvas(size: driver.partHost.size, scale: 1e9)
        driver.partHost.draw(in: &canvas)
        return try #require(canvas.commands.last { if case .text = $0.operation { true } else { false } }).transform
          .offset
      }
      var later = driver
      later.wait(1e-6)
      return (try place(in: driver), try (place(in: later) - place(in: driver)) / 1e-6)
    }
    var driver = isZoom ? zooming() : drive(Navigator(Probe()))
    if !isZoom { driver.update { navigator, _ in navigator.push(Closeup(tile: Tile(id: 5))) } }
    for turn in 0..<(isZoom ? 4 : 1) {
      driver.wait(0.08)
      let before = try state(of: driver)
      driver.update { navigator, _ in
        if turn % 2 == 0 { navigator.pop() } else { navigator.push(Closeup(tile: Tile(id: 5)), zoomingFrom: 5) }
      }
      let after = try state(of: driver)
      #expect(before.velocity.length > 50)
      #expect(after.place.isNear(before.place))
      #expect((after.velocity - before.velocity).length < 1)
    }
  }

  @Test(arguments: [true, false]) func aZoomThatIsCaughtAndLetGoGoesOn(isLeaving: Bool) throws {
    var driver = zooming()
    if isLeaving {
      driver.settle()
      driver.key(.escape)
    }
    driver.wait(0.08)
    let caught = try #require(driver.place(of: 5))
    driver.press(at: caught + Point(20, 20))
    driver.wait(0.4)
    #expect(driver.place(of: 5)?.isNear(caught) == true)
    driver.release()
    #expect(driver.part.depth == (isLeaving ? 0 : 1))
  }

  @Test func itReturnsToWhereItsCellIsByThenAndScrollsWithIt() throws {
    var driver = zooming()
    driver.settle()
    driver.update { navigator, _ in navigator[LazyItems<Tile>.self]?.items.move(id: 5, before: 12) }
    driver.wait(1)
    driver.key(.escape)
    driver.wait(0.45)
    driver.wheel(by: Point(0, 120), at: Point(50, 50))
    driver.wait(0.1)
    let flying = try #require(driver.place(of: 5))
    #expect((flying - (try #require(driver.place(of: 11)) + Point(100, 0))).length < 2)
  }

  @Test(arguments: [true, false]) func withReducedMotionOrNoCellItFades(isReduced: Bool) {
    var driver = zooming(reducedMotion: isReduced)
    driver.settle()
    if !isReduced { driver.update { navigator, _ in navigator[LazyItems<Tile>.self]?.items[id: 5] = nil } }
    driver.wait(1)
    driver.key(.escape)
    driver.wait(0.1)
    #expect(driver.texts.last?.place == Point(0, 200))
    #expect(driver.opacities.count == 1)
    driver.settle()
    #expect(driver.opacities.isEmpty)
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
