import Testing
import TwangCheck
import TwangKit

@Suite struct PathTests {
  private static let samples: [String] = [
    "M10 20L30 40H5V6C1 2 3 4 5 6S7 8 9 10Q1 2 3 4T5 6A5 8 30 1 0 20 20Z",
    "m1.5.5-2e1,3l1 1 2 2h-1v.5c1 2 3 4 5 6s1 2 3 4q1 2 3 4t5 6a4 4 0 014 4zl3 3",
  ]

  /// Evenly spaced parameters along every segment.
  private func trace(_ path: Path) -> [Point] {
    path.contours.flatMap(\.segments).flatMap { curve in (0...8).map { curve.point(at: Double($0) / 8) } }
  }

  private func isSame(_ first: Path, _ second: Path) -> Bool {
    trace(first).count == trace(second).count && zip(trace(first), trace(second)).allSatisfy { ($0 - $1).length < 1e-9 }
  }

  private func isSame(_ first: Rect, _ second: Rect, within tolerance: Double = 1e-9) -> Bool {
    zip(first.components, second.components).allSatisfy { abs($0 - $1) <= tolerance }
  }

  private func lengths(_ path: Path) -> [Double] {
    path.contours.map { contour in
      let points = contour.segments.flatMap { curve in (0...32).map { curve.point(at: Double($0) / 32) } }
      return (zip(points, points.dropFirst()).reduce(0) { $0 + ($1.0 - $1.1).length } * 10).rounded() / 10
    }
  }

  @Test(arguments: [
    ("m1 2 3 4 5 6", "M1 2L4 6L9 12"), ("M1,2 h3v4H0V0", "M1 2L4 2L4 6L0 6L0 0"),
    ("M.5.5-1-1e1+2E-1 3.", "M0.5 0.5L-1 -10L0.2 3"), ("\t M 1 , 2\r\nL3 4, 5 6 ", "M1 2L3 4L5 6"),
    ("M0 0c1 2 3 4 5 6s4 4 5 5", "M0 0C1 2 3 4 5 6C7 8 9 10 10 11"), ("M0 0L1 1S3 4 5 6", "M0 0L1 1C1 1 3 4 5 6"),
    ("M0 0q3 3 6 0t6 0 6 0", "M0 0C2 2 4 2 6 0C8 -2 10 -2 12 0C14 2 16 2 18 0"),
    ("M0 0C1 1 2 2 3 0T6 0", "M0 0C1 1 2 2 3 0Q3 0 6 0"), ("M5 5h9v9zl1 1m1 1h1", "M5 5H14V14ZL6 6M7 7H8"),
    ("M0 0a5 5 0 1010 0", "M0 0A5 5 0 1 0 10 0"), ("M0 0A0 5 0 0 0 9 9A5 5 0 0 0 9 9", "M0 0L9 9"),
  ])
  func eachSpellingMeansItsPlainForm(short: String, plain: String) {
    #expect(Path(svg: short).flaw == nil)
    #expect(!trace(Path(svg: short)).isEmpty)
    #expect(isSame(Path(svg: short), Path(svg: plain)))
  }

  /// From (0, 0) to (10, 10) on circles of radius 10, whose centres are (10, 0) and (0, 10).
  @Test(arguments: [
    ("10 10 0 0 1", Rect(Size(10, 10)), Point(0, 10)), ("10 10 0 0 0", Rect(Size(10, 10)), Point(10, 0)),
    ("-10 10 77 1 1", Rect(x: 0, y: -10, width: 20, height: 20), Point(10, 0)),
    ("10 10 0 1 0", Rect(x: -10, y: 0, width: 20, height: 20), Point(0, 10)),
  ])
  func theFlagsChooseAmongFourArcs(arguments: String, bounds: Rect, center: Point) {
    let path = Path(svg: "M0 0A\(arguments) 10 10")
    #expect(isSame(path.bounds, bounds, within: 0.01))
    #expect(trace(path).allSatisfy { abs(($0 - center).length - 10) < 0.01 })
  }

  @Test func anEllipseTurnsAndGrowsToReach() {
    let path = Path(svg: "M0 0A2 1 90 0 1 0 40")
    #expect(isSame(path.bounds, Rect(Size(10, 40)), within: 0.01))
    #expect(trace(path).allSatisfy { abs(hypot($0.x / 10, ($0.y - 20) / 20) - 1) < 0.001 })
  }

