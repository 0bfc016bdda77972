import Testing
import TwangKit

@Suite struct GeometryTests {
  @Test func aHueGoesRound() {
    #expect(Color(hue: 0.5, saturation: 1, brightness: 1) == Color(0x00FFFF))
    #expect(Color(hue: -0.25, saturation: 0.5, brightness: 1) == Color(red: 0.75, green: 0.5, blue: 1))
  }

  private func segments(_ path: Path) -> [Cubic] {
    var all: [Cubic] = []
    path.forEachSegment(closing: false) { all.append($0) }
    return all
  }

  @Test func theWaveHasItsSevenPoints() {
    var canvas = Canvas(size: Size(400, 700))
    canvas.showsPoints = true
    Wave(base: 100, height: 50, apex: 100).mark(on: .top, in: &canvas)
    let expected =
      [(-28, 100), (28.32, 100), (62.88, 132), (100, 168), (187, 132), (268, 100), (400, 100)] as [(Double, Double)]
    #expect(canvas.marks.map(\.label) == ["L3", "L2", "L1", "C", "R1", "R2", "R3"])
    for (mark, point) in zip(canvas.marks, expected) { #expect((mark.point - Point(point.0, point.1)).length < 1e-9) }
  }

  @Test func oppositeEdgesMirror() {
    let wave = Wave(base: 10, height: 90, apex: 600)
    let size = Size(400, 700)
    let left = segments(wave.path(on: .left, of: size))
    let right = segments(wave.path(on: .right, of: size))
    #expect(left.map { Point(400 - $0.end.x, $0.end.y) } == right.map(\.end))
    #expect(left[3].end == Point(10, 700))
    #expect(segments(wave.path(on: .bottom, of: size))[0].end == Point(0, 690))
  }

  @Test func trimmingGoesByLength() throws {
    let part = segments(Path(circleAt: .zero, radius: 100).trimmed(from: 0.125, to: 0.6))
    #expect((try #require(part.first).start - Point(turns: 0.125, length: 100)).length < 0.1)
    #expect((try #require(part.last).end - Point(turns: 0.6, length: 100)).length < 0.1)
  }
}
