import Testing
import Twang
import TwangCheck
import TwangRuntime
import TwangTesting

/// Bent content takes input, and is described, where it appears.
struct BendingTests {
  /// Reports where it is touched.
  private struct Pad: Part {
    typealias Report = Point

    var dragClaim: DragClaim? { .everything }
    var wantedInputs: InputKinds { .hover }

    mutating func handle(_ event: Event, in context: inout Context) {
      switch event {
      case .tap(let point), .hover(let point?): report(point, in: &context)
      case .drag(let drag): report(drag.location, in: &context)
      default: break
      }
    }

    func draw(in canvas: inout Canvas) {
      canvas.describe(Element(.image, "Corner", frame: Rect(x: 150, y: 20, width: 40, height: 40)))
    }
  }

  private struct Bent<Content: Part>: Part {
    var content: Content
    var warp: Warp
    var frame = Rect(x: 100, y: 200, width: 200, height: 200)

    mutating func list(members: inout Members) { members.add(&content, in: frame, placed: Placement(warp: warp)) }
  }

  private struct Card: Part {
    var front = Button("Front")
    var back = Button("Back")
    var turns: Double

    mutating func list(members: inout Members) {
      let frame = Rect(x: 100, y: 200, width: 200, height: 200)
      members.add(&front, in: frame, placed: Placement(warp: .tilt(y: turns).front))
      members.add(&back, in: frame, placed: Placement(warp: .tilt(y: turns).back))
    }
  }

  /// Two flaps whose groups both have the whole sheet as their frame.
  private struct Leaflet: Part {
    var upper = Button("Upper")
    var turns: Double

    mutating func list(members: inout Members) {
      let sheet = Rect(x: 100, y: 200, width: 200, height: 200)
      let flaps = Rect(sheet.size).rows(2)
      let lower = Warp(over: flaps[1], columns: 1, rows: 1) { Warp.Vertex($0).hinged(atY: 100, turns: turns) }
      members.group(in: sheet) { $0.add(&upper, in: flaps[0]) }
      members.group(in: sheet, placed: Placement(warp: lower)) { $0.draw { $0.fill(flaps[1], .black) } }
    }
  }

  /// Where a point of a square of 200 appears when the square is tilted, in the square's own coordinates.
  private func tilted(_ point: Point, by turns: Double) -> Point {
    let arm = point - Point(100, 100)
    return Point(100, 100) + Point(arm.x * cos(2 * .pi * turns), arm.y) / (1 + arm.x * sin(2 * .pi * turns) / 800)
  }

  @Test(arguments: [0.1, -0.2, 0.4]) func aHoverATapAndAWholeDragLandWhereTheyAppear(turns: Double) throws {
    var driver = drive(Bent(content: Pad(), warp: .tilt(y: turns)))
    func onScreen(_ point: Point) -> Point { tilted(point, by: turns) + Point(100, 200) }
    func isLatest(_ point: Point) -> Bool {
      driver.reports(of: Pad.self).last.map { ($0 - point).length < 0.01 } == true
    }
    driver.hover(at: onScreen(Point(30, 170)))
    #expect(isLatest(Point(30, 170)))
    driver.hover(at: nil)
    driver.tap(at: onScreen(Point(190, 5)))
    #expect(isLatest(Point(190, 5)))
    driver.press(at: onScreen(Point(10, 10)))
    driver.move(by: onScreen(Point(330, 180)) - onScreen(Point(10, 10)))
    #expect(isLatest(Point(330, 180)))
    driver.cancel()
    let count = driver.reports(of: Pad.self).count
    driver.tap(at: onScreen(Point(210, 100)))
    #expect(driver.reports(of: Pad.self).count == count)
  }