  @Test(arguments: [
    ("L1 1", "character 1: it must start with M or m"), ("M0 0L9 9L1", "character 11: expected a number"),
    ("M0 0L9 9X", "character 9: expected a command letter"), ("M9 9L0 0Z1", "character 10: expected a command letter"),
    ("M0 0L9 9A1 1 0 2 0 5 5", "character 16: expected an arc's flag, 0 or 1"),
    ("M0 0L9 9 1e999 0", "character 10: a number is past the limit of 1e15"),
    ("M0 0L9 9L1,,2", "character 12: expected a number"),
  ])
  func aMistakeIsNamedAndWhatComesBeforeItStays(data: String, message: String) {
    let path = Path(svg: data)
    #expect(path.moved(by: .zero).trimmed(to: 0.5).flaw?.description == "bad SVG path data at \(message)")
    #expect(trace(path).last == (data.hasPrefix("M") ? Point(9, 9) : nil))
  }

  @Test func mutatedDataGivesAFinitePathThatEndsWhereItsMistakeIs() {
    let alphabet = Array("MmLlHhVvCcSsQqTtAaZz0011234567899+-.,eE  é\0".utf8)
    var random = SeededRandom(seed: 1)
    var sound = 0
    for _ in 0..<3000 {
      var bytes = Array(random.pick(Self.samples).utf8)
      for _ in 0...random.whole(below: 3) {
        let start = random.whole(below: bytes.count)
        let inserted = (0..<random.whole(below: 3)).map { _ in random.pick(alphabet) }
        bytes.replaceSubrange(start..<min(start + random.whole(below: 3), bytes.count), with: inserted)
      }
      let data = String(decoding: bytes, as: UTF8.self)
      let path = Path(svg: data)
      #expect(path.contours.flatMap(\.segments).allSatisfy { ($0.control1 + $0.control2 + $0.end).isFinite }, "\(data)")
      // Nothing after a mistake counts, and sound data can be continued.
      let longer = Path(svg: data + " M0 0L1 1")
      #expect(longer.elements.count == path.elements.count + (path.flaw == nil ? 2 : 0), "\(data)")
      if path.flaw == nil { sound += 1 }
    }
    #expect((300...2700).contains(sound))
  }

  @Test func arcsStayArcs() {
    let circle = Path(circleAt: .zero, radius: 10)
    let paths = [
      circle.trimmed(from: 0.1, to: 0.9), circle.fitted(in: Rect(Size(5, 9))), Path(svg: "M0 0a4 4 0 1 1 1 0"),
    ]
    for path in paths {
      guard case .arc(let arc) = path.elements[1] else { return #expect(Bool(false), "\(path)") }
      #expect(arc.sweep > 0.79)
    }
  }

  @Test func pathsAreAppendedMovedAndFitted() {
    var path = Path(circleAt: Point(5, 5), radius: 5)
    path.append(Path(svg: "M0 0Q10 40 20 0").moved(by: Point(20, 0)))
    #expect(path.contours.count == 2)
    #expect(isSame(path.bounds, Rect(Size(40, 20))))
    let frame = Rect(x: 100, y: 100, width: 80, height: 80)
    #expect(isSame(path.fitted(in: frame).bounds, Rect(x: 100, y: 120, width: 80, height: 40)))
    #expect(
      isSame(path.fitted(in: frame, viewBox: frame.inset(by: -40)).bounds, Rect(x: 70, y: 70, width: 20, height: 10)))
    #expect(isSame(Path(svg: "M0 0H4").fitted(in: frame).bounds, Rect(x: 100, y: 140, width: 80, height: 0)))
    #expect(Path().fitted(in: frame) == Path())
    #expect(path.evenOdd.moved(by: .zero).isEvenOdd)
  }

  @Test func aPlotFollowsItsFunction() {
    var path = Path()
    path.plot(from: 0, to: 6) { Point(50 * $0, 100 * sin($0)) }
    #expect(trace(path).count == 16 * 9)
    #expect(trace(path).allSatisfy { abs($0.y - 100 * sin($0.x / 50)) < 0.01 })
  }

  @Test func dashesFollowTheirPatternAsInSVG() {
    let line = Path(svg: "M0 0H25")
    #expect(lengths(line.dashed([6, 4])) == [6, 6, 5])
    #expect(lengths(line.dashed([6, 4], phase: 2)) == [4, 6, 6])
    #expect(lengths(line.dashed([6, 4], phase: -17)) == [3, 6, 6])
    #expect(lengths(line.dashed([5, 3, 2])) == [5, 2, 3, 5])
    #expect(lengths(line.dashed([0, 10])) == [0, 0, 0])
    #expect(lengths(Path(Rect(Size(10, 10))).dashed([6, 4], phase: 3)) == [6, 6, 6, 6])
    #expect(lengths(Path(circleAt: .zero, radius: 10).dashed([20, 20])) == [20, 20])
    for pattern in [[], [0, 0], [-1, 5], [.nan], [1e-9], [.infinity, 1]] as [[Double]] {
      #expect(line.dashed(pattern) == line)
    }
  }
}
