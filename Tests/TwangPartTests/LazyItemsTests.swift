import Testing
import Twang
import TwangTesting

struct LazyItemsTests {
  /// Counts its taps, and spins or takes the focus when it is told.
  private struct Counter: ItemPart {
    var item: Tile
    var taps: Int = 0
    var spin = Motion()
    var button = Button("Press")

    mutating func list(members: inout Members) {
      members.add(&spin)
      members.draw { $0.text("\(item.id)", at: .zero, TextStyle()) }
      members.draw { $0.text("taps \(taps) of \(item.id)", at: .zero, TextStyle()) }
      for _ in members.add(&button, in: Rect(x: 300, y: 0, width: 100, height: 50)) { taps += 1 }
    }

    mutating func handle(_ event: Event, in context: inout Context) {
      guard case .tap(let point) = event, point.x < 100 else { return }
      context.isHandled = true
      taps += 1
      if point.x < 50 { spin.ease(to: 1, duration: 10, in: context) }
    }
  }

  private func counters() -> PartDriver<LazyItems<Counter>> {
    drive(LazyItems(Tile.all(0..<1000), in: .rows(height: 50)) { Counter(item: $0) })
  }

  private func scroll<Content>(_ driver: inout PartDriver<LazyItems<Content>>, to offset: Double) {
    driver.update { $0.scroller.scroll(to: offset, in: $1) }
    driver.wait(1.5)
  }

  @Test func onlyThePartsInViewAreMade() {
    var made = 0
    var driver = drive(
      LazyItems(Tile.all(0..<100_000), in: .rows(height: 50)) { tile in
        made += 1
        return tile
      })
    #expect(made == 12)
    driver.key("End")
    driver.settle()
    #expect(driver.y(of: 99_999) == 550)
    #expect(made < 100)
  }

  @Test(arguments: [800.0, 9000, 40000]) func noFrameOfAFlingHasAHole(speed: Double) {
    var driver = drive(tiles(0..<2000))
    driver.fling(from: Point(200, 590), velocity: Point(0, -speed))
    for _ in 0..<150 {
      driver.wait(0.0213)
      let tops = driver.texts.map(\.place.y)
      #expect(tops.first ?? 1 <= 0)
      #expect(tops.last ?? 0 >= 550)
      #expect(tops.count >= 12)
    }
  }

  @Test func aNewRowUnfoldsAsTheOthersMakeRoom() throws {
    var driver = drive(tiles(1..<20))
    driver.update { list, _ in list.items.insert(Tile(id: 0), at: 0) }
    #expect(driver.y(of: 0) == nil)
    #expect(driver.y(of: 1) == 0)
    driver.wait(0.1)
    let expected = 50 + Spring(response: 0.35, dampingRatio: 0.9).displacement(from: -50, after: 0.1)
    #expect(driver.y(of: 1) == expected.rounded())
    #expect(abs(try #require(driver.opacities.first) - expected / 50) < 1e-9)
    driver.settle()
    #expect(driver.y(of: 0) == 0)
    #expect(driver.opacities.isEmpty)
  }

  @Test func aLeavingRowIsDrawnTakesNoInputAndTurnsRound() {
    var driver = drive(tiles(0..<3))
    driver.update { list, _ in list.items.removeLast() }
    driver.wait(0.05)
    #expect(driver.y(of: 2) != nil)
    #expect(driver.rows == ["0", "1"])
    driver.tap(at: Point(200, 110))
    #expect(driver.reports.isEmpty)
    let faded = driver.opacities
    driver.update { list, _ in list.items.append(Tile(id: 2)) }
    #expect(driver.opacities == faded)
    driver.settle()
    #expect(driver.y(of: 2) == 100)
  }

  @Test(arguments: [
    Array(-5..<100), Array(7..<100), Array(0..<3) + Array(4..<100) + [3], [50] + Array(0..<50) + Array(51..<100),
  ])
  func aChangeOutOfSightMovesNothing(ids: [Int]) {
    var driver = drive(tiles(0..<100))
    scroll(&driver, to: 1010)
    driver.update { list, _ in list.items = Tile.all(ids) }
    for _ in 0..<5 {
      #expect(driver.y(of: 20) == -10)
      #expect(driver.y(of: 30) == 490)
      driver.wait(0.1)
    }
  }

  @Test(arguments: [20, 21, 22]) func theRowsBelowADeletionMoveUpAndThoseAboveStay(id: Int) {
    var driver = drive(tiles(0..<100))
    scroll(&driver, to: 1000)
    driver.update { list, _ in list.items[id: id] = nil }
    driver.settle()
    #expect(driver.part.scroller.offset == 1000)
  }

  @Test func aSortFliesRowsInAndOutAndAFilterKeepsThePlace() {
    var driver = drive(tiles(0..<1000))
    scroll(&driver, to: 5000)
    var filtered = driver
    driver.update { list, _ in list.items.reverse() }
    #expect(driver.y(of: 100) == 0)
    driver.wait(0.03)
    #expect((1..<600).contains(driver.y(of: 100) ?? 0))
    driver.settle()
    #expect(driver.y(of: 899) == 0)
    #expect(driver.texts.count == 12)
    filtered.update { list, _ in list.items.removeAll { $0.id % 3 != 1 } }
    filtered.settle()
    #expect(filtered.y(of: 100) == 0)
    #expect(filtered.y(of: 103) == 50)
  }

  @Test func aRowThatGrowsPushesTheOthers() {
    var driver = drive(tiles(0..<30, in: .rows(height: \.height)))
    driver.update { list, _ in list.items[1].height = 150 }
    #expect(driver.y(of: 2) == 100)
    driver.settle()
    #expect(driver.y(of: 2) == 200)
  }

