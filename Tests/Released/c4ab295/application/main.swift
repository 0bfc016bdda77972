import Foundation
import Twang

// These are the application's own, whatever the kit may have under the same names.
struct Button {}
struct Slider {}
struct Placement {}

let list = List([Row("First", preview: "\(Button()) \(Slider()) \(Placement())")])
let app = PartApplication(Refreshable(title: "Parts", header: ElasticHeader(), content: list), title: "Untitled")
app.title = "Released parts"
app.size = Size(300, 400)
app.appID = "org.example.Parts"
app.parameters = ["header.color": "#2e5aac"]
app.theme = .light
app.reducedMotion = true

if CommandLine.arguments.contains("--layer") {
  let levels: [DesktopLayer.Level] = [.background, .bottom, .top, .overlay]
  let keyboards: [DesktopLayer.Keyboard] = [.never, .whileTyping, .onDemand]
  var layer = DesktopLayer(.top, edges: [.top], output: nil, keyboard: .never)
  (layer.level, layer.edges, layer.output, layer.keyboard) = (levels[3], [.top, .left], "HEADLESS-1", keyboards[2])
  app.layer = layer
  let other = Application(Sheet.self, title: "Not shown")
  (other.layer, other.theme) = (app.layer, .dark)
}

app.onReport = { report in
  switch report {
  case .refresh(let ticket):
    app.answer(ticket) {
      Row("Second", preview: "Sample")
    } then: { result, screen, _ in
      screen.finish(ticket, with: result) { list, row in list.items.insert(row, at: 0) }
    }
  case .content(.chose(let row)):
    app.update { screen, _ in screen.title = row.title }
    print("Chose \(app.part.title)")
    app.quit()
  default: break
  }
}

try app.run()
