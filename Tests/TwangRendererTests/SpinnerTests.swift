import Rig
import Testing
import TwangCheck
import TwangKit
import TwangRenderer

/// Long circular strokes are put together from cached parts, and must look as if Cairo had drawn each one.
@Suite struct SpinnerTests {
  private let size = Size(64, 64)

  private func show(in offscreen: OffscreenImage = OffscreenImage(), scale: Double = 1, _ draw: (inout Canvas) -> Void)
    -> Frame
  {
    var canvas = Canvas(size: size, scale: scale)
    canvas.fill(canvas.bounds, .black)
    draw(&canvas)
    offscreen.show(canvas.commands, size: size, scale: scale)
    return offscreen.frame
  }

  @Test(arguments: 0..<60)
  func aSpinnerCoversWhatItsGeometryCovers(seed: Int) {
    var random = SeededRandom(seed: seed)
    let scale = random.pick([1, 1.25, 2])
    let width = random.pick([1, 1, 2, 3.3, 6])
    let center = Point(random.number(30...34), random.number(30...34))
    let radius = random.number(6...24)
    let from = random.number(-2...2)
    let sweep = random.pick([0.51, 0.9, 0.99, 1, random.number(0.5...1)])
    let (first, last) = random.pick([(from, from + sweep), (from + sweep, from)])
    let ends = [first, last].map { center + Point(turns: $0, length: radius) }
    func isInked(_ point: Point) -> Bool {
      let spoke = point - center
      guard abs(spoke.length - radius) <= width / 2 else { return false }
      let turns = atan2(spoke.x, -spoke.y) / (2 * .pi) - from
      return turns - turns.rounded(.down) <= sweep || ends.contains { ($0 - point).length <= width / 2 }
    }
    let path = Path(arcAround: center, radius: radius, from: first, to: last)
    let frame = show(scale: scale) { $0.stroke(path, .white, width: width) }
    var worst = 0.0
    for y in 0..<frame.height {
      for x in 0..<frame.width {
        let middle = Point(Double(x) + 0.5, Double(y) + 0.5) * (1 / scale)
        let isNear = abs((middle - center).length - radius) < width / 2 + 1
        let inked = (0..<(isNear ? 256 : 0)).count {
          isInked(middle + Point(Double($0 % 16) - 7.5, Double($0 / 16) - 7.5) * (1 / 16 / scale))
        }
        worst = max(worst, abs(Double(frame[x, y] & 255) / 255 - Double(inked) / 256))
      }
    }
    // Cairo's own strokes of these arcs are out by up to 0.12.
    #expect(worst < 0.18)
  }

  @Test func aSpinnerDoesNotDependOnThoseBeforeIt() {
    var random = SeededRandom(seed: 1)
    let offscreen = OffscreenImage()
    for _ in 0..<200 {
      let from = random.number(0...1)
      let width = random.pick([1.0, 4])
      let path = Path(arcAround: Point(32, 32), radius: random.pick([9, 11, 14.5, 20, 24]), from: from, to: from + 0.8)
      let draw = { (canvas: inout Canvas) in canvas.stroke(path, .white, width: width) }
      #expect(show(in: offscreen, draw).difference(from: show(draw)) == 0)
    }
  }

  @Test func whatOnlyResemblesASpinnerIsDrawnAsItIs() {
    let center = Point(32, 32)
    let arc = Path(arcAround: center, radius: 20, from: 0, to: 0.9)
    var retraced = Path(arcAround: center, radius: 20, from: 0, to: 0.75)
    var dented = Path()
    retraced.arc(center: center, radius: 20, from: 0.75, to: 0.55)
    dented.arc(center: center, radius: 20, from: 0, to: 0.5)
    dented.curve(to: Point(12, 32), Point(14, 50))
    let oval = Path(ellipseIn: Rect(center: center, size: Size(40, 39))).trimmed(to: 0.9)
    let short = Path(arcAround: center, radius: 20, from: 0, to: 0.4)
    let cases: [(path: Path, cap: LineCap, width: Double, squeeze: Double)] = [
      (retraced, .round, 3, 1), (dented, .round, 3, 1), (oval, .round, 3, 1), (short, .round, 3, 1),
      (arc, .butt, 3, 1), (arc, .square, 3, 1), (arc, .round, 0.3, 1), (arc, .round, 45, 1), (arc, .round, 3, 0.8),
    ]
    for (index, (path, cap, width, squeeze)) in cases.enumerated() {
      let frames = [FastPaths.all, []].map { fastPaths in
        show(in: OffscreenImage(fastPaths: fastPaths)) {
          $0.scaled(x: 1, y: squeeze, around: center) { $0.stroke(path, .white, width: width, cap: cap) }
        }
      }
      #expect(frames[0].difference(from: frames[1]) == 0, "case \(index)")
    }
  }
}
