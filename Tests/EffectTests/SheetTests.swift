import Rig
import Testing
import Twang
import TwangRuntime

@Suite struct SheetTests {
  /// How far its list is scrolled.
  private func scroll(_ player: Player) -> Double? {
    let row = player.texts.first { $0.string.hasPrefix("Row") }
    return row.flatMap { row in
      Double(row.string.dropFirst(4)).map { 64 * $0 + 852 - player.value.rounded() - row.place.y }
    }
  }

  @Test(arguments: [(760, [380, 720, 148]), (400, [360, 148, 360])] as [(Double, [Double])])
  func theHandleGoesRoundTheStops(height: Double, stops: [Double]) throws {
    var player = try Player(.sheet, size: Size(420, height))
    let visited = stops.map { _ in
      player.tap(Point(210, height - player.value + 12))
      player.wait(2)
      return player.value
    }
    #expect(visited == stops)
  }

  /// From a height of 198, halfway to the middle stop is 66 further, and from there to the top one 352.
  @Test(arguments: [(125.0, 148.0), (140, 380), (690, 380), (720, 720)])
  func theProjectedHeightChoosesTheStop(speed: Double, stop: Double) throws {
    var player = try Player(.sheet)
    player.drag(from: Point(210, 700), by: Point(0, -50), seconds: 50 / speed, pausing: false)
    player.wait(0.1)
    let spring = Spring(response: 0.38, dampingRatio: 0.85)
    // The slowest drags have a pause between their samples.
    #expect(abs(player.value - stop - spring.displacement(from: 198 - stop, velocity: speed, after: 0.1)) < 6)
    player.wait(2)
    #expect(player.value == stop)
  }

  @Test func oneDragMovesTheSheetThenTheListAndBack() throws {
    var player = try Player(.sheet, rows: Player.rows(50))
    player.press(at: Point(210, 700))
    var steps: [[Double?]] = []
    for way in [-300.0, -372, 60, 140, -150] {
      player.move(by: Point(0, way))
      steps.append([player.value.rounded(), scroll(player)])
    }
    #expect(steps == [[448, 0], [720, 100], [720, 40], [620, 0], [720, 50]])
  }

  @Test func aFlingThatReachesTheListsTopStaysInTheList() throws {
    var player = try Player(.sheet, rows: Player.rows(50))
    player.drag(from: Point(210, 700), by: Point(0, -772))
    player.drag(from: Point(210, 300), by: Point(0, 100), seconds: 0.04, pausing: false)
    for _ in 0..<100 {
      player.wait(0.02)
      #expect(player.value == 720)
    }
    #expect(scroll(player) == 0)
  }

  @Test(arguments: [(Input.key(.down), Input.key(.up)), (.wheel(Point(0, 64)), .wheel(Point(0, -64)))])
  func keysAndTheWheelRaiseThenScroll(down: Input, up: Input) throws {
    var player = try Player(.sheet, rows: Player.rows(50))
    let steps: [[Double?]] = [down, down, down, up, up, up, up].map { input in
      player.send(input)
      player.wait(2)
      return [player.value, scroll(player)]
    }
    #expect(steps == [[380, 0], [720, 0], [720, 64], [720, 0], [380, 0], [148, 0], [148, 0]])
  }

  @Test func itStretchesPastItsStopsAndThePageRecedes() throws {
    var player = try Player(.sheet, size: Size(800, 760))
    #expect(player.pixels[79, 700] != 0xFFFFFF)
    #expect(player.pixels[80, 700] == 0xFFFFFF)
    player.press(at: Point(400, 620))
    player.move(by: Point(0, 100))
    #expect((98..<110).contains(player.value))
    player.move(by: Point(0, -772))
    #expect((750..<770).contains(player.value))
    let frame = player.pixels
    #expect([12, 13, 786, 787].map { frame[$0, 200] == 0 } == [true, false, false, true])
    #expect(frame[13, 13] == 0)
  }
}
