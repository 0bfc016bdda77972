import Testing
import Twang
import TwangTesting

private struct EagerHeader: RefreshHeader {
  func style(in context: Context) -> RefreshStyle {
    var style = RefreshStyle(trigger: 80, hold: 60)
    style.triggersDuringPull = true
    return style
  }

  func draw(_ state: RefreshState, in canvas: inout Canvas) {}
}

@Suite struct ScrollingTests {
  private func menu() -> PartDriver<SideMenu<Probe, List<Int>>> {
    drive(SideMenu(menu: Probe(), content: numbers(0..<99)))
  }

  @Test func aFirstWobbleDoesNotDecideTheAxis() {
    var driver = menu()
    driver.press(at: Point(200, 500))
    driver.move(by: Point(7, 0))
    driver.move(by: Point(0, -300))
    #expect(driver.part.content.scroller.offset == 300)
    driver.wait(0.1)
    driver.release()
    driver.settle()
    #expect(!driver.part.isOpen)
    #expect(driver.part.content.selection == nil)
  }

  @Test func followingStartsAtOnceAndAnAxisIsFinalAfterSixteenPixels() {
    var driver = menu()
    driver.press(at: Point(20, 500))
    driver.move(by: Point(0, -8))
    #expect(driver.part.content.scroller.offset == 8)
    var sideways = driver
    sideways.move(by: Point(300, 0))
    sideways.release()
    #expect(sideways.part.isOpen)
    driver.move(by: Point(0, -9))
    driver.move(by: Point(300, 0))
    driver.release()
    #expect(!driver.part.isOpen)
  }

  /// The first fling is still at 2,000 px/s, which carries over 2,540.
  @Test(arguments: [(-2000.0, 0.0, 2540.0), (-2000, 0.03, 0), (-1200, 0, 0), (2000, 0, 0)])
  func aFlingDuringAFlingAddsSpeed(velocity: Double, rest: Double, carried: Double) {
    var driver = drive(numbers(0..<9999))
    driver.update { list, context in list.scroller.scroll(to: 9000, in: context) }
    driver.settle()
    driver.fling(from: Point(9, 500), velocity: Point(0, -2000))
    driver.press(at: Point(9, 300))
    driver.wait(rest)
    driver.move(by: Point(0, velocity * 0.1), seconds: 0.1)
    driver.release()
    let start = driver.part.scroller.offset
    driver.settle()
    #expect(abs((driver.part.scroller.offset - start) / 0.4995 - (carried - velocity)) < 20)
  }

  @Test(arguments: [0.0, -900], [true, false])
  func aHeaderMayTriggerDuringThePull(wayBack: Double, isCancelled: Bool) throws {
    var driver = drive(Refreshable(header: EagerHeader(), content: numbers(0..<99)))
    driver.press(at: Point(9, 100))
    driver.move(by: Point(0, 100))
    #expect(driver.reports.count == 0)
    driver.move(by: Point(0, 300))
    let ticket = try #require(
      driver.reports.compactMap { if case .refresh(let ticket) = $0 { ticket } else { nil } }.first)
    #expect(driver.part.state.refresh != nil)
    #expect(driver.part.state.pull.distance == RubberBand(extent: 600, reaching: 80).offset(for: 400))
    driver.move(by: Point(0, wayBack))
    driver.wait(0.1)
    let before = (top: driver.part.content.scroller.contentTop, turns: driver.part.state.turns)
    if isCancelled { driver.cancel() } else { driver.release() }
    #expect(abs(driver.part.content.scroller.contentTop - before.top) < 1e-9)
    #expect(driver.part.state.turns == before.turns)
    driver.wait(2)
    #expect(driver.part.content.scroller.contentTop == (wayBack.isZero ? 60.0 : -500.0))
    driver.update { list, _ in list.finish(ticket) { _ in } }
    driver.settle()
    #expect(driver.part.content.scroller.contentTop == (wayBack.isZero ? 0.0 : -500.0))
    #expect(driver.reports.count == 1)
  }
}
