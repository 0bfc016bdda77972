import Rig

/// What one pull to refresh costs twang and hand-written C under headless sway, measured from outside.
enum PullCosts {
  /// `others` are further builds of twang to set beside this one.
  static func print(beside others: [String]) throws {
    let scratch = try Scratch()
    let builds = [("twang", Project.twang)] + others.map { ($0, $0) }
    let clients =
      try builds.map { Client(name: $0, command: [$1, "--effect", "elastic-refresh"]) } + [.cFloor(in: scratch)]
    let table = Table(
      "One pull", "First frame, ms", "CPU, ms", "Ring alone, CPU ms/s", "Frames", "Peak MiB", "Wake-ups at rest")
    for (width, height, scale) in [(420, 760, 1), (1920, 1080, 1), (3840, 2160, 2)] {
      let sway = try Sway(width: width, height: height, scale: scale)
      let middle = Double(width / scale) / 2
      let starts = try medians(of: clients, rounds: 41) { [try $0.firstFrame(under: sway)] }
      let costs = try medians(of: clients, rounds: 9) { try untraced($0, under: sway, at: middle) }
      let frames = try medians(of: clients, rounds: 1) { client in
        let program = try client.startTraced(under: sway)
        pause(0.5)
        _ = try pull(program, under: sway, at: middle)
        return [Double(program.times(of: ".attach(wl_buffer").count)]
      }
      let rows = clients.indices.map { starts[$0] + costs[$0].prefix(2) + frames[$0] + costs[$0].suffix(2) }
      let place = "\(width)x\(height) at scale \(scale)"
      for (client, row) in zip(clients, rows) { table.row("\(place), \(client.name)", row, decimals: 1) }
      let floor = rows[rows.count - 1]
      table.row(
        "**twang ÷ C; for the last two, − C**",
        floor.indices.map { $0 < 4 ? rows[0][$0] / floor[$0] : rows[0][$0] - floor[$0] }, decimals: 2)
    }
  }

  private static func untraced(_ client: Client, under sway: Sway, at middle: Double) throws -> [Double] {
    let program = try sway.open(Array(client.command.dropFirst()), program: client.command[0])
    let costs = try pull(program, under: sway, at: middle)
    pause(0.7)
    let before = program.wakeUps
    pause(1)
    return costs + [program.memory("VmHWM"), Double(program.wakeUps - before)]
  }

  /// Drags for a second and waits three more. It returns the milliseconds of all that, and of one second of the ring.
  private static func pull(_ program: Program, under sway: Sway, at middle: Double) throws -> [Double] {
    let start = program.processorTime
    try sway.hand.drag(from: (middle, 120), to: (middle * 0.8, 520), seconds: 1, releasing: true)
    pause(1.2)
    let turning = program.processorTime
    pause(1)
    let ring = program.processorTime - turning
    pause(0.8)
    return [(program.processorTime - start) * 1000, ring * 1000]
  }
}
