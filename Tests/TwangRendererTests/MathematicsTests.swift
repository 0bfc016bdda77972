import Rig
import Testing
import TwangCheck
import TwangKit

/// Holds awkward geometry to its distance function, which is negative inside the ink.
@Suite struct MathematicsTests {
  private let size = Size(64, 64)
  private let middle = Point(32.3, 31.6)

  /// The pixels that lie wholly on one side of the outline and have the other side's colour.
  private func wrongPixels(in frame: Frame, step: Int = 1, _ distance: (Point) -> Double) -> [Point] {
    var wrong: [Point] = []
    for y in stride(from: 0, to: frame.height, by: step) {
      for x in stride(from: 0, to: frame.width, by: step) {
        let point = Point(Double(x) + 0.5, Double(y) + 0.5)
        let away = distance(point)
        let blue = frame[x, y] & 255
        if away < -0.9 && blue > 3 || away > 0.9 && blue < 252 { wrong.append(point) }
      }
    }
    return wrong
  }

  private func expect(
    _ name: String, sourceLocation: SourceLocation = #_sourceLocation, _ draw: (inout Canvas) -> Void,
    toBe distance: (Point) -> Double
  ) throws {
    for frame in [render(size: size, draw), try renderAsSVG(size: size, draw).frame] {
      #expect(wrongPixels(in: frame, distance).count == 0, "\(name)", sourceLocation: sourceLocation)
    }
  }

  private func distance(_ point: Point, toLineFrom start: Point, to end: Point) -> Double {
    let way = end - start
    let share = way == .zero ? 0 : ((point - start).dot(way) / way.dot(way)).clamped(to: 0...1)
    return (point - start - way * share).length
  }

  @Test(arguments: [0, 1e-9, 0.01, 1, 3, 6, 10, 11.9, 12, 13, 18], [LineCap.round, .butt])
  func aCircleUnderAWidePenIsADiscOrARing(radius: Double, cap: LineCap) throws {
    try expect("\(radius)") {
      $0.stroke(Path(circleAt: middle, radius: radius), .black, width: 24, cap: cap)
    } toBe: {
      radius <= 12 ? ($0 - middle).length - radius - 12 : abs(($0 - middle).length - radius) - 12
    }
  }

  @Test func aTightArcWithFlatEndsIsTwoSectors() throws {
    try expect("a quarter") {
      $0.stroke(Path(arcAround: middle, radius: 4, from: 0.25, to: 0.5), .black, width: 40, cap: .butt)
    } toBe: { point in
      let spoke = point - middle
      return min(max(-spoke.x, -spoke.y, spoke.length - 24), max(spoke.x, spoke.y, spoke.length - 16))
    }
  }

  @Test func aLineOfNoLengthIsItsCaps() throws {
    let dot = Path(through: [middle, middle])
    try expect("round", { $0.stroke(dot, .black, width: 20) }, toBe: { ($0 - middle).length - 10 })
    try expect("butt", { $0.stroke(dot, .black, width: 20, cap: .butt) }, toBe: { _ in 1 })
    try expect("square") {
      $0.stroke(dot, .black, width: 20, cap: .square)
    } toBe: {
      max(abs($0.x - middle.x), abs($0.y - middle.y)) - 10
    }
  }

  @Test func aTinyLineKeepsItsDirection() throws {
    let along = Point(turns: 0.1, length: 1)
    try expect("tilted") {
      $0.stroke(Path(through: [middle, middle + along * 0.002]), .black, width: 40, cap: .square)
    } toBe: {
      max(abs(($0 - middle).dot(along)), abs(($0 - middle).cross(along))) - 20
    }
  }

  @Test(arguments: [1, 0.5])
  func aClosedOutlineThatIsWhollyKeptKeepsItsLastCorner(fraction: Double) throws {
    var path = Path(Rect(center: middle, size: Size(30, 30)))
    if fraction < 1 {
      path.move(to: Point(500, 0))
      path.line(to: Point(700, 0))
    }
    try expect("a square") {
      $0.stroke(path.trimmed(to: fraction), .black, width: 12, cap: .butt)
    } toBe: { point in
      let out = Point(abs(point.x - middle.x) - 15, abs(point.y - middle.y) - 15)
      return abs(Point(max(out.x, 0), max(out.y, 0)).length + min(max(out.x, out.y), 0)) - 6
    }
  }

