import Rig
import Testing
import TwangKit
import TwangRuntime

struct TasksTests {
  private static let first: String = "Clean the bicycle"
  private static let second: String = "Mend the garden gate"
  private static let toast: String = "Deleted “Clean the bicycle”"

  private var player: Player

  init() throws {
    player = try Player(named: "tasks")
  }

  private mutating func drag(from point: Point, by way: Point) {
    player.press(at: point)
    player.move(by: way)
    player.wait(0.1)
    player.send(.up)
  }

  private mutating func deleteTheFirst() { drag(from: Point(400, 78), by: Point(-260, 0)) }

  @Test func itHasItsColours() {
    let pixels = player.pixels
    #expect([78, 134, 190].map { pixels[28, $0] } == [0xE4572E, 0x17BEBB, 0xFFC914])
    #expect(pixels[5, 49] == 0x2D3142)
    #expect(pixels[5, 50] == 0xFFFFFF)
  }

  @Test mutating func theButtonAndTheKeyAddAtTheTop() {
    player.send(.key("n"), .down(Point(395, 25)), .up)
    player.wait(1)
    #expect(["New task 2", "New task 1", Self.first].map(player.y) == [78, 134, 190])
  }

  @Test mutating func doneMovesARowToTheEnd() {
    drag(from: Point(20, 78), by: Point(260, 0))
    player.send(.key("End"))
    player.wait(2)
    #expect(player.y(of: Self.first) == 760.0 - 28)
  }

  @Test mutating func aToastLastsFourSecondsButWaitsUnderThePointer() {
    deleteTheFirst()
    player.wait(3)
    #expect(player.y(of: Self.second) == 78)
    player.send(.hover(Point(100, 724)))
    player.wait(60)
    player.send(.leave)
    player.wait(0.99)
    #expect(player.pixels[20, 724] == 0x2D3142)
    player.wait(1)
    #expect(player.y(of: Self.toast) == nil)
    #expect(player.effectHost.wakeTime == nil)
  }

  @Test mutating func aToastWaitsWhileItIsHeldAndCanBeSwipedAway() {
    deleteTheFirst()
    player.wait(1)
    player.press(at: Point(100, 724))
    player.wait(60)
    #expect(player.y(of: Self.toast) != nil)
    player.move(by: Point(250, 0))
    player.send(.up)
    player.wait(1)
    #expect(player.y(of: Self.toast) == nil)
  }

  @Test(arguments: [0.05, 1]) mutating func undoBringsARowBackToItsPlace(after seconds: Double) {
    deleteTheFirst()
    player.wait(seconds)
    player.send(.key("n"))
    if seconds < 1 { player.send(.chord(Chord(.control, "z"))) } else { player.send(.down(Point(368, 724)), .up) }
    player.wait(1)
    #expect(player.texts.first { $0.string == Self.first }?.place == Point(52, 134))
    #expect(player.y(of: Self.toast) == nil)
  }

  @Test mutating func keysDoItAll() {
    player.send(.key(.down), .chord(Chord(.alt, .down)))
    player.wait(1)
    #expect([Self.second, Self.first].map(player.y) == [78, 134])
    player.send(.key("Delete"), .key("Delete"), .key(.enter))
    player.wait(1)
    #expect(player.texts.count { $0.string.hasPrefix("Deleted") } == 2)
    #expect(player.y(of: "Photograph the window frames") == 134)
    player.send(.key("Delete"))
    player.wait(1)
    #expect(player.y(of: "Deleted “Photograph the window frames”") != nil, "the selection has stayed in its place")
  }

  @Test mutating func threeToastsShowAtMostAndUndoStillBringsBackAll() {
    player.send(.key(.down))
    for _ in 0..<15 { player.send(.key("Delete")) }
    player.wait(1)
    #expect(player.texts.count { $0.string.hasPrefix("Deleted") } == 3)
    for _ in 0..<15 { player.send(.chord(Chord(.control, "z"))) }
    player.send(.key("Home"))
    player.wait(2)
    #expect([Self.first, Self.second].map(player.y) == [78, 134])
  }

  @Test mutating func endAndDeleteRemoveTheLastTask() {
    player.send(.key(.down), .key("End"))
    player.wait(1)
    player.send(.key("Delete"))
    player.wait(1)
    #expect(player.y(of: "Deleted “Photograph the rowing boat”") != nil)
  }

  @Test func theHostsLinesAreTheTasks() throws {
    var player = try Player(named: "tasks", rows: [Row("Sample one"), Row(" "), Row("Sample two", preview: "soon")])
    player.wait(1)
    #expect(["Sample one", "Sample two · soon", Self.first].map(player.y) == [78, 134, nil])
  }
}
