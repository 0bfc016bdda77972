import Testing
import Twang
import TwangRuntime
import TwangTesting

/// A tap lights it in a fifth of a second.
private struct Lamp: Part {
  var light = Motion()

  mutating func list(members: inout Members) {
    members.add(&light)
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    if case .tap = event { light.ease(to: 1, duration: 0.2, curve: .linear, in: context) }
  }
}

/// It reports the time of its alarm, and may go back then.
private struct Locking: Part {
  typealias Report = Double

  var goesBack: Bool = false
  var lock = Alarm()
  var isArmed: Bool = false

  mutating func list(members: inout Members) {
    members.add(&lock)
  }

  mutating func updateLayout(in context: inout Context) {
    if !isArmed { lock.set(after: 3, in: context) }
    isArmed = true
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    guard case .alarm = event else { return }
    report(context.time, in: &context)
    if goesBack { context.goBack() }
  }
}

private struct Stopwatch: Moving {
  var time: Double = 0

  var isAtRest: Bool { time >= 2 }

  mutating func advance(to time: Double) {
    self.time = time
  }
}

@Suite struct TrueContextTests {
  private static func holds(_ condition: String, in members: Members) -> Bool {
    switch condition {
    case "width": members.bounds.width > 600
    case "visible area": members.context.visibleArea.width > 600
    case "theme": members.context.appearance.isDark
    case "text size": members.context.appearance.textScale > 1
    case "measured text": members.context.size(of: Paragraph("Sample")).width > 0
    default: members.context.pointer.x == 10
    }
  }

  @Test(arguments: ["width", "visible area", "theme", "text size", "measured text", "pointer"])
  func aMemberThatIsListedOnAConditionMovesAndIsDrawn(condition: String) {
    let inner = Board(Lamp()) { lamp, members in
      guard Self.holds(condition, in: members) else { return }
      members.add(&lamp)
      members.draw { $0.text("\((100 * lamp.light.value).rounded())%", at: .zero, TextStyle()) }
    }
    var driver = PartDriver(Navigator(inner), size: Size(800, 400), isDark: true, textScale: 2)
    driver.hover(at: Point(10, 10))
    driver.tap(at: Point(10, 10))
    driver.wait(0.1)
    #expect(!driver.isAtRest)
    #expect(driver.texts.map(\.string) == ["50.0%"])
  }

  @Test func aListingThatIsDrawnHasTheFramesTime() {
    var driver = drive(
      Board(Stopwatch()) { stopwatch, members in
        members.add(&stopwatch)
        let time = members.context.time
        members.draw { $0.text("\(time) \(stopwatch.time)", at: .zero, TextStyle()) }
      })
    driver.wait(1.5)
    #expect(driver.texts.map(\.string) == ["1.5 1.5"])
    #expect(!driver.isAtRest)
    driver.wait(0.5)
    #expect(driver.isAtRest)
  }

  @Test func aCoveredPagesAlarmRingsOnTimeWithoutFrames() {
    var driver = drive(Navigator(Locking()))
    driver.wait(1)
    driver.update { pages, _ in pages.push(Lamp()) }
    driver.wait(1.5)
    #expect(driver.isAtRest)
    driver.wait(7)
    #expect(driver.reports(of: Locking.self) == [3])
    #expect(driver.partHost.dueTime == nil)
  }

  @Test func anAlarmThatCodeSetsOnACoveredPageRings() {
    var driver = drive(Navigator(Locking()).configured { $0.push(Lamp()) })
    driver.wait(5)
    driver.update { pages, context in pages[Locking.self]?.lock.set(after: 1, in: context) }
    driver.wait(5)
    #expect(driver.reports(of: Locking.self) == [3, 6])
  }

  @Test func aCoveredPageThatGoesBackLeavesThePageOverItAlone() {
    var driver = drive(Navigator(Lamp()))
    driver.update { pages, _ in
      pages.push(Locking(goesBack: true))
      pages.push(Lamp())
    }
    driver.wait(5)
    #expect(driver.part.depth == 2)
    driver.key(.escape)
    #expect(driver.part.depth == 0)
  }
}
