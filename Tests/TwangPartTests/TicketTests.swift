import BuiltInEffects
import Testing
import Twang
import TwangRuntime
import TwangTesting

@Suite struct TicketTests {
  private typealias Mailbox = Refreshable<ElasticHeader, List<Int>>

  private var driver = drive(
    Mailbox(title: "Own title", header: ElasticHeader(), content: numbers(0..<20)))

  private var tickets: [Ticket] {
    driver.reports.compactMap {
      switch $0 {
      case .refresh(let ticket), .loadMore(let ticket): ticket
      default: nil
      }
    }
  }

  private mutating func answer(_ index: Int, with items: [Int]) {
    let ticket = tickets[index]
    driver.update { mailbox, _ in mailbox.finish(ticket) { $0.items = items } }
    driver.wait(5)
  }

  @Test mutating func aPullAsksOnceAndWaitsForItsAnswer() throws {
    driver.drag(from: Point(100, 100), by: Point(0, 400))
    driver.wait(5)
    driver.drag(from: Point(100, 100), by: Point(0, 400))
    driver.wait(5)
    try #require(tickets.count == 1)
    try #require(driver.y(of: "0") == 100)
    answer(0, with: [7])
    #expect(driver.texts.map(\.string) == ["7", "Own title"])
    #expect(driver.y(of: "7") == 50)
    #expect(driver.isAtRest)
  }

  @Test(arguments: [true, false])
  mutating func aLateAnswerIsNotTakenForTheNextRequests(byEscape: Bool) throws {
    driver.send(.key("r"))
    driver.wait(1)
    if byEscape { driver.send(.key(.escape)) }
    driver.wait(3)
    driver.update { mailbox, _ in mailbox.refresh() }
    try #require(tickets.count == 2)
    try #require(driver.withdrawnTickets == [tickets[0]])
    answer(0, with: [1])
    #expect(driver.part.content.items.count == 20)
    #expect(driver.part.state.refresh != nil)
    answer(1, with: [2])
    answer(1, with: [3])
    #expect(driver.part.content.items == [2])
    #expect(driver.part.state.refresh == nil)
  }

  @Test mutating func aFailureIsShownAndTheRowsStay() throws {
    driver.send(.key("F5"))
    let ticket = try #require(tickets.first)
    driver.update { mailbox, _ in mailbox.fail(ticket, with: "Sample failure") }
    driver.wait(5)
    #expect(driver.y(of: "Sample failure") != nil)
    #expect(driver.y(of: "0") == 50)
    #expect(driver.isAtRest)
  }

  @Test(arguments: [("F5", "Could not refresh"), ("l", "Could not load more")])
  mutating func aFailureNamesTheRequestThatFailed(key: Key, heading: String) throws {
    driver.update { mailbox, _ in mailbox.hasMore = true }
    driver.send(.key(key))
    let ticket = try #require(tickets.first)
    driver.update { mailbox, _ in mailbox.fail(ticket, with: "offline") }
    driver.wait(5)
    #expect(driver.y(of: heading) != nil)
    #expect(driver.elements.filter { $0.role == .status }.map(\.label) == ["\(heading): offline"])
  }

  @Test mutating func aPullUpLoadsMoreOnlyIfThereIsMore() throws {
    driver.drag(from: Point(100, 590), by: Point(0, -700))
    driver.wait(2)
    #expect(tickets == [])
    driver.update { mailbox, _ in mailbox.hasMore = true }
    driver.drag(from: Point(100, 590), by: Point(0, -200))
    driver.wait(2)
    try #require(driver.reports.map { "\($0)".prefix(8) } == ["loadMore"])
    answer(0, with: Array(0..<40))
    #expect(driver.y(of: "20") == 550)
    #expect(driver.isAtRest)
  }

  @Test func aPushedPageShowsTheRowsThatCameBeforeIt() {
    var driver = drive(Navigator(Probe()))
    driver.show([Row("Early")])
    driver.update { navigator, _ in navigator.push(Refreshable(header: ElasticHeader())) }
    driver.settle()
    #expect(driver.y(of: "Early") != nil)
  }

  @Test func aTabGetsTheAnswerThatCameWhileItWasNotListed() {
    let tabs = Board((isShown: true, rows: Refreshable(header: ElasticHeader()))) { state, members in
      if state.isShown { members.add(&state.rows) }
    }
    var driver = drive(tabs)
    driver.show([Row("Old")])
    driver.key("F5")
    driver.update { tabs, _ in tabs.state.isShown = false }
    driver.show([Row("New")])
    driver.update { tabs, _ in tabs.state.isShown = true }
    driver.settle()
    #expect(driver.part.state.rows.content.items == [Row("New")])
    #expect(driver.isAtRest)
  }

  @Test(arguments: ["elastic-refresh", "ball-ring", "inbox"])
  func onlyTheAnswerEndsARefreshOfTheHostsRows(name: String) throws {
    let effect = try Registry(Registry.builtInEffects).effect(named: name)
    let options = EffectHost.Options(hasOutsideSource: true)
    var effectHost = EffectConfiguration(registry: try Registry([effect]), effect: effect, options: options)
      .makeEffectHost()
    effectHost.apply(.rows([Row("Old")]), at: 0)
    effectHost.apply(.key("r"), at: 1)
    effectHost.apply(.menu([Row("Item")]), at: 2)
    effectHost.apply(.unaskedRows([Row("Unasked")]), at: 3)
    effectHost.advance(to: 20)
    #expect(effectHost.plottedValues[0].value >= 50)
    effectHost.apply(.rows([Row("New")]), at: 20)
    effectHost.advance(to: 30)
    #expect(effectHost.plottedValues[0].value == 0)
    #expect(effectHost.isAtRest)
  }
}
