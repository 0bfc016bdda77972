import Testing
import TwangKit

@Suite struct DropletTests {
  /// The lower edge of the ball-ring header, with the neck and the attached ball.
  private func edge(in player: Player) throws -> [Cubic] {
    let header = player.displayList.last { $0.paint == .color(Color(0x8C8DB2)) }
    var all: [Cubic] = []
    try #require(header?.path).forEachSegment(closing: false) { all.append($0) }
    // The ball may follow as a second outline.
    let end = all.indices.dropFirst().first { all[$0].start != all[$0 - 1].end } ?? all.count
    return all[..<end].dropFirst().dropLast(2)
  }

  @Test(arguments: [0.5, 0.7, 0.85])
  func theNeckHasNoCornerAndKeepsItsWaist(shareOfHeight: Double) throws {
    var player = try Player(.ball)
    player.pullAndRelease(760 * shareOfHeight)
    var framesWithNeck = 0
    for _ in 0..<150 {
      player.wait(0.003)
      let edge = try edge(in: player)
      for (before, after) in zip(edge, edge.dropFirst()) {
        let incoming = before.end - before.control2
        let outgoing = after.control1 - after.start
        #expect((incoming / incoming.length - outgoing / outgoing.length).length < 1e-6)
      }
      // With the ball attached, each half has two arcs of the ball and then two curves of the neck.
      guard edge.count == 10 else { continue }
      framesWithNeck += 1
      let neck = edge[7...8].flatMap { cubic in (0...20).map { cubic.point(at: Double($0) / 20) } }
      let isAboveEdge = edge[5].start.y < edge[9].start.y - 25
      #expect(!isAboveEdge || neck.allSatisfy { $0.x - 210 >= 6 })
    }
    #expect(framesWithNeck > 20)
  }
}
