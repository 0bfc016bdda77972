import BuiltInEffects
import Testing
import TwangKit
import TwangRenderer
import TwangRuntime
import TwangTesting
import TwangWorkbench

struct BrowserTests {
  private var driver: PartDriver<Browser>

  init() throws {
    let registry = try Registry(Registry.builtInEffects)
    driver = PartDriver(
      Browser(EffectConfiguration(registry: registry, effect: registry.effects[0], measurer: CairoMeasurer())))
  }

  @Test(arguments: [true, false]) mutating func aDemoPlaysOnlyUnderThePointerOrTheFocus(isByPointer: Bool) {
    let resting = driver.canvas.commands
    #expect(driver.isAtRest)
    if isByPointer { driver.hover(at: Point(200, 150)) } else { driver.key(.down) }
    driver.wait(0.2)
    let playing = driver.canvas.commands
    driver.wait(0.2)
    #expect(driver.canvas.commands != playing)
    if isByPointer { driver.hover(at: nil) } else { driver.tap(at: Point(200, 20)) }
    #expect(driver.isAtRest)
    #expect(driver.canvas.commands == resting)
  }

  @Test mutating func theEffectGetsItsRowsItsKeysAndAScreenReader() throws {
    try driver.tap("elastic-refresh", .row)
    driver.settle()
    let middleOfFirstRow: Double = 36 + 50 + 22
    #expect(driver.y(of: "Banjo") == middleOfFirstRow)
    try driver.perform("refresh", on: driver.element("Refresh"))
    driver.wait(5)
    #expect(driver.texts.contains { $0.string.hasPrefix("New sample") })
    driver.key(.escape)
    driver.key(.left, with: .alt)
    driver.pinch(at: Point(200, 400), scale: 0.3)
    driver.settle()
    #expect(driver.y(of: "Twang") == nil)
    driver.key("Tab")
    driver.key(.enter)
    driver.wait(1)
    #expect(driver.y(of: "Twang") == 25)
  }

  @Test mutating func anOpenEffectShowsTheCommandThatCopiesIt() throws {
    try driver.tap("flowing-menu", .row)
    driver.settle()
    #expect(driver.y(of: "twang new Mine --from flowing-menu") != nil)
  }
}
