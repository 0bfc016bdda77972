import Testing
import TwangTesting

@testable import Mail

struct MailboxTests {
  private var driver = PartDriver(Mailbox())

  /// Answers the mailbox's first query, as a server would.
  init() throws {
    try answer(with: .success([Message(id: 2, row: Row("Tickets")), Message(id: 1, row: Row("Agenda"))]))
  }

  private var titles: [String] { driver.elements.filter { $0.role == .row }.map(\.label) }

  private mutating func answer(with result: Result<[Message], any Error>) throws {
    let query = try #require(driver.reports.last)
    driver.update { mailbox, _ in mailbox.take(result, for: query) }
    driver.settle()
  }

  @Test mutating func aTapOpensAMessageAndASwipeGoesBack() throws {
    try driver.tap("Agenda", .row)
    #expect(driver.part.messages.map(\.isRead) == [false, true])
    driver.settle()
    #expect(titles == [])
    driver.drag(from: Point(100, 300), by: Point(250, 0))
    #expect(titles == ["Tickets", "Agenda"])
  }

  @Test mutating func aPullPutsNewMessagesOnTop() throws {
    driver.drag(from: Point(200, 100), by: Point(0, 500))
    #expect(driver.reports.count == 2)
    try answer(with: .success([Message(id: 3, row: Row("Receipt")), Message(id: 2, row: Row("Tickets"))]))
    #expect(titles == ["Receipt", "Tickets", "Agenda"])
  }

  @Test mutating func aSwipeDeletesAndUndoBringsItBack() throws {
    driver.drag(from: Point(400, 80), by: Point(-300, 0))
    #expect(titles == ["Agenda"])
    try driver.tap("Undo")
    driver.settle()
    #expect(titles == ["Tickets", "Agenda"])
  }

  @Test mutating func aFailureIsSpokenAndLosesNothing() throws {
    driver.key("F5")
    try answer(with: .failure(SampleServer.Failure.offline))
    #expect(try driver.element("Could not refresh: offline").role == .status)
    #expect(titles == ["Tickets", "Agenda"])
  }

  @Test mutating func aScreenReaderCanChangeTheFolder() throws {
    try driver.perform("toggle-menu", on: driver.element("Menu"))
    driver.settle()
    try driver.perform("activate", on: driver.element("Archive"))
    #expect(driver.reports.last?.folder == "Archive")
  }
}
