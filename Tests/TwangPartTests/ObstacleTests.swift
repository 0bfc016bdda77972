import Testing
import Twang
import TwangTesting

/// What stops a press, and what lets it through.
@Suite struct ObstacleTests {
  private static let frame = Rect(x: 50, y: 100, width: 300, height: 200)

  private typealias Scene = (behind: Probe, front: Probe, isOn: Bool)

  /// A probe that fills the window, and what `front` lists over it.
  private func scene(_ front: @escaping (inout Scene, inout Members) -> Void) -> PartDriver<Board<Scene>> {
    let behind = Probe(name: "behind", dragClaim: nil, wantedInputs: [.hover, .longPress, .pinch])
    return drive(
      Board((behind, Probe(name: "front"), false)) { state, members in
        members.add(&state.behind)
        front(&state, &members)
      })
  }

  private func reachesBehind(_ driver: PartDriver<Board<Scene>>, at point: Point = frame.center) -> Bool {
    var driver = driver
    driver.hover(at: point)
    driver.tap(at: point)
    driver.pinch(at: point, scale: 2)
    driver.lift(at: point)
    return driver.reports(of: Probe.self).contains("behind")
  }

  @Test func aGroupWithAFrameStopsInputInThatFrame() {
    let driver = scene { _, members in members.group(in: Self.frame) { _ in } }
    #expect(!reachesBehind(driver))
    #expect(reachesBehind(driver, at: Point(10, 10)))
  }

  @Test func aGroupLetsPressesThroughIfItHasNoFrameIsToldToOrHasFaded() {
    #expect(reachesBehind(scene { _, members in members.group { _ in } }))
    #expect(reachesBehind(scene { _, members in members.group(in: Self.frame, letsPressesThrough: true) { _ in } }))
    #expect(
      reachesBehind(scene { _, members in members.group(in: Self.frame, placed: Placement(opacity: 0.01)) { _ in } }))
  }

  @Test func aDisabledMemberStopsInputUnlessItIsAnOrnamentOrInvisible() {
    #expect(!reachesBehind(scene { $1.add(&$0.front, in: Self.frame, isEnabled: false) }))
    #expect(reachesBehind(scene { $1.add(&$0.front, in: Self.frame, isEnabled: false, letsPressesThrough: true) }))
    #expect(reachesBehind(scene { $1.add(&$0.front, placed: Placement(opacity: 0), isEnabled: false) }))
  }

  @Test func aWheelOverADialogDoesNotScrollTheListBehindIt() {
    var driver = drive(
      Board(numbers(0..<99)) { list, members in
        members.add(&list)
        members.group(in: Self.frame) { _ in }
      })
    driver.wheel(by: Point(0, 64), at: Self.frame.center)
    driver.settle()
    #expect(driver.part.state.scroller.offset == 0)
  }

  @Test(arguments: [0.1, 1]) func aPressThatADialogCoversIsCancelled(heldFor seconds: Double) {
    var driver = scene { state, members in if state.isOn { members.group(in: Self.frame) { _ in } } }
    driver.press(at: Self.frame.center)
    driver.update { board, _ in board.state.isOn = true }
    driver.wait(seconds)
    driver.release()
    #expect(driver.part.state.behind.phases == [.began, .cancelled])
    #expect(driver.reports(of: Probe.self).count == 2, "there is no tap and no long press")
  }

  @Test(arguments: ["part", "group", "parent"]) func disablingCancelsAGestureAtOnce(disabled: String) {
    var driver = drive(
      Board((inner: Board(Probe()) { $1.add(&$0) }, probe: Probe(), isOn: true)) { state, members in
        switch disabled {
        case "part": members.add(&state.probe, isEnabled: state.isOn)
        case "group": members.group(isEnabled: state.isOn) { $0.add(&state.probe) }
        default: members.add(&state.inner, isEnabled: state.isOn)
        }
      })
    driver.press(at: Point(30, 30))
    driver.move(by: Point(50, 0))
    driver.update { board, _ in board.state.isOn = false }
    driver.update { board, _ in board.state.isOn = true }
    driver.move(by: Point(250, 0))
    driver.release()
    #expect(driver.part.state.probe.phases + driver.part.state.inner.state.phases == [.began, .cancelled])
  }

  @Test func aClosingDrawerStopsPressesUntilItHasPassed() {
    var driver = drive(SideMenu(menu: numbers(0..<9), content: Probe(dragClaim: nil)))
    driver.key("m")
    driver.settle()
    driver.key(.escape)
    driver.wait(0.05)
    driver.tap(at: Point(40, 150))
    #expect(driver.part.content.taps == [])
    driver.tap(at: Point(350, 150))
    driver.settle()
    driver.tap(at: Point(40, 150))
    #expect(driver.part.content.taps.map(\.x) == [350, 40])
  }

  @Test(arguments: ["slide", "fade", "zoom"]) func aLeavingPageStopsPressesWhileItHidesThePageBeneath(way: String) {
    let root = Board((probe: Probe(dragClaim: nil), tile: Tile(id: 5))) { state, members in
      members.add(&state.probe)
      members.add(&state.tile, in: Rect(Size(50, 50)))
    }
    var driver = PartDriver(Navigator(root), size: Size(400, 600), reducedMotion: way == "fade")
    driver.update { pages, _ in
      if way == "zoom" { pages.push(numbers(0..<3), zoomingFrom: 5) } else { pages.push(numbers(0..<3)) }
    }
    driver.settle()
    driver.key(.escape)
    driver.wait(0.03)
    driver.tap(at: Point(300, 300))
    #expect(driver.reports(of: Probe.self) == [])
    driver.settle()
    driver.tap(at: Point(300, 300))
    #expect(driver.part[type(of: root)]?.state.probe.taps.count == 1)
  }

  @Test func aLeavingItemStopsPressesUntilItHasFaded() {
    var driver = drive(
      Board((behind: Probe(dragClaim: nil), tiles: Animated([Tile(id: 1)], exit: .fade))) { state, members in
        members.add(&state.behind)
        members.add(&state.tiles) { _, _ in Spot(Self.frame) }
      })
    driver.update { board, _ in board.state.tiles.items = [] }
    driver.wait(0.1)
    driver.tap(at: Self.frame.center)
    #expect(driver.part.state.behind.taps == [])
    driver.wait(0.25)
    driver.tap(at: Self.frame.center)
    #expect(driver.part.state.behind.taps.count == 1)
  }

  @Test func closingGooeyItemsStopPresses() {
    var driver = drive(GooeyMenu(items: [GooeyItem("Sample", icon: Path())], content: Probe(dragClaim: nil)))
    driver.tap(at: Point(356, 556))
    driver.settle()
    for _ in 0..<2 { driver.tap(at: Point(356, 471)) }
    #expect(driver.part.content.taps == [])
  }

  @Test func rowsThatARefreshHasFadedAwayOrAFailureCoversAreNotChosen() throws {
    var driver = drive(Refreshable(header: BallRingHeader().configured { $0.fade = 1 }, content: numbers(0..<30)))
    driver.key("F5")
    driver.wait(1)
    driver.tap(at: Point(200, 300))
    let ticket = try #require(
      driver.reports.compactMap { if case .refresh(let ticket) = $0 { ticket } else { nil } }.first)
    driver.update { list, _ in list.fail(ticket, with: "Sample failure") }
    driver.settle()
    driver.tap(at: Point(200, 560))
    #expect(driver.part.content.selection == nil)
    driver.tap(at: Point(200, 560))
    #expect(driver.part.content.selection == 10)
  }
}
