import Testing
import Twang
import TwangCheck
import TwangRuntime

private struct Blank: Effect {
  static let description = EffectDescription(name: "blank", summary: "")
}

@Suite struct EffectCheckerTests {
  /// A stretch of a long gesture that is played without a sign of life would count as a hang.
  @Test func aLongGestureGivesASignOfLifeForEachStep() throws {
    var gesture = Recording(effect: "blank")
    gesture.steps = (0..<500).map { Step(Double($0) / 1000, .cancel) }
    var checker = EffectChecker(
      gesture, configuration: EffectConfiguration(registry: try Registry([Blank.self]), effect: Blank.self))
    var pulses = 0
    #expect(checker.run { pulses += 1 } == nil)
    #expect(pulses >= gesture.steps.count)
  }
}