  @Test func aGridFillsItsWidthAndFlowsAgain() {
    var driver = drive(tiles(0..<100, in: .grid(minimumWidth: 130, gap: 2)))
    #expect(driver.place(of: 4) == Point(134, 134))
    #expect(driver.elements.last { $0.label == "2" }?.frame == Rect(x: 268, y: 0, width: 132, height: 132))
    driver.resize(to: Size(526, 600))
    #expect(driver.place(of: 4) == Point(134, 134))
    driver.settle()
    #expect(driver.place(of: 4) == Point(0, 132))
  }

  @Test func aLineOfAGridIsAsHighAsItsHighest() {
    var driver = drive(tiles(0..<9, in: .grid(minimumWidth: 190, gap: 10, height: \.height)))
    driver.update { list, _ in list.items[1].height = 80 }
    driver.settle()
    #expect(driver.place(of: 2) == Point(0, 90))
    #expect(driver.place(of: 5) == Point(205, 150))
  }

  @Test func keysSelectAndChooseInAGrid() {
    var driver = drive(tiles(0..<20, in: .grid(minimumWidth: 130, gap: 2)))
    for key in [Key.down, .right, .right, .down, .down, .down, .down, .down, .down] { driver.key(key) }
    #expect(driver.part.selection == 19)
    driver.settle()
    #expect(driver.y(of: 19) == 468)
    driver.key(.enter)
    guard case .chose(19) = driver.reports.last else {
      Issue.record("\(driver.reports)")
      return
    }
  }

  @Test func aScreenReaderKeepsTheSelectedRowAndActsOnRows() throws {
    var driver = drive(Obliging(list: tiles(0..<100)))
    try driver.perform("select", on: driver.element("1"))
    try driver.perform("move-down", on: driver.element("1"))
    #expect(driver.part.list.items.prefix(3).map(\.id) == [0, 2, 1])
    driver.wheel(by: Point(0, 9000), at: Point(200, 300))
    driver.settle()
    #expect(try driver.element("1").state.contains(.selected))
    #expect(driver.rows.count == 13)
  }

  @Test func aPartKeepsItsStateOnlyWhileItIsNeeded() {
    var driver = counters()
    driver.tap(at: Point(75, 25))
    driver.tap(at: Point(25, 75))
    driver.tap(at: Point(200, 125))
    driver.update { list, _ in list.items.insert(Tile(id: -1), at: 5) }
    #expect(driver.y(of: "taps 1 of 0") != nil)
    scroll(&driver, to: 9000)
    scroll(&driver, to: 0)
    #expect(driver.y(of: "taps 0 of 0") != nil)
    #expect(driver.y(of: "taps 1 of 1") != nil, "it was moving")
  }

  @Test func theFocusLivesOnOutOfViewAndTabScrolls() {
    var driver = counters()
    driver.key("Tab")
    driver.key(.enter)
    scroll(&driver, to: 9000)
    driver.key(.enter)
    driver.settle()
    #expect(driver.y(of: "taps 1 of 0") == 0, "out of sight, the key only brings the button back")
    driver.key(.enter)
    #expect(driver.y(of: "taps 2 of 0") == 0)
    for _ in 0..<20 {
      driver.key("Tab")
      driver.wait(0.3)
    }
    driver.key(.enter)
    #expect(driver.y(of: "taps 1 of 20") == 542)
  }

  @Test func twinsGetOneMessageAndNoTrap() {
    var driver = drive(tiles([1, 2, 7, 3, 7, 2]))
    #expect(driver.flaws == ["two items have the id 7; only the first is shown"])
    #expect(driver.rows == ["1", "2", "7", "3"])
    driver.update { list, _ in list.items.removeLast(2) }
    #expect(driver.flaws.isEmpty)
  }

  @Test func withReducedMotionARowCrossFadesToItsPlace() {
    var driver = PartDriver(tiles(0..<2), reducedMotion: true)
    driver.update { list, _ in list.items.reverse() }
    driver.wait(0.1)
    #expect(driver.texts.filter { $0.string == "0" }.map(\.place.y) == [0, 50])
    #expect(driver.opacities.count == 4)
  }

  @Test func itPullsToRefreshInASheetBehindAMenu() throws {
    let feed = Refreshable(header: BallRingHeader(), content: tiles(0..<100))
    var driver = drive(SideMenu(title: "Menu", menu: tiles(200..<210), content: feed))
    driver.drag(from: Point(200, 100), by: Point(0, 450))
    guard case .content(.refresh(let ticket)) = driver.reports.last else {
      Issue.record("no refresh")
      return
    }
    driver.update { menu, _ in menu.content.finish(ticket) { $0.items.insert(Tile(id: -1), at: 0) } }
    driver.settle()
    #expect(driver.y(of: -1) == 50)
    var sheet = drive(BottomSheet(content: tiles(0..<100), page: Probe()))
    sheet.drag(from: Point(200, 580), by: Point(0, -900))
    sheet.settle()
    #expect(sheet.part.stop == .high)
    #expect(sheet.part.content.scroller.offset > 300)
  }

  @Test(arguments: [Double.nan, .infinity, -1, 0, 1e300]) func badLengthsDoNotTrap(length: Double) {
    let arrangements: [Arrangement<Tile>] = [
      .rows(height: length), .rows { _ in length }, .grid(minimumWidth: length), .grid(minimumWidth: 90, gap: length),
      .grid(minimumWidth: 90, aspectRatio: length),
    ]
    for arrangement in arrangements {
      var driver = drive(Obliging(list: tiles(0..<30, in: arrangement)))
      driver.lift(at: Point(1, 0.5))
      driver.move(by: Point(90, 590))
      driver.release()
      driver.settle()
      #expect(driver.isAtRest)
      #expect(driver.part.list.items.count == 30)
    }
  }
}
