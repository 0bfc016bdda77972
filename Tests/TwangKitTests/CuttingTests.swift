import Testing
import TwangKit

@Suite struct CuttingTests {
  private let whole = Rect(x: 10, y: 20, width: 100, height: 200)

  @Test(
    arguments: [
      (.top, [10, 20, 100, 30], [10, 55, 100, 165]), (.bottom, [10, 190, 100, 30], [10, 20, 100, 165]),
      (.left, [10, 20, 30, 200], [45, 20, 65, 200]), (.right, [80, 20, 30, 200], [10, 20, 65, 200]),
    ] as [(Edge, [Double], [Double])])
  func aBarComesOffEachSide(side: Edge, bar: [Double], rest: [Double]) {
    var area = whole
    #expect(area.cut(side, 30, gap: 5).components == bar)
    #expect(area.components == rest)
  }

  @Test func nothingBecomesSmallerThanNothing() {
    var area = whole
    #expect(area.cut(.top, 500, gap: 9) == whole)
    #expect(area == Rect(x: 10, y: 220, width: 100, height: 0))
    #expect(whole.rows(0) == [])
    #expect(whole.columns(3, gap: 80).map(\.width) == [0, 0, 0])
  }

  @Test func rowsAndColumnsFillIt() {
    #expect(whole.rows(2, gap: 10).map(\.components) == [[10, 20, 100, 95], [10, 125, 100, 95]])
    #expect(whole.columns(4).map(\.x) == [10, 35, 60, 85])
  }

  @Test func rectanglesMixAndTakeASize() {
    var half = Rect.zero.mixed(with: whole, by: 0.5)
    #expect(half == Rect(x: 5, y: 10, width: 50, height: 100))
    half.size = .zero
    #expect(half.center == Point(5, 10))
  }
}
