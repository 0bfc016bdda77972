import Glibc
import Rig
import Testing
import TwangKit
import TwangRenderer

@Suite struct BlurTests {
  private let size = Size(200, 160)

  private func darkness(_ frame: Frame, _ x: Int, _ y: Int) -> Double { 1 - Double(frame[x, y] & 255) / 255 }

  private func worstError(in frame: Frame, scale: Double = 1, step: Int = 1, _ truth: (Point) -> Double) -> Double {
    var worst = 0.0
    for y in stride(from: 0, to: frame.height, by: step) {
      for x in stride(from: 0, to: frame.width, by: step) {
        worst = max(worst, abs(darkness(frame, x, y) - truth(Point(Double(x) + 0.5, Double(y) + 0.5) / scale)))
      }
    }
    return worst
  }

  /// A blurred rectangle is the product of two blurred intervals.
  private func gaussian(of rect: Rect, deviation: Double, at point: Point) -> Double {
    func below(_ distance: Double) -> Double { erf(distance / deviation / sqrt(2)) / 2 }
    return (below(rect.maxX - point.x) - below(rect.x - point.x))
      * (below(rect.maxY - point.y) - below(rect.y - point.y))
  }

  @Test(arguments: [0.7, 1, 2.3, 8, 24, 90], [1, 1.5])
  func aShadowIsWithinTwoPercentOfAGaussian(radius: Double, scale: Double) {
    let rects = [
      Rect(x: 40.3, y: 30.6, width: 110.2, height: 81), Rect(x: 99, y: -20, width: 3, height: 100),
      Rect(x: -5e4, y: 70.2, width: 5e4 + 90, height: 1e6),
    ]
    for rect in rects {
      let frame = render(size: size, scale: scale) {
        $0.shadow(of: Path(rect.moved(by: Point(-2, -5.25))), .black, radius: radius, offset: Point(2, 5.25))
      }
      #expect(worstError(in: frame, scale: scale) { gaussian(of: rect, deviation: radius, at: $0) } < 0.02, "\(rect)")
    }
  }

  @Test func aTurnedRingsShadowIsItsSumOfGaussians() throws {
    var ring = Path(circleAt: .zero, radius: 50)
    ring.append(Path(circleAt: Point(10, 0), radius: 25))
    let grid = stride(from: -49.5, to: 50, by: 1).flatMap { y in stride(from: -49.5, to: 50, by: 1).map { Point($0, y) }
    }
    let inside = grid.filter { $0.length < 50 && ($0 - Point(0, 10)).length > 25 }
    func draw(_ canvas: inout Canvas) {
      canvas.translated(by: size.center) {
        $0.rotated(turns: 0.25, around: .zero) { $0.shadow(of: ring.evenOdd, .black, radius: 7) }
      }
    }
    for frame in [render(size: size, draw), try renderAsSVG(size: size, draw).frame] {
      let error = worstError(in: frame, step: 17) { point in
        inside.reduce(0) { $0 + exp(-pow((point - size.center - $1).length, 2) / 98) } / (98 * .pi)
      }
      #expect(error < 0.02)
    }
  }

  @Test func aShadowThatOnlyMovesIsBlurredOnce() {
    let offscreen = OffscreenImage()
    for step in 0..<20 {
      let offset = Point(3.37, -1.1) * Double(step)
      let card = Rect(x: 20, y: 60, width: 86, height: 70)
      let list = record(size: size) { canvas in
        canvas.shadow(of: Path(card.moved(by: offset), cornerRadius: 16), radius: 9)
        canvas.translated(by: offset) { $0.shadow(of: Path(card, cornerRadius: 16), radius: 9) }
      }
      offscreen.show(list, size: size, scale: 1.25)
    }
    #expect(offscreen.renderer.blurCount == 1)
  }

  @Test(arguments: [(2.0, true), (6, true), (12, false), (30, false)])
  func dropsJoinWhenTheyAreNear(gap: Double, areJoined: Bool) {
    let drops = [-1.0, 1].map { Path(circleAt: size.center + Point($0 * (30 + gap / 2), 0), radius: 30) }
    let frame = render(size: size) { $0.goo(drops, .black, radius: 8) }
    #expect(darkness(frame, 100, 80) == (areJoined ? 1 : 0))
    #expect(darkness(frame, 60, 80) == 1)
  }

  /// A disc of radius r is cut where its blur is a half: about σ²/2r further in.
  @Test(arguments: [1.0, 2])
  func gooHasASharpSmoothEdge(scale: Double) {
    let center = Point(100.3, 80.8)
    let frame = render(size: size, scale: scale) { $0.goo([Path(circleAt: center, radius: 50)], .black, radius: 10) }
    let error = worstError(in: frame, scale: scale) {
      (0.5 + (48.98 - ($0 - center).length) * scale).clamped(to: 0...1)
    }
    #expect(error < 0.15)
  }

  @Test func shapesThatWindOppositeWaysStillUnite() {
    let shapes = [Path(svg: "M20 20H120V140H20Z"), Path(svg: "M80 20V140H180V20Z")]
    #expect(darkness(render(size: size) { $0.goo(shapes, .black, radius: 4) }, 100, 80) == 1)
  }
}
