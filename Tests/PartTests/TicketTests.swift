import Testing
import Twang
import TwangSession
import TwangStage

@Suite struct TicketTests {
  private typealias Mailbox = Refreshable<ElasticHeader, List<Int>>

  private var hand = Hand<Mailbox>(Mailbox(title: "Own title", header: ElasticHeader(), content: numbers(0..<20)))

  private var tickets: [Ticket] {
    hand.reports.compactMap {
      switch $0 {
      case .refresh(let ticket), .loadMore(let ticket): ticket
      default: nil
      }
    }
  }

  private mutating func answer(_ index: Int, with items: [Int]) {
    let ticket = tickets[index]
    hand.update { mailbox, _ in mailbox.finish(ticket) { $0.items = items } }
    hand.wait(5)
  }

  @Test mutating func aPullAsksOnceAndWaitsForItsAnswer() throws {
    hand.drag(from: Point(100, 100), by: Point(0, 400))
    hand.wait(5)
    hand.drag(from: Point(100, 100), by: Point(0, 400))
    hand.wait(5)
    try #require(tickets.count == 1)
    try #require(hand.y(of: "0") == 100)
    answer(0, with: [7])
    #expect(hand.texts.map(\.string) == ["7", "Own title"])
    #expect(hand.y(of: "7") == 50)
    #expect(hand.runner.isAtRest)
  }

  @Test(arguments: [true, false])
  mutating func aLateAnswerIsNotTakenForTheNextRequests(byEscape: Bool) throws {
    hand.send(.key("r"))
    hand.wait(1)
    if byEscape { hand.send(.key(.escape)) }
    hand.wait(3)
    hand.update { mailbox, _ in mailbox.refresh() }
    try #require(tickets.count == 2)
    try #require(hand.withdrawn == [tickets[0]])
    answer(0, with: [1])
    #expect(hand.root.content.items.count == 20)
    #expect(hand.root.state.refresh != nil)
    answer(1, with: [2])
    answer(1, with: [3])
    #expect(hand.root.content.items == [2])
    #expect(hand.root.state.refresh == nil)
  }

  @Test mutating func aFailureIsShownAndTheRowsStay() throws {
    hand.send(.key("F5"))
    let ticket = try #require(tickets.first)
    hand.update { mailbox, _ in mailbox.fail(ticket, with: "Sample failure") }
    hand.wait(5)
    #expect(hand.y(of: "Sample failure") != nil)
    #expect(hand.y(of: "0") == 50)
    #expect(hand.runner.isAtRest)
  }

  @Test mutating func aPullUpLoadsMoreOnlyIfThereIsMore() throws {
    hand.drag(from: Point(100, 590), by: Point(0, -700))
    hand.wait(2)
    #expect(tickets == [])
    hand.update { mailbox, _ in mailbox.hasMore = true }
    hand.drag(from: Point(100, 590), by: Point(0, -200))
    hand.wait(2)
    try #require(hand.reports.map { "\($0)".prefix(8) } == ["loadMore"])
    answer(0, with: Array(0..<40))
    #expect(hand.y(of: "20") == 550)
    #expect(hand.runner.isAtRest)
  }

  @Test(arguments: ["elastic-refresh", "ball-ring", "inbox"])
  func onlyTheAnswerEndsARefreshOfTheHostsRows(name: String) throws {
    let effect = try Registry(Registry.builtInEffects).effect(named: name)
    let options = Stage.Options(hasOutsideSource: true)
    var stage = Launch(registry: try Registry([effect]), effect: effect, options: options).makeStage()
    stage.apply(.rows([Row("Old")]), at: 0)
    stage.apply(.key("r"), at: 1)
    stage.apply(.menu([Row("Item")]), at: 2)
    stage.apply(.unaskedRows([Row("Unasked")]), at: 3)
    stage.advance(to: 20)
    #expect(stage.plottedValue >= 50)
    stage.apply(.rows([Row("New")]), at: 20)
    stage.advance(to: 30)
    #expect(stage.plottedValue == 0)
    #expect(stage.isAtRest)
  }
}
