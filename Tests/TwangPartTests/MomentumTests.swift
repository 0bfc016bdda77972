import Testing
import Twang
import TwangTesting

/// A fling and the wheel pass from part to part along the drag's claims.
struct MomentumTests {
  /// A header that loses 200 px before its content scrolls. It has no code for momentum or the wheel.
  private struct Folding<Content: Part>: Part {
    var content: Content
    var fold = Motion()
    var declines: Bool = false

    var folded: Double { fold.value.clamped(to: 0...200) }

    var dragClaim: DragClaim? {
      let claim = DragClaim(.vertical, room: folded - 200...folded, firstRoom: folded - 200...0)
      return declines ? claim.decliningMomentum() : claim
    }

    mutating func list(members: inout Members) {
      members.add(&fold)
      var area = members.bounds
      area.cut(.top, 250 - folded)
      members.add(&content, in: area)
    }

    mutating func handle(_ event: Event, in context: inout Context) {
      guard case .drag(let drag) = event else { return }
      fold.follow(by: -drag.translation.y, during: drag)
      if drag.isOver { fold.snap(to: [0, 200], by: .smooth, velocity: -drag.velocity.y, in: context) }
    }
  }

  /// Draws "0" where its content starts, unrounded.
  private struct Strip: Scrolling {
    var scroller = Scroller()

    mutating func list(members: inout Members) { members.add(&scroller) }
    mutating func handle(_ event: Event, in context: inout Context) { scroller.take(event, in: &context) }
    mutating func updateLayout(in context: inout Context) {
      scroller.fit(content: 5000, viewport: context.size.height, in: context)
    }
    func draw(in canvas: inout Canvas) { canvas.text("0", at: scroller.contentOrigin, TextStyle()) }
  }

  private func folding(offset: Double? = nil, declines: Bool = false) -> PartDriver<Folding<Strip>> {
    var part = Folding(content: Strip(), fold: Motion(offset == nil ? 0 : 200), declines: declines)
    part.content.scroller.jump(to: offset ?? 0)
    return drive(part)
  }

