import Twang

struct Message: Identifiable, ItemPart {
  let id: Int
  let row: Row
  var isRead: Bool = false

  func draw(in canvas: inout Canvas) {
    canvas.atTextSize { RowStyle($0.palette).draw(row, isEmphasized: !isRead, in: &$0) }
  }
}

/// An open message.
struct Letter: Part {
  var bar: PageBar
  let text: String

  mutating func list(members: inout Members) {
    var area = members.bounds
    members.add(&bar, in: area.cut(.top, TopBar.height, gap: 16))
    members.draw { $0.text(Paragraph(text, TextStyle(color: $0.palette.ink)), at: Point(20, area.y)) }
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
  typealias Home = SideMenu<List<Row>, Refreshable<BallRingHeader, LazyItems<Swipeable<Message>>>>

  var pages: Navigator
  private var deleted: [Message] = []
  private var undo = Button("Undo")

  init() {
    let messages = LazyItems([Message](), in: .rows()) { Swipeable($0, trailing: [.delete]) }
    var folder = Refreshable(title: "Inbox", header: BallRingHeader().configured { $0.fade = 0 }, content: messages)
    folder.hasMore = true
    folder.refresh()
    pages = Navigator(Home(title: "Folders", menu: List([Row("Inbox"), Row("Archive"), Row("Sent")]), content: folder))
  }

  var messages: [Message] {
    get { pages[Home.self]?.content.content.items ?? [] }
    set { pages[Home.self]?.content.content.items = newValue }
  }

  mutating func list(members: inout Members) {
    members.add(&pages)
    for news in members.reports(of: Home.self) { answer(news, in: &members.context) }
    guard !deleted.isEmpty, pages.depth == 0 else { return }
    for case .pressed in members.add(&undo, in: Rect(x: members.bounds.maxX - 78, y: 9, width: 70, height: 32)) {
      messages = (messages + [deleted.removeLast()]).sorted { $0.id > $1.id }
    }
  }

  mutating func take(_ result: Result<[Message], any Error>, for query: Query) {
    let gone = Set(deleted.map(\.id))
    pages[Home.self]?.content.finish(query.ticket, with: result) { list, fetched in
      let new = fetched.filter { list.items[id: $0.id] == nil && !gone.contains($0.id) }
      list.items = (list.items + new).sorted { $0.id > $1.id }
    }
  }

  private mutating func answer(_ news: Home.Report, in context: inout Context) {
    let folder = pages[Home.self]?.content.title ?? ""
    switch news {
    case .menu(.chose(let chosen)):
      (messages, deleted) = ([], [])
      pages[Home.self]?.content.title = chosen.title
      pages[Home.self]?.content.refresh()
      pages[Home.self]?.close(in: context)
    case .content(.refresh(let ticket)): report(Query(ticket: ticket, folder: folder), in: &context)
    case .content(.loadMore(let ticket)):
      report(Query(ticket: ticket, folder: folder, before: messages.last?.id ?? 500), in: &context)
    case .content(.content(.chose(let id))):
      guard let row = messages[id: id]?.row else { return }
      messages[id: id]?.isRead = true
      pages.push(Letter(bar: PageBar(row.title, color: Color(0x8C8DB2)), text: row.preview), label: row.title)
    case .content(.content(.item(let id, .acted(.delete)))):
      deleted += messages.filter { $0.id == id }
      messages[id: id] = nil
    default: break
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
