import Twang

struct Message: Identifiable {
  let id: Int
  let row: Row
  var isRead: Bool = false

  /// A message that has been read shows its text.
  var lines: [String] { isRead ? (0...abs(id) % 3).map { "Line \($0 + 1) of a sample text." } : [] }
  var height: Double { RowStyle.height + (isRead ? 12 : 0) + 20 * Double(lines.count) }

  func draw(in canvas: inout Canvas) {
    RowStyle(canvas.palette).draw(row, isEmphasized: !isRead, in: &canvas)
    for (index, line) in lines.enumerated() {
      canvas.text(line, at: Point(72, 70 + 20 * Double(index)), TextStyle(size: 13, color: canvas.palette.ink))
    }
  }
}

/// What the mailbox asks of a server: a folder's newest messages, or those before one.
struct Query {
  let ticket: Ticket
  let folder: String
  var before: Int?
}

struct Mailbox: Part {
  typealias Report = Query

  var screen = SideMenu(
    title: "Folders", menu: List([Row("Inbox"), Row("Archive"), Row("Sent")]),
    content: Refreshable(
      title: "Inbox", header: BallRingHeader().configured { $0.fade = 0 },
      content: List<Message>([], height: \.height) { message, _, canvas in message.draw(in: &canvas) }))

  init() {
    screen.content.hasMore = true
    screen.content.refresh()
  }

  mutating func list(members: inout Members) {
    let folder = screen.content.title
    for news in members.add(&screen) {
      switch news {
      case .menu(.chose(let chosen)):
        screen.content.title = chosen.title
        screen.content.content.items = []
        screen.content.refresh()
        screen.close(in: members.context)
      case .content(.refresh(let ticket)): report(Query(ticket: ticket, folder: folder), in: &members.context)
      case .content(.loadMore(let ticket)):
        let oldest = screen.content.content.items.last?.id ?? 500
        report(Query(ticket: ticket, folder: folder, before: oldest), in: &members.context)
      default: break
      }
    }
    for case .chose(let message) in members.reports(of: List<Message>.self) {
      screen.content.content.update(message) { $0.isRead = true }
    }
  }

  mutating func take(_ result: Result<[Message], any Error>, for query: Query) {
    screen.content.finish(query.ticket, with: result) { list, messages in
      let newer = messages.filter { $0.id > list.items.first?.id ?? .min }
      list.items = query.before == nil ? newer + list.items : list.items + messages
    }
  }
}

/// Stands in for a real server. It is slow, and every third refresh fails.
actor SampleServer {
  enum Failure: Error { case offline }

  private var refreshes: Int = 0

  func messages(for query: Query) async throws -> [Message] {
    if query.before == nil { refreshes += 1 }
    let end = query.before ?? 500 + refreshes
    try await Task.sleep(for: .seconds(0.8))
    guard query.before != nil || refreshes % 3 != 0 else { throw Failure.offline }
    let topics = ["Agenda", "Tickets", "Receipt", "Photos", "Invitation"]
    return (end - 12..<end).reversed().map {
      Message(id: $0, row: Row(topics[abs($0) % 5], preview: "Sample \($0) in \(query.folder)"), isRead: $0 % 7 == 0)
    }
  }
}

let server = SampleServer()
let app = PartApplication(Mailbox(), title: "My Mail")
app.onReport = { query in
  app.answer(query.ticket) {
    try await server.messages(for: query)
  } then: { result, mailbox, _ in
    mailbox.take(result, for: query)
  }
}
do { try app.run() } catch { print("My Mail: \(error)") }