  /// The content's speed on the screen in each of some milliseconds.
  private func speeds(of driver: inout PartDriver<some Part>, milliseconds: Int) throws -> [Double] {
    try (0..<milliseconds).map { _ in
      let before = try #require(driver.y(of: 0))
      driver.wait(0.001)
      return (try #require(driver.y(of: 0)) - before) * 1000
    }
  }

  @Test(arguments: [800.0, 1500, 1900])
  func aFlickFoldsTheHeaderAndGoesOnInTheListAsOneCoast(speed: Double) throws {
    var driver = folding()
    driver.fling(from: Point(200, 590), velocity: Point(0, -speed))
    #expect(driver.part.folded < 200)
    for (time, seen) in try speeds(of: &driver, milliseconds: 900).enumerated() {
      #expect(abs(seen + speed * pow(0.998, Double(time) + 0.5)) < 1, "at \(time) ms")
    }
    driver.settle()
    #expect(driver.part.folded == 200)
    #expect(driver.part.content.scroller.offset > 200)
  }

  @Test func aFlickBackScrollsToTheTopAndUnfoldsTheHeaderWithoutAJolt() throws {
    var driver = folding(offset: 600)
    driver.fling(from: Point(200, 100), velocity: Point(0, 1500))
    let speeds = try speeds(of: &driver, milliseconds: 650)
    #expect((20..<180).contains(driver.part.folded))
    #expect(zip(speeds, speeds.dropFirst()).allSatisfy { abs($0 - $1) < 30 })
    driver.settle()
    #expect(driver.part.folded == 0)
    #expect(driver.part.content.scroller.offset == 0)
    #expect(driver.isAtRest)
  }

  @Test func aFlingThatCannotReachTheOtherPartEndsAtTheRelease() {
    var driver = folding(offset: 2000)
    driver.fling(from: Point(200, 100), velocity: Point(0, 1000))
    #expect(abs(driver.part.content.scroller.velocity + 1000) < 1)
    driver.settle()
    #expect(driver.part.folded == 200)
  }

  @Test func aPartCanDecline() {
    var driver = folding(declines: true)
    driver.fling(from: Point(200, 590), velocity: Point(0, -1500))
    driver.settle()
    #expect([driver.part.folded, driver.part.content.scroller.offset] == [200, 0])
    driver = folding(offset: 300, declines: true)
    driver.fling(from: Point(200, 100), velocity: Point(0, 1500))
    driver.settle()
    driver.wheel(by: Point(0, -64), at: Point(200, 300))
    driver.settle()
    #expect([driver.part.folded, driver.part.content.scroller.offset] == [200, 0])
  }

  @Test func aPressCatchesAFlingThatIsPassingOnAndChoosesNothing() {
    var driver = drive(Folding(content: numbers(0..<100), fold: Motion(200)))
    driver.update { part, _ in part.content.scroller.jump(to: 900) }
    driver.fling(from: Point(200, 100), velocity: Point(0, 2000))
    driver.wait(0.1037)
    let seen = driver.texts.map(\.place)
    driver.tap(at: Point(200, 300))
    driver.settle()
    #expect(driver.texts.map(\.place) == seen)
    #expect(driver.reports(of: List<Int>.self).isEmpty)
  }

  @Test func aFlingNeverStartsARefreshButPassesThroughARefreshable() {
    var list = Refreshable(header: ElasticHeader(), content: numbers(0..<100))
    list.content.scroller.jump(to: 500)
    var driver = drive(Folding(content: list, fold: Motion(200)))
    driver.fling(from: Point(200, 150), velocity: Point(0, 3000))
    driver.settle()
    #expect(driver.reports(of: Refreshable<ElasticHeader, List<Int>>.self).isEmpty)
    #expect(driver.part.folded == 0)
  }

  @Test func aFlingStaysInsideASheetsList() {
    var sheet = BottomSheet(content: numbers(0..<100), page: Tile(id: -1))
    sheet.stop = .high
    sheet.content.scroller.jump(to: 500)
    var driver = drive(sheet)
    driver.fling(from: Point(200, 150), velocity: Point(0, 3000))
    driver.settle()
    #expect(driver.part.stop == .high)
    #expect(driver.part.content.scroller.offset == 0)
  }

  @Test func theWheelFoldsFirstAndUnfoldsLast() {
    var driver = folding()
    var states: [[Double]] = []
    for distance in [64.0, 64, -64, -64, 300, -400] {
      driver.wheel(by: Point(0, distance), at: Point(200, 400))
      driver.settle()
      states.append([driver.part.folded, driver.part.content.scroller.offset])
    }
    #expect(states == [[200, 0], [200, 64], [200, 0], [0, 0], [200, 100], [0, 0]])
  }

  @Test(arguments: [(64.0, 20), (2, 640)]) func aFastWheelLosesNoDistance(distance: Double, count: Int) {
    var driver = folding()
    for turn in 1...count {
      driver.wheel(by: Point(0, distance), at: Point(200, 400))
      driver.wait(0.3 / Double(count))
      if distance * Double(turn) < 60 { #expect(driver.part.folded == 0) }
    }
    driver.settle()
    #expect([driver.part.folded, driver.part.content.scroller.offset] == [200, 1080])
  }

  @Test func aDragUnfoldsTheHeaderBeforeItPullsARefresh() {
    var driver = drive(
      Folding(content: Refreshable(header: ElasticHeader(), content: numbers(0..<100)), fold: Motion(200)))
    driver.press(at: Point(200, 150))
    driver.move(by: Point(0, 200))
    #expect([driver.part.folded, driver.part.content.content.scroller.offset] == [0, 0])
    driver.move(by: Point(0, 100))
    #expect(driver.part.content.content.scroller.offset < -30)
  }

  @Test func newDataAndAKeyDoNotStopAFlingFromPassingOn() {
    var driver = drive(Folding(content: numbers(0..<100), fold: Motion(200)))
    driver.update { part, _ in part.content.scroller.jump(to: 600) }
    driver.fling(from: Point(200, 100), velocity: Point(0, 2500))
    driver.wait(0.02)
    driver.key("x")
    driver.update { part, _ in part.content.items = Array(-5..<100) }
    driver.settle()
    #expect(driver.part.folded == 0)
  }

  @Test func aScrollViewInAScrollViewHandsTheRestOfAWheelOutward() {
    var driver = drive(ScrollView(height: 800, content: ScrollView(height: 900, content: Tile(id: 0))))
    driver.wheel(by: Point(0, 250), at: Point(200, 300))
    driver.settle()
    #expect([driver.part.content.scroller.offset, driver.part.scroller.offset] == [100, 150])
  }

  @Test func aScrollViewInAScrollViewHandsItsFlingOutward() {
    let inner = ScrollView(height: 900, content: Tile(id: 0))
    var driver = drive(ScrollView(height: 800, content: inner))
    driver.fling(from: Point(200, 500), velocity: Point(0, -600))
    driver.settle()
    #expect(abs(driver.part.content.scroller.offset - 100) < 1e-6)
    #expect(driver.part.scroller.offset > 150)
  }
}
