import Foundation
import Twang

struct SampleFailure: Error, CustomStringConvertible {
  var description: String { "Sample failure" }
}

let app = Application(BallRing.self, FlowingMenu.self, Wrapper.self, title: "Released")
app.size = Size(300, 400)
app.appID = "org.example.Released"
app.parameters = ["color": "#2e5aac", "ball_size": "30 px"]
app.reducedMotion = ProcessInfo.processInfo.arguments.contains("--reduced")
app.rows = [Row("First", preview: Wrapper.names.joined(separator: " "))]
app.menu = [Row("Inbox"), Row("Archive", preview: "Sample folder")]

app.onRefresh = {
  let old = await MainActor.run { app.rows }
  guard old.count == 1 else { throw SampleFailure() }
  return [Row("Second", preview: String(format: "%.2f", sqrt(2.0)))] + old
}
app.onChoose = { item in
  print("Chose \(item.title)")
  app.rows = [Row(item.title, preview: "\(Date(timeIntervalSince1970: 0).timeIntervalSince1970)")]
}

try app.run()
