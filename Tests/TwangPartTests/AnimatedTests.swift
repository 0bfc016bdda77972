import Testing
import TwangKit
import TwangRuntime
import TwangTesting

struct AnimatedTests {
  /// Follows a drag, and reports every step.
  struct Card: Part, Identifiable {
    typealias Report = Drag.Phase

    let id: Int
    var isRaised: Bool = true

    var dragClaim: DragClaim? { .everything }

    mutating func list(members: inout Members) {
      members.draw { $0.text("\(id)", at: .zero, TextStyle()) }
    }

    mutating func handle(_ event: Event, in context: inout Context) {
      guard case .drag(let drag) = event else { return }
      context.carry(drag, raising: isRaised)
      report(drag.phase, in: &context)
    }
  }

  struct Pile: Part {
    typealias Report = String

    var cards: Animated<Card>

    init(_ ids: [Int], entry: Transition = .slide(from: .right), exit: Transition = .slide(from: .bottom)) {
      cards = Animated(ids.map { Card(id: $0) }, entry: entry, exit: exit)
    }

    mutating func list(members: inout Members) {
      let news = members.add(&cards) { index, _ in
        Spot(Rect(x: 0, y: 100 * Double(index), width: 200, height: 100))
      }
      for (id, phase) in news where phase != .moved { report("\(id) \(phase)", in: &members.context) }
    }
  }

  @Test func itemsThatAreThereFromTheStartDoNotEnter() {
    let driver = drive(Pile([1, 2]))
    #expect(driver.isAtRest)
    #expect(driver.place(of: 2) == Point(0, 100))
  }

  @Test(arguments: [true, false]) func aCarriedCardIsInFrontOnlyIfRaisedAndOnlyWhileItMoves(isRaised: Bool) {
    var driver = drive(Pile([]).configured { $0.cards.items = [Card(id: 1, isRaised: isRaised), Card(id: 2)] })
    driver.press(at: Point(50, 50))
    driver.move(by: Point(0, 80))
    driver.wait(1)
    #expect(driver.texts.map(\.string) == (isRaised ? ["2", "1"] : ["1", "2"]))
    driver.release()
    while driver.y(of: 1) ?? 0 > 0.5 { driver.wait(0.01) }
    // The card seems to be home. Any copy of it in front has all but faded.
    #expect(driver.texts.map(\.string).prefix(2) == ["1", "2"])
    #expect(driver.opacities.allSatisfy { $0 < 0.1 })
  }

  @Test func aStaggerStartsEachLater() throws {
    var driver = drive(Pile([]).configured { $0.cards.choreography.stagger = 0.1 })
    driver.update { pile, _ in pile.cards.items = [Card(id: 1), Card(id: 2)] }
    driver.wait(0.1)
    let first = try #require(driver.place(of: 1)).x
    #expect(first < 300)
    #expect(driver.place(of: 2)?.x == 400)
    driver.wait(0.1)
    #expect(abs(try #require(driver.place(of: 2)).x - first) < 1e-6)
  }

  @Test func yourOwnTransitionIsToldTheAbsenceAndAGoneItemIsForgotten() throws {
    let own = Transition { absence, frame, _ in Placement(offset: Point(frame.width * absence, 0)) }
    var driver = drive(Pile([1], exit: own.combined(with: .fade)))
    driver.update { pile, _ in pile.cards.items = [] }
    driver.wait(0.1)
    #expect(abs(try #require(driver.place(of: 1)).x / 200 + driver.opacities[0] - 1) < 1e-9)
    driver.settle()
    #expect(driver.part.identifiedMembers(of: Card.self, in: driver.partHost.context).isEmpty)
    #expect(driver.partHost.dueTime == nil)
  }

  @Test func aPressFindsAnItemWhereItIsOnItsWay() throws {
    var driver = drive(Pile([]))
    driver.update { pile, _ in pile.cards.items = [Card(id: 1)] }
    driver.wait(0.06)
    driver.tap(at: Point(10, 10))
    driver.press(at: try #require(driver.place(of: 1)) + Point(10, 10))
    #expect(driver.reports == ["1 began"])
  }

  @Test(arguments: [true, false]) func aCaughtItemStaysUnderTheHandAndLandsWithoutADetour(reducedMotion: Bool) throws {
    var driver = PartDriver(Pile([2]), reducedMotion: reducedMotion)
    driver.update { pile, _ in pile.cards.items.insert(Card(id: 1), at: 0) }
    driver.wait(0.1)
    let caught = try #require(driver.place(of: 1))
    driver.press(at: caught + Point(10, 10))
    driver.move(by: Point(0, 100))
    driver.wait(1)
    #expect(driver.place(of: 1) == caught + Point(0, 100))
    #expect(driver.part.cards.frame(of: 1)?.y == 100)
    driver.release()
    driver.settle()
    #expect(driver.place(of: 1) == .zero)
    #expect(driver.opacities.isEmpty)
  }

  @Test func aThrownItemFliesOnAsItLeaves() throws {
    var driver = drive(
      Board(Animated([Card(id: 1)], entry: .fade)) { cards, members in
        let news = members.add(&cards) { _, _ in Spot(Rect(Size(200, 100))) }
        if news.contains(where: { $0.report == .ended }) { cards.items = [] }
      })
    driver.fling(from: Point(50, 50), velocity: Point(1000, 0))
    driver.wait(0.01)
    #expect(abs(try #require(driver.place(of: 1)).x - 110) < 0.2)
  }

  @Test func aHeldItemThatIsRemovedIsCancelledUnheard() {
    var driver = drive(Pile([1, 2]))
    driver.press(at: Point(50, 50))
    driver.move(by: Point(80, 0))
    let cards = driver.part.cards.items
    driver.update { pile, _ in pile.cards.items.removeFirst() }
    driver.move(by: Point(80, 0))
    driver.release()
    #expect(driver.reports == ["1 began"])
    #expect(driver.reports(of: Card.self).allSatisfy { $0 == .began || $0 == .moved })
    #expect(driver.place(of: 1)?.x == 80)
    #expect(driver.place(of: cards[1].id)?.x == 0)
  }

  @Test func twinsGetAMessageAndNoTrap() {
    let driver = drive(Pile([4, 5, 4]))
    #expect(driver.flaws == ["two items have the id 4; only the first is shown"])
    #expect(driver.texts.map(\.string) == ["4", "5"])
  }

  @Test func withReducedMotionItOnlyFades() {
    var driver = PartDriver(Pile([]), reducedMotion: true)
    driver.update { pile, _ in pile.cards.items = [Card(id: 1)] }
    driver.wait(0.1)
    #expect(driver.place(of: 1) == .zero)
    #expect(driver.opacities.count == 1)
  }
}
