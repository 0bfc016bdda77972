import Testing
import TwangKit
import TwangRuntime
import TwangTesting

/// On a key it waits a second, eases for half a second, and rings a quarter of a second later.
private struct Relay: Part {
  typealias Report = String

  var slide = Motion()
  var other = Motion()
  var bell = Alarm()

  mutating func list(members: inout Members) {
    members.add(&slide)
    members.add(&other)
    members.add(&bell)
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    switch event {
    case .key(.escape): slide.jump(to: 7)
    case .key: slide.ease(to: 100, duration: 0.5, curve: .linear, after: 1, in: context)
    case .motionEnded:
      report("\(slide.hasJustEnded) \(other.hasJustEnded) ended \(context.time)", in: &context)
      bell.set(after: 0.25, in: context)
    case .alarm: report("\(bell.isRinging) rang \(context.time)", in: &context)
    default: break
    }
  }
}

private struct Nest: Part {
  typealias Report = String

  var inner = Relay()

  mutating func list(members: inout Members) {
    for news in members.add(&inner) { report(news, in: &members.context) }
  }
}

@Suite struct TimeTests {
  @Test(arguments: [1, 7, 600])
  func timedEventsComeAtTheirOwnTimes(frames: Int) {
    var driver = drive(Nest())
    driver.send(.key("a"))
    for _ in 0..<frames { driver.wait(10 / Double(frames)) }
    #expect(driver.reports == ["true false ended 1.5", "true rang 1.75"])
  }

  @Test func waitingNeedsNoFrames() {
    var driver = drive(Nest())
    driver.send(.key("a"))
    #expect(driver.isAtRest)
    #expect(driver.partHost.dueTime == 1)
    driver.wait(1.25)
    #expect(!driver.isAtRest)
    #expect(abs(driver.part.inner.slide.value - 50) < 1e-6)
    driver.wait(0.3)
    #expect(driver.isAtRest)
    #expect(driver.partHost.dueTime == 1.75)
    driver.wait(0.3)
    #expect(driver.isAtRest)
    #expect(driver.partHost.dueTime == nil)
  }

  @Test func aLaterOrderCallsOffADelayedMotion() {
    var driver = drive(Nest())
    driver.send(.key("a"), .key(.escape))
    #expect(driver.partHost.dueTime == nil)
    driver.wait(10)
    #expect(driver.reports == [])
    #expect(driver.part.inner.slide.value == 7)
  }

  @Test func partsThatAnswerEachOtherForEverDoNotHang() {
    struct Restless: Part {
      var value = Motion()
      var count: Int = 0

      mutating func list(members: inout Members) { members.add(&value) }

      mutating func handle(_ event: Event, in context: inout Context) {
        count += 1
        value.ease(to: 0, duration: 0, in: context)
      }
    }
    var driver = drive(Restless())
    driver.wait(1)
    #expect((2..<1000).contains(driver.part.count))
    #expect(driver.flaws.map { $0.prefix(36) } == ["timed events in Restless raised each"])
  }

  @Test(arguments: [(1e-9, 0.0), (0, 1e-9)])
  func motionsThatEachStartTheNextGetSomewhere(duration: Double, delay: Double) {
    struct Chain: Part {
      let duration: Double
      let delay: Double
      var motion = Motion()

      mutating func list(members: inout Members) { members.add(&motion) }

      mutating func handle(_ event: Event, in context: inout Context) {
        motion.ease(to: motion.target + 1, duration: duration, after: delay, in: context)
      }
    }
    var driver = drive(Chain(duration: duration, delay: delay))
    driver.wait(0.1005)
    #expect((100...101).contains(driver.part.motion.target))
  }

  @Test func aListingReadsTheCurrentValueOfAPartThatItAddsLater() {
    let board = Board((probe: Probe(), relay: Relay())) { parts, members in
      members.add(&parts.probe, in: Rect(x: 0, y: parts.relay.slide.value, width: 100, height: 4))
      members.add(&parts.relay, in: .zero)
    }
    var driver = drive(board)
    driver.key("a")
    driver.wait(1.25)
    #expect(driver.y(of: "probe")?.rounded() == 70)
    driver.press(at: Point(10, 51))
    #expect(driver.part.state.probe.phases == [.began])
  }
}
