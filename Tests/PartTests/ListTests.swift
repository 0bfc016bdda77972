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
    #expect(hand.y(of: "90000") == 560)
    #expect(chosen(hand.reports) == [90_000])
    #expect(calls.load(ordering: .relaxed) == 12 + 2, "the rows in view, and the two that were selected")
  }

  @Test func keysSelectAndChooseAndKeepTheRowInView() {
    var hand = Hand(numbers(0..<14))
    for _ in 0..<20 { hand.send(.key(.down)) }
    hand.send(.key(.enter))
    hand.wait(1)
    #expect(chosen(hand.reports) == [13])
    #expect(hand.reports.count == 15)
    #expect(hand.y(of: "13") == 550)
  }

  @Test func theSelectionAndThePlaceFollowTheirItems() {
    var hand = Hand(numbers(100..<200))
    hand.drag(from: Point(100, 500), by: Point(0, -420))
    hand.send(.down(Point(100, 100)), .up)
    hand.update { list, _ in list.items = Array(90..<200) }
    #expect(hand.y(of: "110") == 80)
    #expect(hand.root.selection == 20)
    hand.update { list, _ in list.items.removeAll { $0 == 110 } }
    #expect(hand.root.selection == nil)
    hand.update { list, _ in list.items = [] }
    hand.wait(2)
    #expect(hand.root.scroller.offset == 0)
    #expect(hand.runner.isAtRest)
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

  /// How often the list asks for an identity or a height during a change.
  private func work(count: Int, id: @escaping (Int) -> Int, _ change: (inout List<Int>) -> Void) -> Int {
    var calls = 0
    func counted<Value>(_ value: Value) -> Value {
      calls += 1
      return value
    }
    var hand = Hand(List(Array(0..<count), id: { counted(id($0)) }, height: { _ in counted(50) }) { _, _, _ in })
    calls = 0
    hand.update { list, _ in change(&list) }
    return calls
  }

  @Test func tenTimesTheChangesCostTenTimesAsMuch() {
    let changes: [(inout List<Int>) -> Void] = [
      { list in for index in list.items.indices { list.items[index] += 0x10000 } },
      { list in for item in list.items.reversed() { list.update(item) { $0 += 0x10000 } } },
      { list in for item in list.items { list.items.append(item + 0x8000) } },
    ]
    for change in changes {
      #expect(work(count: 1000, id: { $0 & 0xFFFF }, change) < 12 * work(count: 100, id: { $0 & 0xFFFF }, change))
    }
  }

  @Test func aRowThatGrowsAboveTheViewMovesNothingInIt() {
    var hand = Hand(
      List((0..<50).map { [$0, 50] }, id: { $0[0] }, height: { Double($0[1]) }) { item, _, canvas in
        canvas.text("\(item[0])", at: .zero, TextStyle())
      })
    hand.drag(from: Point(100, 500), by: Point(0, -420))
    hand.update { list, _ in list.items[0][1] = 90 }
    #expect(hand.y(of: "10") == 80)
    #expect(hand.root.scroller.offset == 460)
  }

  @Test func aClickDuringAWheelsGlideChooses() {
    var hand = Hand(numbers(0..<100))
    hand.send(.wheel(Point(0, 64)))
    hand.wait(0.05)
    hand.send(.down(Point(10, 10)), .up)
    #expect(chosen(hand.reports) == [0])
  }

  @Test(arguments: [(Key.up, "39", 550.0), ("End", "39", 550)])
  func whatAKeyReachesInASheetIsInTheWindow(key: Key, row: String, y: Double) {
    var hand = Hand(BottomSheet(content: numbers(0..<40), page: List()))
    hand.send(.key(key))
    hand.wait(2)
    #expect(hand.y(of: row) == y)
  }

  @Test func aSheetRisesNoFurtherThanARowNeeds() {
    var hand = Hand(BottomSheet(content: numbers(0..<40), page: numbers(100..<140)))
    let stops = [1, 4, 0, 5].map { index in
      hand.update { sheet, _ in sheet.content.select(index) }
      hand.wait(2)
      return hand.root.stop
    }
    #expect(stops == [.low, .middle, .middle, .high])
    hand.update { sheet, _ in
      sheet.stop = .low
      sheet.page.select(30)
    }
    #expect(hand.root.stop == .low)
  }

  @Test func aScrollViewShowsTheRowThatIsSelectedInIt() {
    var hand = Hand(ScrollView(height: 1000, content: numbers(0..<40)))
    hand.send(.key(.up))
    hand.wait(2)
    #expect(hand.y(of: "39") == 550)
  }

  @Test func aWheelOverThePageScrollsThePageAndNotWhatLiesOnIt() {
    var sheet = Hand(BottomSheet(content: List(), page: numbers(0..<40)))
    sheet.send(.hover(Point(10, 10)), .wheel(Point(0, 64)))
    #expect(sheet.root.stop == .low)
    var card = Hand(FloatingCard(content: List(), page: numbers(0..<13)))
    card.send(.hover(Point(10, 10)), .wheel(Point(0, -64)))
    #expect(card.runner.isAtRest)
  }
}
