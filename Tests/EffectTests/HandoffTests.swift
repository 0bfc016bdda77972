import Foundation
import Rig
import Testing
import TwangKit
import Waiting

/// Each form is evaluated here by its own platform's rules, and held to Twang's own curve.
@Suite(.waits) struct HandoffTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
  }

  private func handoff(_ format: String, _ flags: String...) throws -> String {
    try scratch.require([Project.twang, "handoff", "--format", format] + flags)
  }

  private func numbers(in text: some StringProtocol) -> [Double] {
    String(text).matches(of: /-?[0-9][0-9.]*/).compactMap { Double($0.output) }
  }

  /// The way from 0 to 1 of a mass on a spring, in small steps.
  private func integrate(stiffness: Double, damping: Double, until time: Double) -> Double {
    var position = 0.0
    var velocity = 0.0
    let step = time / 4000
    for _ in 0..<4000 {
      position += velocity * step / 2
      velocity = (velocity * (1 - damping * step / 2) + stiffness * (1 - position) * step) / (1 + damping * step / 2)
      position += velocity * step / 2
    }
    return position
  }

  private func bezier(_ points: [Double], at x: Double) -> Double {
    func coordinate(_ a: Double, _ b: Double, _ t: Double) -> Double {
      3 * t * (1 - t) * (a * (1 - t) + b * t) + pow(t, 3)
    }
    let t = stride(from: 0.0, through: 1, by: 0.0005).first { coordinate(points[0], points[2], $0) >= x } ?? 1
    return coordinate(points[1], points[3], t)
  }

  @Test(arguments: [(0.9, 0.57), (3, 0.1), (0.1, 1), (0.6, 0.4)])
  func eachFormOfASpringIsWithinOnePercent(duration: Double, damping: Double) throws {
    func text(_ format: String) throws -> String {
      try handoff(format, "--set", "duration=\(duration)", "--set", "damping=\(damping)")
    }
    let css = try text("css")
    let cssDuration = numbers(in: try #require(css.firstMatch(of: /-duration: (.*)s;/)).1)[0]
    let inner = try #require(css.firstMatch(of: /linear\(0, (.*), 1\);/)).1.split(separator: ",").map(numbers)
    let stops = [[0, 0]] + inner + [[1, 100]]
    let swiftUI = numbers(
      in: try #require(try text("swiftui").firstMatch(of: /spring\(response: .*, dampingFraction: .*/)).0)
    let motion = numbers(in: try #require(try text("motion").firstMatch(of: /stiffness: .*, damping: .*, mass: 1/)).0)
    let entry = try #require(try JSONDecoder().decode([Entry].self, from: Data(text("json").utf8)).first)
    #expect(entry.names == ["edge.base", "edge.height"])
    #expect(css.contains(entry.css))
    let own = Spring(duration: duration, dampingRatio: damping)
    for time in stride(from: 0.0, to: 1.1 * cssDuration, by: cssDuration / 83) {
      let percent = min(100 * time / cssDuration, 100)
      let next = stops.firstIndex { $0[1] > percent } ?? stops.count - 1
      let share = (percent - stops[next - 1][1]) / (stops[next][1] - stops[next - 1][1])
      let forms = [
        stops[next - 1][0] * (1 - share) + stops[next][0] * share,
        integrate(stiffness: pow(2 * .pi / swiftUI[0], 2), damping: 4 * .pi * swiftUI[1] / swiftUI[0], until: time),
        integrate(stiffness: motion[0], damping: motion[1], until: time),
        integrate(stiffness: entry.stiffness ?? 0, damping: entry.damping ?? 0, until: time),
      ]
      #expect(forms.allSatisfy { abs($0 - 1 + own.displacement(from: 1, after: time)) < 0.01 }, "\(forms) at \(time)")
    }
  }

  @Test(arguments: [
    ("css", #"--header-ball-rise-duration: (.*)s;\n.*cubic-bezier\((.*)\)"#, 0),
    ("motion", #"headerBallRiseCurve = (.*)"#, 0),
    ("swiftui", #"headerBallRiseCurve = Animation.timingCurve(.*)"#, 4),
  ])
  func eachFormOfANamedCurveIsWithinOnePercent(format: String, pattern: String, durationIndex: Int) throws {
    let text = try handoff(format, "--effect", "ball-ring", "--set", "duration=0.7").replacing(
      "content-scroller-motion", with: "header-ball-rise"
    )
    .replacing("contentScrollerMotion", with: "headerBallRise")
    var found = numbers(in: try #require(text.firstMatch(of: try Regex(pattern))).0)
    #expect(found.remove(at: durationIndex) == 0.7)
    for x in stride(from: 0.0, through: 1, by: 0.05) {
      #expect(abs(bezier(found, at: x) - Curve.easeOut.value(at: x)) < 0.01)
    }
  }

  @Test func theMenusDurationIsNotSwiftUIsAndTheHeadersBounceIsNamed() throws {
    #expect(
      try handoff("swiftui", "--effect", "flowing-menu").contains("spring(response: 0.24808, dampingFraction: 0.4)"))
    #expect(
      try handoff("motion", "--effect", "elastic-refresh").contains("// header.bounce\nexport const headerBounceSpring")
    )
  }

  @Test func aSpringInsideALeavingItemIsFound() throws {
    let lines = try handoff("json", "--effect", "tasks").split(separator: "\n")
    #expect(lines.contains { $0.contains("undo.feel.pressing") && $0.contains(#""dampingRatio": 0.55"#) })
  }

  @Test func aPluginNeedsToDoNothingAndOnlyWhatTheGestureStartsCounts() throws {
    let handle = """
      if case .key("a") = event { cards[1].spring(to: Point(9, 0), by: Spring(stiffness: 100, damping: 5), in: context) }
      if case .key("b") = event { cards[1].ease(to: Point(1, 0), duration: 0.001, curve: Curve(0.1, 2, 0.3, 4), after: 9, in: context) }
      """
    let state = "var cards = [MotionOf(Point.zero), MotionOf(Point.zero)]"
    try scratch.write(
      pluginSource(state: state, handle: handle, listing: "members.add(&cards[1])"),
      to: "a.swift")
    try scratch.write("twang-gesture 1\n1 key a\n1 key b\n", to: "g")
    let entries = try JSONDecoder().decode(
      [Entry].self, from: Data(handoff("json", "--plugin", "a.swift", "--gesture", "g").utf8))
    #expect(entries.map(\.names) == [["cards.*.x"], ["cards.*.x"]])
    #expect(entries[0].stiffness == 100)
    #expect(entries[1].css == "cubic-bezier(0.1, 2, 0.3, 4)")
    let demo = try scratch.run([Project.twang, "handoff", "--format", "json", "--plugin", "a.swift"])
    #expect(demo.output == "[\n]\n")
    #expect(demo.errors.contains("starts no spring or curve"))
  }
}

private struct Entry: Decodable {
  let names: [String]
  let css: String
  let stiffness: Double?
  let damping: Double?
}
