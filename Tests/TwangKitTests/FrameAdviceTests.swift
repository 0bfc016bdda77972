import Testing
import TwangCheck
import TwangKit

@Suite struct FrameAdviceTests {
  /// Each shadow costs 5 ms, each clip 3, and anything else 0.1.
  private func render(_ lists: [DisplayList]) -> [Double] {
    lists.map { list in
      list.reduce(0) { sum, command in
        switch command.operation {
        case .shadow: sum + 5
        case .clip: sum + 3
        default: sum + 0.1
        }
      }
    }
  }

  private func frames(_ count: Int, shadows: Int = 0, clips: Int = 0, ownCost: Double = 0) -> [FrameAdvice.Frame] {
    var canvas = Canvas(size: Size(100, 100))
    let shape = Path(circleAt: .zero, radius: 9)
    for _ in 0..<shadows { canvas.shadow(of: shape, radius: 2) }
    for _ in 0..<clips { canvas.clipped(to: shape) { $0.fill(shape, .black) } }
    return Array(repeating: (canvas.commands, ownCost), count: count)
  }

  @Test func aFewSlowFramesNeedNoAdvice() {
    #expect(FrameAdvice.advice(on: frames(97, shadows: 3) + frames(3, shadows: 30), render: render) == nil)
    #expect(FrameAdvice.advice(on: [], render: render) == nil)
  }

  @Test(arguments: [(4, 1, 0.0, "shadows"), (1, 5, 0, "clips, fades and masks"), (1, 1, 20, "its own code")])
  func theCostliestKindIsNamed(shadows: Int, clips: Int, ownCost: Double, culprit: String) throws {
    let slow = frames(20, shadows: shadows, clips: clips, ownCost: ownCost)
    let advice = try #require(FrameAdvice.advice(on: frames(80, shadows: 1) + slow, render: render))
    #expect(advice.hasSuffix("misses 60 Hz; most goes to \(culprit)"))
  }
}
