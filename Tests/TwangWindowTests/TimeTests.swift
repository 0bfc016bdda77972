import Testing
import TwangWindow
import Waiting

@Suite(.waits) struct TimeTests {
  @Test(arguments: [30.0, 60, 144, 240])
  func predictionsFallOnRefreshesDespiteJitter(rate: Double) {
    var vsyncPredictor = VsyncPredictor()
    vsyncPredictor.observe(begun: 10 - 0.9 / rate, shown: 10, period: 1 / rate)
    for frame in 1...100 {
      let begun = 10 + (Double(frame) - 0.9 + Double(frame % 7 - 3) * 0.1) / rate
      #expect(abs(vsyncPredictor.presentationTime(ofFrameBegunAt: begun) - 10 - Double(frame) / rate) < 1e-9)
    }
    #expect(vsyncPredictor.missedFrames(in: 1.1 / rate) == 0)
    #expect(vsyncPredictor.missedFrames(in: 3 / rate) == 2)
  }

  @Test func aStallIsNoLatency() {
    var vsyncPredictor = VsyncPredictor()
    vsyncPredictor.observe(begun: 1, shown: 9, period: 0.016)
    #expect(vsyncPredictor.presentationTime(ofFrameBegunAt: 10) == 10)
  }

  @Test func aBurstOfLateInputKeepsItsSpacingAndTimeMovesOn() {
    let clock = WindowClock { 50 }
    let times = (0..<50).map { clock.time(of: UInt32.max &- 100 &+ UInt32($0 * 10), continuesGesture: $0 > 0) }
    #expect(abs(times[49] - times[0] - 0.49) < 1e-9)
    #expect(clock.frameTime(ahead: 0) >= times[49] - 0.051)
  }

  @Test func wildStampsCountAsNow() {
    let clock = WindowClock { 50 }
    _ = clock.time(of: 1000, continuesGesture: false)
    #expect(clock.time(of: 900_000_000, continuesGesture: true) == 50)
    #expect(clock.time(of: 5, continuesGesture: true) == 50)
  }

  @Test func theHandsTimeAllowsForHowLateThePressWasRead() {
    var now = 10.03
    let clock = WindowClock { now }
    let press = clock.time(of: 1000, continuesGesture: false)
    // The press was read 30 ms late, and this move at once.
    now = 10.04
    #expect(abs(clock.time(of: 1040, continuesGesture: true) - press - 0.04) < 1e-9)
    now = 10.045
    #expect(abs(clock.handTime - press - 0.045) < 1e-9)
  }
}
