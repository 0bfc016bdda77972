import Testing
import Twang
import TwangCheck
import TwangRuntime
import TwangTesting

struct LoopTests {
  private struct Spinner: Effect {
    static let description = EffectDescription(name: "spinner", summary: "")

    var spin = Loop(period: 2)

    mutating func list(members: inout Members) { members.add(&spin) }
    func draw(in canvas: inout Canvas) { canvas.text("0", at: Point(turns: spin.phase, length: 99), TextStyle()) }
  }

  @Test func aLoopRepeatsAndKeepsItsPhaseWhenStoppedOrRetimed() {
    var driver = drive(Spinner())
    driver.wait(4.5)
    #expect(driver.part.spin.phase == 0.25)
    #expect(!driver.isAtRest)
    driver.update { spinner, _ in spinner.spin.isRunning = false }
    driver.wait(1.3)
    #expect(driver.isAtRest)
    driver.update { spinner, _ in (spinner.spin.isRunning, spinner.spin.period) = (true, 1) }
    driver.wait(0.5)
    #expect(abs(driver.part.spin.phase - 0.75) < 1e-9)
  }

  @Test(arguments: [(2, true), (0, false), (.nan, false), (-1, false)] as [(Double, Bool)])
  func itStandsStillWithReducedMotionOrWithoutAPeriod(period: Double, reducedMotion: Bool) {
    var driver = PartDriver(Spinner(spin: Loop(period: period)), reducedMotion: reducedMotion)
    driver.wait(0.5)
    #expect(driver.isAtRest)
    #expect(driver.part.spin.phase == 0)
  }

  @Test func aCoveredPagesLoopDrawsNoFrames() {
    var navigator = Navigator(Spinner())
    navigator.push(Tile(id: 1))
    #expect(drive(navigator).isAtRest)
  }

  @Test func theCheckerPassesItAndAnExportHasWholePeriods() throws {
    let configuration = EffectConfiguration(registry: try Registry([Spinner.self]), effect: Spinner.self, measurer: nil)
    let gesture = Recording(steps: [Step(2.5, .key("a"))])
    var checker = EffectChecker(gesture, configuration: configuration)
    #expect(checker.run().map(String.init(describing:)) == nil)
    #expect(configuration.play(gesture).endTime == 4)
    #expect(configuration.play(Recording()).endTime == 2)
  }
}
