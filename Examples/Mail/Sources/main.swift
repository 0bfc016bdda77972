import Twang

struct Message: Identifiable, ItemPart {
  let id: Int
  let row: Row
  var isRead: Bool = false

  /// A message that has been read shows its text.
  var lines: [String] { isRead ? (0...abs(id) % 3).map { "Line \($0 + 1) of a sample text." } : [] }
  var height: Double { RowStyle.height + (isRead ? 12 : 0) + 20 * Double(lines.count) }

  func draw(in canvas: inout Canvas) {
    canvas.atTextSize { canvas in
      RowStyle(canvas.palette).draw(row, isEmphasized: !isRead, in: &canvas)
      for (index, line) in lines.enumerated() {
        canvas.text(line, at: Point(72, 70 + 20 * Double(index)), TextStyle(size: 13, color: canvas.palette.ink))
      }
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
      content: LazyItems([Message](), in: .rows(height: \.height)) { Swipeable($0, trailing: [.delete]) }))
  private var deleted: [Message] = []
  private var undo = Button("Undo")

  var messages: [Message] {
    get { screen.content.content.items }
    set { screen.content.content.items = newValue }
  }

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
        (messages, deleted) = ([], [])
        screen.content.refresh()
        screen.close(in: members.context)
      case .content(.refresh(let ticket)): report(Query(ticket: ticket, folder: folder), in: &members.context)
      case .content(.loadMore(let ticket)):
        report(Query(ticket: ticket, folder: folder, before: messages.last?.id ?? 500), in: &members.context)
      default: break
      }
    }
    for news in members.reports(of: LazyItems<Swipeable<Message>>.self) {
      if case .chose(let id) = news { messages[id: id]?.isRead = true }
      guard case .item(let id, .acted(.delete)) = news, let message = messages[id: id] else { continue }
      deleted.append(message)
      messages[id: id] = nil
    }
    guard !deleted.isEmpty else { return }
    for case .pressed in members.add(&undo, in: Rect(x: members.bounds.maxX - 78, y: 9, width: 70, height: 32)) {
      messages = (messages + [deleted.removeLast()]).sorted { $0.id > $1.id }
    }
  }

  mutating func take(_ result: Result<[Message], any Error>, for query: Query) {
    let gone = Set(deleted.map(\.id))
    screen.content.finish(query.ticket, with: result) { list, fetched in
      let new = fetched.filter { list.items[id: $0.id] == nil && !gone.contains($0.id) }
      list.items = (list.items + new).sorted { $0.id > $1.id }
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
