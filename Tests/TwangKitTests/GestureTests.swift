import Testing
import TwangKit

@Suite struct GestureTests {
  private func pan(pausing pause: Double) -> Drag {
    var pan = DragRecognizer(pressAt: .zero, time: 0)
    // Slow at first: only the last 100 ms count.
    for step in 1...50 { pan.move(to: Point(0, step <= 25 ? 0 : Double(step - 25) * 8), time: Double(step) * 0.008) }
    pan.release(time: 0.4 + pause)
    return pan.drag
  }

  @Test func velocityIsTheSlopeOfTheLatestSamples() {
    #expect(abs(pan(pausing: 0).velocity.y - 1000) < 1e-6)
    #expect(abs(pan(pausing: 0.03).velocity.y - 1000) < 1e-6)
    #expect(pan(pausing: 0.04).velocity == .zero)
  }

  @Test func samplesWithOneStampHaveNoVelocity() {
    var pan = DragRecognizer(pressAt: .zero, time: 1)
    pan.move(to: Point(500, 0), time: 1)
    pan.release(time: 1)
    #expect(pan.drag.velocity == .zero)
    #expect(pan.drag.axis == .horizontal)
  }

  @Test(arguments: [(3.0, true), (30, false)])
  func aTapNeverLeavesItsPlace(excursion: Double, isTap: Bool) {
    var pan = DragRecognizer(pressAt: .zero, time: 0)
    pan.move(to: Point(0, excursion), time: 0.1)
    pan.move(to: .zero, time: 0.2)
    pan.release(time: 0.3)
    #expect(pan.drag.endsInTap == isTap)
  }

  @Test(arguments: [1_000, 8_000, 400_000])
  func aFloodOfMovesHasTheRightVelocity(rate: Int) {
    var pan = DragRecognizer(pressAt: .zero, time: 0)
    for step in 1...rate / 50 {
      let time = Double(step) / Double(rate)
      pan.move(to: Point(0, 700 * time), time: time)
    }
    #expect(abs(pan.drag.velocity.y - 700) < 1e-3)
  }
}
