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

/// Stands in for a real server. It is slow, and every third refresh fails.
actor SampleServer {
  enum Failure: Error { case offline }

  private var refreshes: Int = 0

  func newest(in folder: String) async throws -> [Message] {
    refreshes += 1
    let messages = try await page(in: folder, before: 500 + refreshes)
    guard refreshes % 3 != 0 else { throw Failure.offline }
    return messages
  }

  func page(in folder: String, before end: Int) async throws -> [Message] {
    try await Task.sleep(for: .seconds(0.8))
    let topics = ["Agenda", "Tickets", "Receipt", "Photos", "Invitation"]
    return (end - 12..<end).reversed().map {
      Message(id: $0, row: Row(topics[abs($0) % 5], preview: "Sample \($0) in \(folder)"), isRead: $0 % 7 == 0)
    }
  }
}

let server = SampleServer()
let messages = List<Message>([], height: \.height) { message, _, canvas in message.draw(in: &canvas) }
var mailbox = Refreshable(title: "Inbox", header: BallRingHeader().configured { $0.fade = 0 }, content: messages)
mailbox.hasMore = true
mailbox.refresh()
let folders = List([Row("Inbox"), Row("Archive"), Row("Sent")])
let app = PartApplication(SideMenu(title: "Folders", menu: folders, content: mailbox), title: "My Mail")

app.onReport = { report in
  let folder = app.part.content.title
  switch report {
  case .menu(.chose(let chosen)):
    app.update { screen, context in
      screen.content.title = chosen.title
      screen.content.content.items = []
      screen.content.refresh()
      screen.close(in: context)
    }
  case .content(.content(.chose(let message))):
    app.update { screen, _ in screen.content.content.update(message) { $0.isRead = true } }
  case .content(.refresh(let ticket)):
    app.answer(ticket) {
      try await server.newest(in: folder)
    } then: { result, screen, _ in
      screen.content.finish(ticket, with: result) { list, newest in
        list.items = newest.filter { $0.id > list.items.first?.id ?? .min } + list.items
      }
    }
  case .content(.loadMore(let ticket)):
    let oldest = app.part.content.content.items.last?.id ?? 500
    app.answer(ticket) {
      try await server.page(in: folder, before: oldest)
    } then: { result, screen, _ in
      screen.content.finish(ticket, with: result) { list, older in list.items += older }
    }
  default: break
  }
}

do {
  try app.run()
} catch {
  print("My Mail: \(error)")
}
