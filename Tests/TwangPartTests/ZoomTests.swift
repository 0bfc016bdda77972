import Testing
import Twang
import TwangRuntime
import TwangTesting

/// Pages that zoom from a cell.
struct ZoomTests {
  /// A grid of cells of 100, of which 5, at (100, 100), has begun to zoom.
  private func zooming(reducedMotion: Bool = false) -> PartDriver<Navigator> {
    let grid = tiles(0..<100, in: .grid(minimumWidth: 100))
    var driver = PartDriver(Navigator(grid), size: Size(400, 600), reducedMotion: reducedMotion)
    driver.update { navigator, _ in navigator.push(Closeup(tile: Tile(id: 5)), zoomingFrom: 5) }
    return driver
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
}
