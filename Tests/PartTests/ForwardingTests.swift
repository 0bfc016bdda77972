import Testing
import TwangKit
import TwangStage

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
    var hand = Hand(Holder())
    #expect(hand.y(of: "2") == 100)
    hand.send(.down(Point(100, 120)), .up, .down(Point(300, 20)), .up)
    #expect(hand.root.list.selection == 2)
    hand.send(.key(.down))
    #expect(hand.root.list.selection == 3)
  }

  @Test func whatWasForwardedDoesNotComeAgain() {
    var hand = Hand(ScrollView(height: 900, content: Counter()))
    hand.send(.down(Point(100, 120)), .up)
    #expect(hand.root.content.taps == 1)
  }

  @Test func aScrollViewFollowsItsContentsHeight() {
    var hand = Hand(ScrollView(height: { counter, _ in 700 + 100 * Double(counter.taps) }, content: Counter()))
    hand.send(.down(Point(100, 120)), .up, .key("End"))
    hand.wait(2)
    #expect(hand.root.scroller.offset == 200)
  }
}
