import BallRing
import Testing
import TwangKit

@Suite struct DropletTests {
  private func segments(_ path: Path) -> [Cubic] {
    var all: [Cubic] = []
    path.forEachSegment(closing: false) { all.append($0) }
    return all
  }

  @Test(arguments: [45.0, 72, 90, 108])
  func theNeckHasNoCornerAndKeepsItsWaist(control: Double) {
    for y in stride(from: 125.0, through: 45, by: -0.5) {
      let parting = y.progress(from: 72, to: 55) + y.progress(from: 55, to: 45)
      let edge = segments(Droplet(y: y, radius: 20, parting: parting).header(width: 420, sides: 90, control: control))
        .dropFirst().dropLast(2)
      for (before, after) in zip(edge, edge.dropFirst()) {
        let incoming = before.end - before.control2
        let outgoing = after.control1 - after.start
        #expect((incoming * (1 / incoming.length) - outgoing * (1 / outgoing.length)).length < 1e-6, "at y = \(y)")
      }
      guard parting <= 1 else { continue }
      let neck = edge.flatMap { cubic in (0...20).map { cubic.point(at: Double($0) / 20) } }.filter { $0.y > y }
      if edge.count > 2 {
        #expect(neck.allSatisfy { abs($0.x - 210) >= 6 || y > (90 + control) / 2 - 5 }, "at y = \(y)")
      }
    }
  }
}