  @Test(arguments: [3e3, 1e5, 1e7, 1e10])
  func hugeAndFarShapesCrossTheWindowWhereTheyShould(far: Double) throws {
    let along = Point(turns: 0.07, length: 1)
    let center = middle + along * far
    let circle = Path(circleAt: center, radius: far)
    let line = [middle - along * far, middle + along * (2 * far)]
    let beside = middle + Point(-along.y, along.x) * far
    try expect("disc", { $0.fill(circle, .black) }, toBe: { ($0 - center).length - far })
    try expect("ring", { $0.stroke(circle, .black, width: 9) }, toBe: { abs(($0 - center).length - far) - 4.5 })
    try expect("line") {
      $0.stroke(Path(through: line), .black, width: 5)
    } toBe: {
      abs(along.cross($0 - middle)) - 2.5
    }
    try expect("triangle", { $0.fill(Path(through: line + [beside]), .black) }, toBe: { -along.cross($0 - middle) })
    try expect("outside the triangle") {
      $0.clipped(outside: Path(through: line + [beside])) { $0.fill($0.bounds, .black) }
    } toBe: {
      along.cross($0 - middle)
    }
    try expect("pen") {
      $0.stroke(Path(through: [center, center + along * 50]), .black, width: 2 * far)
    } toBe: {
      ($0 - center).length - far
    }
    try expect("scrolled") {
      $0.translated(by: Point(0, -far)) {
        $0.stroke(Path(circleAt: middle + Point(0, far), radius: 20), .black, width: 4)
      }
    } toBe: {
      abs(($0 - middle).length - 20) - 2
    }
  }

  @Test(arguments: [1e-8, 1e-3, 1e3, 1e8])
  func scalingUpOrDownChangesNothing(factor: Double) throws {
    try expect("\(factor)") { canvas in
      canvas.scaled(x: factor, y: factor, around: .zero) {
        $0.stroke(Path(circleAt: middle * (1 / factor), radius: 20 / factor), .black, width: 6 / factor)
      }
    } toBe: {
      abs(($0 - middle).length - 20) - 3
    }
  }

  @Test func aGradientFarDownAListIsTheSame() {
    let frames = [0, 1e7].map { far in
      render(size: size) { canvas in
        let gradient = Gradient([.black, .white], from: Point(0, far), to: Point(0, far + 64))
        canvas.translated(by: Point(0, -far)) { $0.fill(Rect(x: 0, y: far, width: 64, height: 64), gradient) }
      }
    }
    #expect(frames[0].difference(from: frames[1], tolerance: 1) == 0)
    #expect(frames[0][0, 0] != frames[0][0, 63])
  }

  @Test(arguments: [0.3, 0.6, 1.5])
  func aTinyDiscHasItsArea(radius: Double) {
    let ink = Ink(render(size: size) { $0.fill(Path(circleAt: middle, radius: radius), .black) })
    // Cairo flattens a curve to within a tenth of a pixel.
    #expect(ink.amount > 0.1)
    #expect(abs(ink.amount - .pi * radius * radius) < 0.1 * 2 * .pi * radius)
  }

  /// With round ends, a stroke is all that lies within half its width of the path, whatever loops and cusps that has.
  @Test(arguments: 0..<80)
  func anyStrokeIsTheNeighbourhoodOfItsPath(seed: Int) {
    var random = SeededRandom(seed: seed)
    let spread = random.pick([0.5, 4, 25, 25, 150])
    var points = [middle]
    for _ in 0..<6 {
      let fresh = middle + Point(random.number(-spread...spread), random.number(-spread...spread))
      points.append(random.pick([fresh, fresh, fresh, random.pick(points)]))
    }
    let isCurved = random.whole(below: 3) > 0
    var path = Path(through: isCurved ? [middle] : points)
    var trace = points
    if isCurved {
      trace = []
      for part in [Array(points[0...3]), Array(points[3...6])] {
        path.curve(to: part[3], part[1], part[2])
        for t in stride(from: 0.0, through: 1, by: 1 / 64) {
          let weights: [Double] = [pow(1 - t, 3), 3 * t * pow(1 - t, 2), 3 * t * t * (1 - t), pow(t, 3)]
          trace.append(zip(part, weights).reduce(.zero) { $0 + $1.0 * $1.1 })
        }
      }
    }
    if random.whole(below: 2) == 0 {
      path.close()
      trace.append(middle)
    }
    let width = random.pick([3.0, 12, 24, 50])
    let frame = render(size: size) { $0.stroke(path, .black, width: width) }
    let wrong = wrongPixels(in: frame, step: 3) { point in
      zip(trace, trace.dropFirst()).reduce(.infinity) { min($0, distance(point, toLineFrom: $1.0, to: $1.1)) } - width
        / 2
    }
    #expect(wrong == [])
  }

  @Test func aStrokeOfThousandsOfSegmentsHasNoSeams() throws {
    let ring = Path(through: (0...5000).map { middle + Point(turns: Double($0) / 5000, length: 20) })
    try expect("ring") {
      $0.stroke(ring, .black, width: 9)
    } toBe: {
      abs(($0 - middle).length - 20) - 4.5
    }
  }
}
