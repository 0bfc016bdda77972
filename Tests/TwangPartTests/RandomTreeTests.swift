import Testing
import Twang
import TwangCheck
import TwangRuntime
import TwangTesting

/// Random trees of the stock parts, under random input and changes of data.
///
/// What is covered is judged from the picture, and not by the hit test that is being tested.
@Suite struct RandomTreeTests {
  private struct Walk {
    var gardener: Gardener
    var driver: PartDriver<Branch>
    /// The leaves that saw the present press begin.
    var touched: [Int] = []
    var isPressed: Bool = false
    /// How often a leaf has acted or been typed in, which shows that a walk tests something.
    var deeds: Int = 0

    init(seed: Int) {
      gardener = Gardener(seed: seed)
      driver = drive(gardener.grow(depth: 3))
    }

    var marks: [Leaf.Mark] { driver.canvas.commands.compactMap(\.mark) }

    mutating func step() {
      let point = Point(gardener.random.number(0...400), gardener.random.number(0...600))
      switch gardener.random.whole(below: 12) {
      case 0...3: if isPressed { release() } else { press(at: point) }
      case 4 where isPressed:
        let way = gardener.random.pick([Point(1, 0), Point(0, 1)]) * gardener.random.pick([-200, -9, 9, 200])
        expectOnlyTouchedLeavesAct { $0.move(by: way, seconds: 0.05) }
      case 5: driver.key(gardener.random.pick(["Tab", "ISO_Left_Tab", "m", .escape, .down]))
      case 6, 7: type()
      case 8, 9: driver.update { tree, _ in gardener.change(&tree) }
      case 10: driver.hover(at: point)
      default: expectOnlyTouchedLeavesAct { [seconds = gardener.random.pick([0.05, 0.6])] in $0.wait(seconds) }
      }
      #expect(Set(marks.filter(\.isFocused).map(\.number)).count <= 1)
      #expect(driver.partHost.diagnostics.fault == nil)
    }

    mutating func reports(during input: (inout PartDriver<Branch>) -> Void) -> [Leaf.Report] {
      let earlier = driver.reports(of: Leaf.self).count
      input(&driver)
      return Array(driver.reports(of: Leaf.self).dropFirst(earlier))
    }

    mutating func press(at point: Point) {
      let shown = driver.canvas.commands.frontmostLeaves(near: point)
      isPressed = true
      touched = reports { $0.press(at: point) }.compactMap { if case .touched(let number) = $0 { number } else { nil } }
      #expect(touched.count <= 1)
      for number in touched {
        #expect(shown.contains { $0.number == number && $0.isEnabled }, "\(number) is covered or disabled")
      }
    }

    mutating func release() {
      let enabled = marks.filter(\.isEnabled).map(\.number)
      let disabled = marks.map(\.number).filter { !enabled.contains($0) }
      touched.removeAll(where: disabled.contains)
      expectOnlyTouchedLeavesAct { $0.release() }
      isPressed = false
      touched = []
    }

    mutating func type() {
      let focused = marks.filter { $0.isFocused && $0.isEnabled }.map { Leaf.Report.typed($0.number) }
      let hidden = marks.filter { !$0.isFocused || !$0.isEnabled }.map { Leaf.Report.typed($0.number) }
      let typed = reports { $0.type("x") }.filter { if case .typed = $0 { true } else { false } }
      deeds += typed.count
      #expect(typed.count <= 1)
      #expect(!typed.contains(where: hidden.contains), "only \(focused) has the focus")
    }

    mutating func expectOnlyTouchedLeavesAct(during input: (inout PartDriver<Branch>) -> Void) {
      for case .acted(let number) in reports(during: input) {
        deeds += 1
        #expect(touched.contains(number), "the gesture began on \(touched), and \(number) has acted")
      }
    }
  }

  @Test(arguments: 0..<25) func focusPressesAndGesturesKeepToTheirParts(batch: Int) {
    var deeds = 0
    for seed in 10 * batch..<10 * batch + 10 {
      var walk = Walk(seed: seed)
      for _ in 0..<60 { walk.step() }
      deeds += walk.deeds
    }
    #expect(deeds >= 10)
  }
}

extension Command {
  fileprivate var mark: Leaf.Mark? {
    if case .rect(_, .color(let color)) = operation { Leaf.Mark(color) } else { nil }
  }

  /// Whether its rectangle or its path holds a point of the window.
  fileprivate func holds(_ point: Point) -> Bool {
    guard let local = transform.inverse?.apply(to: point) else { return false }
    return switch operation {
    case .rect(let rect, _), .clipRect(let rect): rect.contains(local)
    case .clip(let path, let isInverted): path.contains(local) != isInverted
    default: false
    }
  }
}

extension DisplayList {
  /// The leaves that show at a point or a pixel beside it, since drawing moves frames to whole pixels.
  fileprivate func frontmostLeaves(near point: Point) -> [Leaf.Mark] {
    [Point(1, 1), Point(1, -1), Point(-1, 1), Point(-1, -1)].flatMap { leaves(showingAt: point + $0) }
  }

  /// The leaves that are drawn at a point after the last opaque rectangle there, and that rectangle's own.
  private func leaves(showingAt point: Point) -> [Leaf.Mark] {
    var shown: [Leaf.Mark] = []
    var groups: [(isInside: Bool, opacity: Double)] = [(true, 1)]
    for command in self {
      let (isInside, opacity) = groups[groups.count - 1]
      switch command.operation {
      case .end: groups.removeLast()
      case .opacity(let own): groups.append((isInside, opacity * own))
      case .clipRect, .clip: groups.append((isInside && command.holds(point), opacity))
      case .mask, .matte, .turning: groups.append((isInside, opacity))
      case .rect(_, .color(let color)) where isInside && command.holds(point):
        if color.alpha * opacity > 0.9 { shown = [] }
        if let mark = command.mark { shown.append(mark) }
      default: break
      }
    }
    return shown
  }
}
