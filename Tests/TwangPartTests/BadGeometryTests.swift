import Testing
import Twang
import TwangCheck
import TwangRuntime
import TwangTesting

/// Gives a part a frame with a bad number in it.
private struct Holder<Content: Part>: Part {
  let frame: Rect
  var content: Content

  mutating func list(members: inout Members) {
    members.add(&content, in: frame, hitArea: members.bounds)
  }
}

private struct BadHeader: RefreshHeader {
  let bad: Double

  func draw(_ state: RefreshState, in canvas: inout Canvas) {}

  func style(in context: Context) -> RefreshStyle {
    RefreshStyle(trigger: 50, hold: bad, settle: bad, bounce: bad, outro: bad, close: bad)
  }
}

@Suite struct BadGeometryTests {
  private static let numbers: [Double] = [.nan, .infinity, -.infinity, .greatestFiniteMagnitude, -1]

  /// Plays random gestures, and says whether `twang check` would have found something in each first frame.
  private func isNamed(_ part: some Part) -> Bool {
    (0..<4).allSatisfy { seed in
      var driver = drive(part)
      let isNamed = !driver.canvas.commands.allSatisfy(\.isFinite)
      driver.send(.appearance(Appearance(reducedMotion: seed == 0)))
      driver.send(.key("r"), .key(.up), .text("a"))
      for step in RandomGesture.make(seed: seed, effect: "", declarations: []).steps {
        driver.wait(max(step.time - driver.time, 0))
        if let input = step.input { driver.send(input) }
        if let command = step.command { driver.send(command) }
        if step.isLifting { _ = driver.canvas }
      }
      return isNamed
    }
  }

  @Test(arguments: numbers, 0..<4)
  func aBadFrameIsNamedAndNothingTraps(bad: Double, index: Int) {
    var sides: [Double] = [0, 0, 300, 400]
    sides[index] = bad
    func expectNamed(_ part: some Part) {
      #expect(isNamed(Holder(frame: Rect(components: sides), content: part)) || bad.isFinite)
    }
    let list = TwangPartTests.numbers(0..<20)
    expectNamed(SideMenu(menu: list, content: Refreshable(header: BallRingHeader(), content: list)))
    expectNamed(BottomSheet(content: Refreshable(header: ElasticHeader(), content: list), page: TextField("a")))
    expectNamed(FloatingCard(content: list, page: LiquidPager(pages: [list, list])))
    expectNamed(WaveHeader(content: GooeyMenu(items: [], content: ScrollView(height: 900, content: list))))
  }

  @Test(arguments: numbers)
  func aBadHeightOrSizeIsNamedAndNothingTraps(bad: Double) {
    let list = TwangPartTests.numbers(0..<20)
    let found = [
      isNamed(List([1, 2, 3], id: \.self, height: bad) { _, _, _ in }),
      isNamed(List([1, 2, 3], id: \.self, height: { _ in bad }) { _, _, _ in }),
      isNamed(Refreshable(header: ElasticHeader(), content: ScrollView(height: bad, content: list))),
      isNamed(FloatingCard(content: list, page: list).configured { $0.cardSize = Size(bad, bad) }),
      isNamed(TextField("a").configured { $0.style.size = bad }),
    ]
    #expect(!found.contains(false) || bad.isFinite, "\(found)")
    #expect(!isNamed(Refreshable(header: BadHeader(bad: bad), content: list)), "it makes do")
  }
}
