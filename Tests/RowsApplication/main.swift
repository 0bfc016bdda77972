// An application for the tests, of either kind. It fetches one more row, and prints what is chosen.
import Twang

struct SampleFailure: Error {}

let size = Size(300, 400)
let appID = "org.example.Rows"

if CommandLine.arguments.contains("--part") {
  let list = Refreshable(title: "Rows", header: ElasticHeader(), content: List([Row("First")]))
  let app = PartApplication(list, title: "Rows")
  app.size = size
  app.appID = appID
  app.parameters = ["header.color": "#2e5aac"]
  app.reducedMotion = true
  app.onReport = { report in
    guard case .refresh(let ticket) = report else { return }
    app.answer(ticket) {
      Row("Second")
    } then: { result, screen, _ in
      screen.finish(ticket, with: result) { list, row in list.items.append(row) }
    }
  }
  app.onReport(of: List<Row>.self) { report in
    guard case .chose(let row) = report else { return }
    app.update { screen, _ in screen.title = row.title }
    print("Chose \(app.part.title)")
    app.quit()
  }
  try app.run()
} else {
  let app = Application(ElasticRefresh.self, FlowingMenu.self, title: "Rows")
  app.size = size
  app.appID = appID
  app.parameters = ["color": "#2e5aac"]
  app.reducedMotion = true
  app.rows = [Row("First")]
  app.menu = [Row("Inbox"), Row("Archive")]
  app.onRefresh = {
    let old = await MainActor.run { app.rows }
    guard old.count == 1 else { throw SampleFailure() }
    return old + [Row("Second")]
  }
  app.onChoose = { print("Chose \($0.title)") }
  try app.run()
}
