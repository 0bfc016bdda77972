import Twang

let app = Application(ElasticRefresh.self, FlowingMenu.self, title: "Inbox")
app.rows = [Row("Welcome", preview: "Pull down for a sample message, or press Tab for the menu")]
app.menu = [Row("Inbox"), Row("Archive")]

app.onRefresh = {
  try await Task.sleep(for: .seconds(1))
  let old = await MainActor.run { app.rows }
  return [Row("Sample message \(old.count)", preview: "Fetched off the main actor")] + old
}
app.onChoose = { item in print("Chose \(item.title)") }

do {
  try app.run()
} catch {
  print("Inbox: \(error)")
}
