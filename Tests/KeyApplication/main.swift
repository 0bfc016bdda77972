// An application for the tests. It prints its keys and a timer, and then how it has left SIGPIPE.
import Glibc
import Twang

struct Keys: Part {
  typealias Report = String

  var pause = Alarm()

  mutating func list(members: inout Members) {
    members.add(&pause)
  }

  mutating func handle(_ event: Event, in context: inout Context) {
    switch event {
    case .key(let key): report(key.name, in: &context)
    case .chord(let chord): report("\(chord.modifiers.rawValue)+\(chord.key.name)", in: &context)
    case .tap: report("tap", in: &context)
    case .alarm: report("alarm", in: &context)
    default: break
    }
  }

  func draw(in canvas: inout Canvas) {
    canvas.fill(canvas.bounds, Color(0x123456))
  }
}

let app = PartApplication(Keys(), title: "Keys")
if CommandLine.arguments.contains("--layer") {
  app.layer = DesktopLayer(.bottom, edges: [.left, .right, .bottom])
  app.size.height = 320
}
app.onReport = { name in
  print(name)
  if name == "Return" { app.update { $0.pause.set(after: 0.3, in: $1) } }
  if name == "alarm" { app.quit() }
}
signal(SIGPIPE, SIG_DFL)
try app.run()
print(signal(SIGPIPE, SIG_DFL) == nil ? "as found" : "changed")
