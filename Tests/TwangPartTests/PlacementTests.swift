import Testing
import TwangCheck
import TwangKit
import TwangRuntime
import TwangTesting

@Suite struct PlacementTests {
  private static let frame = Rect(x: 100, y: 200, width: 200, height: 100)

  private func place(_ probe: Probe = Probe(), _ placement: Placement) -> PartDriver<Board<Probe>> {
    drive(Board(probe) { $1.add(&$0, in: Self.frame, placed: placement) })
  }

  @Test(arguments: 0..<100)
  func aTapLandsWhereItLooks(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let placements = (0..<3).map { _ in
      Placement(
        offset: Point(random.number(-20...20), random.number(-20...20)), scale: random.number(0.4...1.3),
        turns: random.number(-1...1), anchor: Point(random.number(0...1), random.number(0...1)))
    }
    let inner = Board(Probe()) { probe, members in
      members.group(in: members.bounds.inset(by: 5), placed: placements[1]) {
        $0.add(&probe, in: $0.bounds.inset(by: 5), placed: placements[2])
      }
    }
    let everywhere = Rect(center: .zero, size: Size(9999, 9999))
    var driver = drive(Board(inner) { $1.add(&$0, in: Self.frame, placed: placements[0], hitArea: everywhere) })
    driver.tap(at: try #require(driver.texts.first).place)
    #expect(try #require(driver.part.state.state.taps.first).isNear(Point(10, 20)))
  }

  @Test func aDragHasThePartsOwnPointsVelocityAndAxis() throws {
    var driver = place(Probe(dragClaim: DragClaim(.horizontal)), Placement(scale: 2, turns: 0.25))
    driver.fling(from: Self.frame.center, velocity: Point(0, 800))
    let drag = try #require(driver.part.state.drags.last)
    #expect(drag.start.isNear(Point(100, 50)))
    #expect(drag.translation.isNear(Point(40, 0)))
    #expect(drag.velocity.isNear(Point(400, 0)))
    #expect(drag.axis == .horizontal)
    let described = try #require(try driver.element("probe").frame)
    #expect(described.origin.isNear(Point(100, 50)))
    #expect(described.center.isNear(Self.frame.center))
  }

  @Test func aScaledListHandsOnADragAtItsOwnEnd() {
    let board = Board(numbers(0..<4)) { $1.add(&$0, in: Self.frame, placed: Placement(scale: 0.5)) }
    var driver = drive(ScrollView(height: 2000, content: board))
    driver.press(at: Self.frame.center)
    driver.move(by: Point(0, -80))
    #expect(driver.part.content.state.scroller.offset == 100)
    #expect(driver.part.scroller.offset == 30)
  }

  @Test(
    arguments: [
      (Placement(clip: .rounded(40)), Point(103, 203), Point(150, 203)),
      (Placement(clip: .rect(Rect(Size(50, 50)))), Point(160, 210), Point(140, 210)),
      (Placement(clip: .path(Path(circleAt: Point(50, 50), radius: 30))), Point(175, 275), Point(170, 270)),
      (Placement(scale: 0.5), Point(140, 250), Point(160, 250)),
      (Placement(offset: Point(0, 200), opacity: 0), Point(150, 250), Point(150, 450)),
    ] as [(Placement, Point, Point)])
  func onlyWhatShowsIsHit(placement: Placement, miss: Point, hit: Point) {
    let grouped = Board(Probe()) { probe, members in members.group(in: Self.frame, placed: placement) { $0.add(&probe) }
    }
    for var driver in [place(Probe(), placement), drive(grouped)] {
      driver.tap(at: miss)
      #expect(driver.part.state.taps.count == 0)
      driver.tap(at: hit)
      #expect(driver.part.state.taps.count == 1)
    }
  }

  @Test func whatIsRaisedIsDrawnLastAndHitFirstWithinItsGroup() {
    let board = Board(["a", "b", "c", "d"].map { Probe(name: $0) }) { probes, members in
      members.group(placed: Placement(elevation: 1)) { members in
        members.add(&probes[0], placed: Placement(elevation: 9))
        members.add(&probes[1])
      }
      members.add(&probes[2], in: Self.frame, placed: Placement(elevation: 2))
      members.add(&probes[3])
      members.draw { $0.text("drawn", at: .zero, TextStyle()) }
    }
    var driver = drive(board)
    #expect(driver.texts.map(\.string) == ["d", "drawn", "b", "a", "c"])
    for point in [Self.frame.center, Point(9, 9), Point(9, 9)] { driver.tap(at: point) }
    #expect(driver.part.state.map(\.taps.count) == [2, 0, 1, 0])
  }

  @Test func aPartKnowsWhatOfItIsVisible() {
    struct Gauge: Part {
      func draw(in canvas: inout Canvas) { canvas.text("\(canvas.visibleArea.y)", at: .zero, TextStyle()) }
    }
    let content = Board((probe: Probe(dragClaim: nil), gauge: Gauge())) {
      $1.add(&$0.gauge)
      $1.add(&$0.probe, placed: Placement(scale: 2, anchor: .zero))
    }
    var driver = drive(Board(ScrollView(height: 900, content: content)) { $1.add(&$0, in: Self.frame) })
    driver.drag(from: Self.frame.center, by: Point(0, -60))
    #expect(driver.part.state.content.state.probe.visibleArea == Rect(x: 0, y: 30, width: 100, height: 50))
    #expect(driver.texts.first?.string == "60.0")
    #expect(place(Probe(), Placement(offset: Point(250, 0))).part.state.visibleArea == Rect(Size(50, 100)))
    #expect(place(Probe(), Placement(opacity: 0)).part.state.visibleArea == .zero)
  }

  @Test(arguments: [Double.nan, .infinity, 0, -1, 1e300])
  func noNumberTraps(number: Double) {
    let placements = [
      Placement(scale: number), Placement(turns: number), Placement(offset: Point(number, 0)),
      Placement(scale: 2, anchor: Point(number, 0)), Placement(opacity: number), Placement(clip: .rounded(number)),
    ]
    for placement in placements {
      var driver = place(Probe(dragClaim: DragClaim(.vertical, room: 0...9)), placement)
      driver.drag(from: Self.frame.center, by: Point(0, 50))
      #expect(driver.part.state.drags.allSatisfy { $0.location.isFinite })
      if number.isNaN, placement.clip == nil { #expect(!driver.canvas.commands.allSatisfy { $0.isFinite }) }
    }
  }

  @Test func aClaimByItsStartHearsOfNoOtherDrag() {
    var driver = place(Probe(dragClaim: DragClaim(.horizontal).starting(in: Rect(Size(20, 100)))), Placement())
    for x in [150.0, 110] { driver.drag(from: Point(x, 250), by: Point(50, 0)) }
    #expect(driver.part.state.phases == [.began, .ended])
    #expect(driver.part.state.drags.last?.location == Point(60, 50))
    driver.update { board, _ in board.state.wantedInputs = .longPress }
    driver.send(.longPress(Point(150, 250)), .up)
    #expect(driver.part.state.phases == [.began, .ended, .began, .ended])
  }

  @Test func aDisabledMemberIsReadAsSuchAndACoveredOneNotAtAll() {
    let board = Board([Probe(name: "off"), Probe(name: "covered")]) {
      $1.add(&$0[0], isEnabled: false)
      $1.add(&$0[1], isDescribed: false)
    }
    #expect(drive(board).elements.map(\.state) == [.disabled])
  }
}
