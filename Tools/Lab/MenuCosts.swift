import Rig
import TwangCheck

/// What `twang menu` costs beside tofi and fuzzel under headless sway, each in its default look.
enum MenuCosts {
  private static let wanted: String = "zqx the one"
  private static let menu = Client(name: "twang menu", command: [Project.twang, "menu"])

  static func print() throws {
    let sway = try Sway(width: 1920, height: 1080)
    let scratch = sway.scratch
    let clients = try [menu, .installed("tofi", in: scratch), .installed("fuzzel", ["--dmenu"], in: scratch)]
    let few = try lines(1000, in: scratch)
    let many = try lines(100_000, in: scratch)
    let starts = try medians(of: clients, rounds: 41) { [try $0.firstFrame(under: sway, input: few)] }
    let answers = try medians(of: clients, rounds: 7) { try answer(of: $0, under: sway, input: many) }
    let table = Table(
      "Picker", "First frame, 1,000 lines, ms", "Typed to answer, 100,000 lines, ms", "Peak MiB, 100,000 lines")
    for index in clients.indices { table.row(clients[index].name, starts[index] + answers[index], decimals: 1) }

    let gaps = Table("From frame to frame while scrolling and typing, ms", "Median", "95th percentile", "Longest")
    for count in [1000, 1_000_000] {
      let all = try frameGaps(under: sway, input: try lines(count, in: scratch))
      gaps.row("\(count) lines", [all.percentile(50), all.percentile(95), all.percentile(100)], decimals: 1)
    }
    Table("Resident, after use", "MiB", "Wake-ups in 5 s").row("3840x2160 at scale 2", try resting(), decimals: 1)
  }

  private static func lines(_ count: Int, in scratch: Scratch) throws -> String {
    let words = "amber birch cedar delta ember fjord grove harbor inlet juniper kelp lagoon meadow north".split(
      separator: " ")
    var random = SeededRandom(seed: 1)
    var rows = (1..<count).map { number in (0..<4).map { _ in random.pick(words) + " " }.joined() + String(number) }
    rows.insert(wanted, at: count * 9 / 10)
    try scratch.write(rows.joined(separator: "\n") + "\n", to: "\(count).txt")
    return scratch["\(count).txt"]
  }

  /// The milliseconds from three letters and Return, sent all at once, until it has ended; and its memory before that.
  private static func answer(of client: Client, under sway: Sway, input: String) throws -> [Double] {
    let program = try client.startTraced(under: sway, input: input)
    try waitUntil("a quiet spell") {
      let before = program.processorTime
      pause(0.3)
      return program.processorTime - before < 0.015
    }
    let memory = program.memory("VmHWM")
    let began = monotonicTime
    try sway.hand.type("zqx\n")
    while program.status == nil, monotonicTime < began + 20 { pause(0.0002) }
    let time = (monotonicTime - began) * 1000
    guard program.output == wanted + "\n" else { throw RigError("\(client.name) answered \(program.output)") }
    return [time, memory]
  }

  /// The list is kept moving from the start, while the lines are read and then filtered again and again.
  private static func frameGaps(under sway: Sway, input: String) throws -> [Double] {
    try sway.hand.move(100, 500)
    let program = try menu.startTraced(under: sway, input: input)
    try sway.hand.move(100, 501)
    for round in 0..<24 {
      try sway.hand.scroll(round % 2 == 0 ? 300 : -200)
      if round % 2 == 0 { try sway.hand.type("e") } else { try sway.hand.tap(.backSpace) }
    }
    let times = program.times(of: ".frame(new id")
    return zip(times, times.dropFirst()).map { $1 - $0 }
  }

  private static func resting() throws -> [Double] {
    let sway = try Sway(width: 3840, height: 2160, scale: 2)
    let desktop = try DesktopServices(beside: sway)
    try desktop.startPortal()
    let program = try sway.scratch.start([Project.twang, "menu", "--apps", "--resident"])
    pause(1)
    try sway.hand.drag(from: (4, 500), to: (300, 500), releasing: true)
    pause(2)
    try sway.hand.tap(.escape)
    pause(2)
    let before = program.wakeUps
    pause(5)
    return withExtendedLifetime(desktop) { [program.memory("VmRSS"), Double(program.wakeUps - before)] }
  }
}
