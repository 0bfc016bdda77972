import Synchronization
import Testing
import Twang
import TwangStage

@Suite struct ListTests {
  private func chosen(_ reports: [List<Int>.Report]) -> [Int] {
    reports.compactMap { if case .chose(let number) = $0 { number } else { nil } }
  }

  @Test func onlyVisibleRowsCostAnything() {
    let calls = Atomic(0)
    func counted<Value>(_ value: Value) -> Value {
      calls.add(1, ordering: .relaxed)
      return value
    }
    var hand = Hand(
      List(Array(0..<100_000), id: counted, height: { counted(Double(40 + $0 % 3 * 10)) }) { number, _, canvas in
        canvas.text("\(counted(number))", at: .zero, TextStyle())
      })
    calls.store(0, ordering: .relaxed)
    hand.update { list, _ in list.scroll(toRow: 90_000) }
    hand.wait(1)
    hand.send(.down(Point(10, 599)), .up, .key(.up))
    #expect(hand.y(of: "90000") == 560 && chosen(hand.reports) == [90_000])
    #expect(calls.load(ordering: .relaxed) == 12)
  }

  @Test func keysSelectAndChooseAndKeepTheRowInView() {
    var hand = Hand(numbers(0..<14))
    for _ in 0..<20 { hand.send(.key(.down)) }
    hand.send(.key(.enter))
    hand.wait(1)
    #expect(chosen(hand.reports) == [13] && hand.reports.count == 15 && hand.y(of: "13") == 550)
  }

  @Test func theSelectionAndThePlaceFollowTheirItems() {
    var hand = Hand(numbers(100..<200))
    hand.drag(from: Point(100, 500), by: Point(0, -420))
    hand.send(.down(Point(100, 100)), .up)
    hand.update { list, _ in list.items = Array(90..<200) }
    #expect(hand.y(of: "110") == 80 && hand.root.selection == 20)
    hand.update { list, _ in list.items.removeAll { $0 == 110 } }
    #expect(hand.root.selection == nil)
    hand.update { list, _ in list.items = [] }
    hand.wait(2)
    #expect(hand.root.scroller.offset == 0 && hand.runner.isAtRest)
  }

  @Test(arguments: [0, -5, .nan, Double.infinity])
  func aRowOfNoUsableHeightIsOnePixelHigh(height: Double) {
    #expect(Hand(numbers(0..<5000, height: height)).texts.count == 600)
  }

  @Test func aScrollViewScrollsAnyPart() {
    struct Poster: Part {
      typealias Report = Point

      mutating func handle(_ event: Event, in context: inout Context) {
        if case .tap(let point) = event { report(point, in: &context) }
      }
    }
    var hand = Hand(ScrollView(height: 2000, content: Poster()))
    hand.drag(from: Point(100, 500), by: Point(0, -300))
    hand.send(.down(Point(10, 20)), .up)
    #expect(hand.reports == [Point(10, 320)])
  }
}
