import Synchronization
import Testing
import Twang
import TwangRuntime
import TwangTesting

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
    func height(of number: Int) -> Double { counted(Double(40 + number % 3 * 10)) }
    var driver = drive(
      List(Array(0..<100_000), id: counted, height: height) { number, _, canvas in
        canvas.text("\(counted(number))", at: .zero, TextStyle())
      })
    calls.store(0, ordering: .relaxed)
    driver.update { list, _ in list.scroll(toRow: 90_000) }
    driver.wait(1)
    driver.send(.down(Point(10, 599)), .up, .key(.up))
    #expect(driver.y(of: "90000") == 560)
    #expect(chosen(driver.reports) == [90_000])
    #expect(calls.load(ordering: .relaxed) == 12 + 2 + 2, "the rows in view, the press and the tap, and two selections")
  }

  @Test func keysSelectAndChooseAndKeepTheRowInView() {
    var driver = drive(numbers(0..<14))
    for _ in 0..<20 { driver.send(.key(.down)) }
    driver.send(.key(.enter))
    driver.wait(1)
    #expect(chosen(driver.reports) == [13])
    #expect(driver.reports.count == 15)
    #expect(driver.y(of: "13") == 550)
  }

  @Test func theSelectionAndThePlaceFollowTheirItems() {
    var driver = drive(numbers(100..<200))
    driver.drag(from: Point(100, 500), by: Point(0, -420))
    driver.send(.down(Point(100, 100)), .up)
    driver.update { list, _ in list.items = Array(90..<200) }
    #expect(driver.y(of: "110") == 80)
    #expect(driver.part.selection == 20)
    driver.update { list, _ in list.items.removeAll { $0 == 110 } }
    #expect(driver.part.selection == nil)
    driver.update { list, _ in list.items = [] }
    driver.wait(2)
    #expect(driver.part.scroller.offset == 0)
    #expect(driver.isAtRest)
  }

  @Test(arguments: [0, -5, .nan, Double.infinity])
  func aRowOfNoUsableHeightIsOnePixelHigh(height: Double) {
    #expect(drive(numbers(0..<5000, height: height)).texts.count == 600)
  }

  @Test func aScrollViewScrollsAnyPart() {
    struct Poster: Part {
      typealias Report = Point

      mutating func handle(_ event: Event, in context: inout Context) {
        if case .tap(let point) = event { report(point, in: &context) }
      }
    }
    var driver = drive(ScrollView(height: 2000, content: Poster()))
    driver.drag(from: Point(100, 500), by: Point(0, -300))
    driver.send(.down(Point(10, 20)), .up)
    #expect(driver.reports == [Point(10, 320)])
  }

  /// How often the list asks for an identity or a height during a change.
  private func work(count: Int, id: @escaping (Int) -> Int, _ change: (inout List<Int>) -> Void) -> Int {
    var calls = 0
    func counted<Value>(_ value: Value) -> Value {
      calls += 1
      return value
    }
    var driver = drive(List(Array(0..<count), id: { counted(id($0)) }, height: { _ in counted(50) }) { _, _, _ in })
    calls = 0
    driver.update { list, _ in change(&list) }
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
    var driver = drive(
      List((0..<50).map { [$0, 50] }, id: { $0[0] }, height: { Double($0[1]) }) { item, _, canvas in
        canvas.text("\(item[0])", at: .zero, TextStyle())
      })
    driver.drag(from: Point(100, 500), by: Point(0, -420))
    driver.update { list, _ in list.items[0][1] = 90 }
    #expect(driver.y(of: "10") == 80)
    #expect(driver.part.scroller.offset == 460)
  }

  @Test func aClickDuringAWheelsGlideChooses() {
    var driver = drive(numbers(0..<100))
    driver.send(.wheel(Point(0, 64)))
    driver.wait(0.05)
    driver.send(.down(Point(10, 10)), .up)
    #expect(chosen(driver.reports) == [0])
  }

  @Test(arguments: [(Key.up, "39", 550.0), ("End", "39", 550)])
  func whatAKeyReachesInASheetIsInTheWindow(key: Key, row: String, y: Double) {
    var driver = drive(BottomSheet(content: numbers(0..<40), page: List()))
    driver.send(.key(key))
    driver.wait(2)
    #expect(driver.y(of: row) == y)
  }

  @Test func aSheetRisesNoFurtherThanARowNeeds() {
    var driver = drive(BottomSheet(content: numbers(0..<40), page: numbers(100..<140)))
    let stops = [1, 4, 0, 5].map { index in
      driver.update { sheet, _ in sheet.content.select(index) }
      driver.wait(2)
      return driver.part.stop
    }
    #expect(stops == [.low, .middle, .middle, .high])
    driver.update { sheet, _ in
      sheet.stop = .low
      sheet.page.select(30)
    }
    #expect(driver.part.stop == .low)
  }

  @Test func aScrollViewShowsTheRowThatIsSelectedInIt() {
    var driver = drive(ScrollView(height: 1000, content: numbers(0..<40)))
    driver.send(.key(.up))
    driver.wait(2)
    #expect(driver.y(of: "39") == 550)
  }

  @Test func aWheelOverThePageScrollsThePageAndNotWhatLiesOnIt() {
    var sheet = drive(BottomSheet(content: List(), page: numbers(0..<40)))
    sheet.send(.hover(Point(10, 10)), .wheel(Point(0, 64)))
    #expect(sheet.part.stop == .low)
    var card = drive(FloatingCard(content: List(), page: numbers(0..<13)))
    card.send(.hover(Point(10, 10)), .wheel(Point(0, -64)))
    #expect(card.partHost.isAtRest)
  }
}