  @Test func warpsNestForPressesAndForAScreenReader() throws {
    let inner = Bent(content: Pad(), warp: .tilt(y: 0.1), frame: Rect(Size(200, 200)))
    var driver = drive(Bent(content: inner, warp: .tilt(y: -0.15)))
    func onScreen(_ point: Point) -> Point { tilted(tilted(point, by: 0.1), by: -0.15) + Point(100, 200) }
    driver.tap(at: onScreen(Point(170, 40)))
    #expect(try (#require(driver.reports(of: Pad.self).last) - Point(170, 40)).length < 0.01)
    let frame = try #require(driver.element("Corner").frame)
    #expect(abs(frame.x - onScreen(Point(150, 20)).x) < 0.1)
    #expect(abs(frame.maxX - onScreen(Point(190, 20)).x) < 0.1)
    #expect(
      [Point(150, 20), Point(190, 20), Point(150, 60), Point(190, 60)].map(onScreen).allSatisfy(
        frame.inset(by: -0.01).contains))
    #expect(frame.height < 45)
  }

  @Test(arguments: [(-10.0, 180.0), (10, 85)]) func aPressLandsOnTheNearestFace(depth: Double, x: Double) throws {
    let fold = Warp(over: Rect(Size(200, 200)), columns: 2, rows: 1, eyeDistance: .infinity) {
      $0.x > 100 ? Warp.Vertex(Point(81.25, $0.y), depth: depth) : Warp.Vertex($0)
    }
    var driver = drive(Bent(content: Pad(), warp: fold))
    driver.tap(at: Point(185, 250))
    #expect(try (#require(driver.reports(of: Pad.self).last) - Point(x, 50)).length < 0.01)
  }

  @Test(arguments: [(0, 1), (0.1, 1), (0.45, 0), (0.5, 0)])
  func aFlapStopsPressesOnlyWhereItShows(turns: Double, presses: Int) {
    var driver = drive(Leaflet(turns: turns))
    driver.tap(at: Point(200, 250))
    #expect(driver.reports(of: Button.self).count == presses)
  }

  @Test(arguments: [(0, "Front"), (0.2, "Front"), (0.3, "Back"), (0.5, "Back")])
  func onlyTheFaceThatShowsIsPressedFocusedAndDescribed(turns: Double, label: String) {
    var driver = drive(Card(turns: turns))
    #expect(driver.elements.map(\.label) == [label])
    driver.tap(at: Point(200, 300))
    #expect(driver.reports(of: Button.self).count == 1)
    for _ in 0..<2 {
      driver.key("Tab")
      #expect(!(label == "Front" ? driver.part.back : driver.part.front).isFocused)
    }
    #expect((label == "Front" ? driver.part.front : driver.part.back).isFocused)
  }

  @Test(arguments: [(0, "front"), (0.5, "back")]) func onlyTheFaceThatShowsGetsKeys(turns: Double, name: String) {
    struct Face: Part {
      typealias Report = String

      let name: String

      func handle(_ event: Event, in context: inout Context) {
        if case .key = event { report(name, in: &context) }
      }
    }
    let card = Board((front: Face(name: "front"), back: Face(name: "back"))) { faces, members in
      members.add(&faces.front, placed: Placement(warp: .tilt(y: turns).front))
      members.add(&faces.back, placed: Placement(warp: .tilt(y: turns).back))
    }
    var driver = drive(card)
    driver.key("x")
    #expect(driver.reports(of: Face.self) == [name])
  }

  @Test func aWarpWorksAsAPageTransitionAndInACollection() {
    struct Door: PageTransition {
      func placement(absence: Double, in size: Size) -> Placement {
        Placement(warp: .tilt(y: absence / 4, anchor: Point(0, 0.5)))
      }
    }
    var rows = tiles(0..<100)
    rows.placeItem = { frame, _, _ in Placement(warp: .tilt(x: (frame.y - 300) / 3000)) }
    var driver = drive(Navigator(Tile(id: -1)))
    driver.update { navigator, _ in navigator.push(rows, by: Door()) }
    driver.wait(0.1)
    #expect(driver.canvas.commands.count { $0.group != nil } == 1)
    driver.settle()
    #expect(driver.y(of: -1) == nil)
    #expect(driver.y(of: 6) == 300)
    driver.tap(at: Point(200, 125))
    #expect(driver.reports(of: LazyItems<Tile>.self).contains { if case .chose(2) = $0 { true } else { false } })
  }

  @Test(arguments: [300.0, -300]) func aStretchFollowsAndroidsFormulaFromEitherEnd(pull: Double) {
    var list = numbers(0..<12)
    list.scroller.overscroll = .stretch
    var driver = drive(list)
    driver.press(at: Point(200, 300))
    driver.move(by: Point(0, pull))
    #expect(driver.part.scroller.contentTop == 0)
    guard case .warp(let mesh) = driver.canvas.commands.compactMap(\.group).first?.filter else {
      Issue.record("nothing is warped")
      return
    }
    let amount = 0.016 * 0.5 + 0.016 * (1 - exp(-0.5 * exp(1) / 0.33))
    for index in mesh.vertices.indices {
      let (place, source) = (mesh.vertices[index].place.y / 600, mesh.source(of: index).y / 600)
      let (u, content) = pull > 0 ? (place, source) : (1 - place, 1 - source)
      #expect(abs(1 / (1 + amount) - (1 - u) / (1 + amount * (0.3 + 0.7 * (1 - u))) - content) < 1e-9)
    }
    driver.release()
    driver.settle()
    #expect(driver.canvas.commands.allSatisfy { $0.group == nil })
  }

  @Test(arguments: [false, true]) func aFlingStretchesEveryKindOfScrollerUnlessMotionIsReduced(reducedMotion: Bool) {
    func stretches(_ part: some Scrolling, _ velocity: Point) -> Bool {
      var driver = PartDriver(
        part.configured { $0.scroller.overscroll = .stretch }, size: Size(400, 600), reducedMotion: reducedMotion)
      driver.fling(from: Point(350, 500), velocity: velocity)
      return (0..<40).contains { _ in
        driver.wait(0.016)
        return driver.canvas.commands.contains { $0.group != nil }
      }
    }
    let results = [
      stretches(numbers(0..<20), Point(0, -2000)), stretches(tiles(0..<20), Point(0, -2000)),
      stretches(ScrollView(width: 800, content: Tile(id: 0)), Point(-2000, 0)),
    ]
    #expect(results == Array(repeating: !reducedMotion, count: 3))
  }

  @Test func theCheckerNamesAVertexBehindTheEye() throws {
    struct Broken: Effect {
      static let description = EffectDescription(name: "broken", summary: "")

      func draw(in canvas: inout Canvas) {
        let warp = Warp(over: canvas.bounds, columns: 4, rows: 4) { Warp.Vertex($0, depth: -3 * $0.x) }
        canvas.blurred(by: 2) { $0.warped(by: warp) { $0.fill($0.bounds, .black) } }
      }
    }
    var checker = EffectChecker(
      Recording(),
      configuration: EffectConfiguration(registry: try Registry([Broken.self]), effect: Broken.self, measurer: nil))
    let violation = checker.run()
    #expect(violation?.rule == .hasSoundWarps)
    #expect(violation?.detail.hasPrefix("a warp has a vertex at or behind the eye") == true)
  }
}
