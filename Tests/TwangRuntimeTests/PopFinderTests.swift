import Testing
import Twang
import TwangCheck
import TwangRuntime

/// A card that crosses the window in half a second, and that can change abruptly on its way.
private struct Crossing: Effect {
  static let description = EffectDescription(name: "crossing", summary: "")

  @Parameter(0...100, help: "") var jump = 0.0
  @Parameter(0...1, help: "") var fade = 0.0
  @Parameter(0...0.1, help: "") var tilt = 0.0
  var progress = Motion()

  mutating func list(members: inout Members) {
    members.add(&progress)
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    if case .tap = event { progress.ease(to: 1, duration: 0.5, in: context) }
  }

  func draw(in canvas: inout Canvas) {
    let isLate = progress.value > 0.4
    let frame = Rect(x: 300 * progress.value + (isLate ? jump : 0), y: 40, width: 64, height: 64)
    canvas.fill(canvas.bounds, .black)
    canvas.warped(frame, by: .tilt(y: tilt)) { $0.fill(frame, .white.opacity(isLate ? 1 - fade : 1)) }
  }
}

@Suite struct PopFinderTests {
  private func advice(with settings: [Setting]) throws -> [String] {
    var configuration = EffectConfiguration(registry: try Registry([Crossing.self]), effect: Crossing.self)
    configuration.settings = settings
    var gesture = Recording(effect: "crossing")
    gesture.steps = [Step(0, .down(Point(9, 9))), Step(0.01, .up)]
    return PopFinder.advice(for: gesture, configuration: configuration) {}
  }

  @Test(arguments: [0, 0.05])
  func aFastMovementIsNoPop(tilt: Double) throws {
    #expect(try advice(with: [Setting("tilt", .number(tilt))]) == [])
  }

  @Test(arguments: [Setting("jump", .number(20)), Setting("fade", .number(0.4))], [0, 0.05])
  func aPopIsFoundInTheMiddleOfAFastMovement(pop: Setting, tilt: Double) throws {
    #expect(try advice(with: [pop, Setting("tilt", .number(tilt))]).count == 1)
  }
}
