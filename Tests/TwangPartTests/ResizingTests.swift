import Testing
import TwangCheck
import TwangKit
import TwangTesting

/// Any round of resizes returns to the same place.
struct ResizingTests {
  private func checkRound(of part: some Scrolling, seed: Int) {
    var random = SeededRandom(seed: seed)
    var driver = drive(part)
    driver.wheel(by: Point(0, Double(random.whole(below: 2400))), at: Point(200, 300))
    driver.settle()
    let before = driver.part.scroller.offset
    for _ in 0...random.whole(below: 6) {
      driver.resize(to: Size(Double(240 + random.whole(below: 1500)), Double(320 + random.whole(below: 1500))))
      driver.wait(random.pick([0, 0.05, 2]))
    }
    driver.resize(to: Size(400, 600))
    driver.wait(3)
    #expect(abs(driver.part.scroller.offset - before) < 1e-6)
  }

  @Test(arguments: 0..<20) func aGridReturns(seed: Int) {
    checkRound(of: tiles(0..<50, in: .grid(minimumWidth: 130, gap: 2)), seed: seed)
  }

  @Test(arguments: 0..<10) func rowsReturn(seed: Int) {
    checkRound(of: tiles(0..<40), seed: seed)
    checkRound(of: numbers(0..<40), seed: seed)
    checkRound(of: ScrollView(height: { 800_000 / $1.size.width }, content: Tile(id: 0)), seed: seed)
  }
}
