import Testing
import TwangKit
import TwangRuntime
import TwangTesting

/// It lists its list in the shortest way, never forwards, and keeps taps on the right to itself.
private struct Holder: Part {
  var list: List<Int> = numbers(0..<30)

  mutating func list(members: inout Members) {
    members.add(&list)
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    if case .tap(let point) = event, point.x > 200 { context.isHandled = true }
  }
}

private struct Counter: Part {
  var taps: Int = 0

  mutating func handle(_ event: Event, in context: inout Context) {
    if case .tap = event { taps += 1 }
  }
}

@Suite struct ForwardingTests {
  @Test func aPartThatIsOnlyAddedIsDrawnAndGetsWhatItsParentLeaves() {
    var driver = drive(Holder())
    #expect(driver.y(of: "2") == 100)
    driver.send(.down(Point(100, 120)), .up, .down(Point(300, 20)), .up)
    #expect(driver.part.list.selection == 2)
    driver.send(.key(.down))
    #expect(driver.part.list.selection == 3)
  }

  @Test func whatWasForwardedDoesNotComeAgain() {
    var driver = drive(ScrollView(height: 900, content: Counter()))
    driver.send(.down(Point(100, 120)), .up)
    #expect(driver.part.content.taps == 1)
  }

  @Test func aScrollViewFollowsItsContentsHeight() {
    var driver = drive(ScrollView(height: { counter, _ in 700 + 100 * Double(counter.taps) }, content: Counter()))
    driver.send(.down(Point(100, 120)), .up, .key("End"))
    driver.wait(2)
    #expect(driver.part.scroller.offset == 200)
  }
}
