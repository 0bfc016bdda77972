import Testing
import Twang
import TwangRuntime

/// The hand is drawn between its samples, but only real samples have any effect.
@Suite struct ResamplingTests {
  private struct Puck: Effect {
    static let description = EffectDescription(name: "puck", summary: "")

    var x: Double = 0
    var farthest: Double = 0
    var hasGoneBack: Bool = false

    var wantedInputs: InputKinds { .pinch }

    mutating func handle(_ event: Event, in context: inout Context) {
      if case .drag(let drag) = event { x = drag.translation.x }
      if case .pinch(let pinch) = event { x = pinch.translation.x }
      if x < farthest { hasGoneBack = true }
      if x > 1001, farthest <= 1001 { context.request(.refresh) }
      farthest = max(farthest, x)
    }
  }

  enum Device: CaseIterable {
    case mouse, touchpad, pinch

    /// A drag of 600 px/s from time 0, whose stamps are whole milliseconds.
    func steps(rate: Double, seconds: Double) -> [Step] {
      let opening: Input = self == .mouse ? .down(.zero) : self == .pinch ? .pinch(.zero, scale: 1) : .scroll(.zero)
      return [Step(0, opening)]
        + (1...Int((rate * seconds).rounded())).map { index in
          let time = Double(index) / rate
          let place = Point(600 * time, 0)
          let input: Input =
            self == .mouse
            ? .move(place) : self == .pinch ? .pinch(place, scale: 1 + time) : .scroll(Point(-600 / rate, 0))
          return Step((time * 1000 + 1e-6).rounded(.down) / 1000, input)
        }
    }
  }

  private let configuration: EffectConfiguration

  init() throws {
    configuration = EffectConfiguration(registry: try Registry([Puck.self]), effect: Puck.self, measurer: nil)
  }

  /// What a window draws at each refresh. Frames are drawn 20 ms ahead, and a sample takes 1 ms to arrive.
  private func frames(of steps: [Step], rate: Double, seconds: Double) throws -> [(
    time: Double, puck: Puck, isLast: Bool
  )] {
    var effectHost = configuration.makeEffectHost()
    var waiting = steps[...]
    return try (1...Int(rate * seconds)).map { frame in
      let time = Double(frame) / rate
      while let step = waiting.first, step.time <= time { effectHost.apply(waiting.removeFirst()) }
      effectHost.advance(to: time + 0.02)
      return (time, try #require(effectHost.resampled(at: time).part as? Puck), !effectHost.isHandMoving(at: time))
    }
  }

  @Test(arguments: Device.allCases, [(90.0, 60.0), (125, 60), (140, 60), (125, 165), (1000, 165), (60, 144)])
  func aSteadyDragIsEvenAndEndsAtTheHand(device: Device, rates: (device: Double, display: Double)) throws {
    let frames = try frames(of: device.steps(rate: rates.device, seconds: 1), rate: rates.display, seconds: 1.2)
    let steady = frames.filter { (0.2..<1).contains($0.time) }
    let step = 600 / rates.display
    #expect(zip(steady, steady.dropFirst()).allSatisfy { abs($1.puck.x - $0.puck.x - step) < 0.2 * step })
    #expect(steady.allSatisfy { !$0.isLast && !$0.puck.hasGoneBack })
    let longestLag = rates.device == 1000 ? 0.002 : rates.device == 60 ? 0.012 : 0.006
    #expect(steady.allSatisfy { (0...longestLag).contains($0.time - $0.puck.x / 600) })
    #expect(frames.allSatisfy { $0.puck.x <= 604 })
    #expect(frames.filter { $0.time > 1.07 }.allSatisfy { $0.isLast && abs($0.puck.x - 600) < 1e-9 })
  }

  @Test func aPlaceThatTheHandNeverReachesTriggersNothing() throws {
    let steps = Device.mouse.steps(rate: 90, seconds: 1000.0 / 600)
    #expect(try frames(of: steps, rate: 240, seconds: 2).allSatisfy { $0.puck.farthest <= 1001 })
    var effectHost = configuration.makeEffectHost()
    for step in steps { effectHost.apply(step) }
    _ = effectHost.resampled(at: effectHost.time + 0.011)
    #expect(effectHost.takeRequests() == [])
  }

  @Test(arguments: Device.allCases) func anExportMovesByEqualSteps(device: Device) throws {
    var playback = configuration.play(Recording(steps: device.steps(rate: 125, seconds: 1)))
    for frame in 1...60 {
      playback.seek(to: Double(frame) / 50)
      #expect(abs(try #require(playback.resampledHost.part as? Puck).x - min(12 * Double(frame), 600)) < 1e-6)
    }
  }

  @Test func anExportDoesNotCreepAcrossAPause() throws {
    let steps = [Step(0, .down(.zero)), Step(0.01, .move(Point(50, 0))), Step(1, .move(Point(300, 0)))]
    var playback = configuration.play(Recording(steps: steps))
    playback.seek(to: 0.99)
    #expect((playback.resampledHost.part as? Puck)?.x == 50)
  }
}
