import Rig

/// What the real program costs under headless sway, measured from outside.
enum LiveCosts {
  private static let flags: [String] = ["--effect", "elastic-refresh"]

  static func print() throws {
    let table = Table(
      "One pull, elastic-refresh", "First frame, ms", "Frames", "CPU, ms", "Ring alone, CPU ms/s", "Peak MiB",
      "Wake-ups at rest")
    for (width, height, scale) in [(420, 760, 1), (1920, 1080, 1), (3840, 2160, 2)] {
      let runs = try (0..<3).map { _ in
        let sway = try Sway(width: width, height: height, scale: scale)
        return try traced(sway, width: Double(width / scale)) + untraced(sway, width: Double(width / scale))
      }
      table.row(
        "\(width)x\(height) at scale \(scale)",
        runs[0].indices.map { column in runs.map { $0[column] }.percentile(50) }, decimals: 0)
    }
    Table("Plugin", "Save to new picture, s").row("The scaffold", [try reload()], decimals: 2)
  }

  /// The protocol trace counts frames, but costs too much to be on while the processor time is read.
  private static func traced(_ sway: Sway, width: Double) throws -> [Double] {
    let began = monotonicTime
    let client = try sway.scratch.start([Project.twang] + flags, with: ["WAYLAND_DEBUG": "client"])
    try waitUntil("a frame") { client.errors.contains(".attach(wl_buffer") }
    let first = (monotonicTime - began) * 1000
    pause(0.5)
    _ = try pull(sway, client, width: width)
    return [first, Double(client.errorLines.count { $0.contains(".attach(wl_buffer") })]
  }

  private static func untraced(_ sway: Sway, width: Double) throws -> [Double] {
    let client = try sway.open(flags)
    let costs = try pull(sway, client, width: width)
    pause(1)
    let before = client.wakeUps
    pause(1)
    return costs + [client.memory("VmHWM"), Double(client.wakeUps - before)]
  }

  /// Drags for a second and waits three more. It returns the milliseconds of all that, and of one second of the ring.
  private static func pull(_ sway: Sway, _ client: Program, width: Double) throws -> [Double] {
    let start = client.processorTime
    try sway.hand.drag(from: (width * 0.5, 120), to: (width * 0.4, 520), seconds: 1, releasing: true)
    pause(1.2)
    let turning = client.processorTime
    pause(1)
    let ring = client.processorTime - turning
    pause(0.8)
    return [(client.processorTime - start) * 1000, ring * 1000]
  }

  private static func reload() throws -> Double {
    let compositor = try ScriptedCompositor()
    try compositor.scratch.require([Project.twang, "new", "Ripple"])
    let source = try compositor.scratch.read("Ripple.swift")
    try compositor.open(["--plugin", "Ripple.swift", "--watch"])
    return try (1...5).map { color in
      let began = monotonicTime
      try compositor.scratch.write(source.replacing("0x1F2430", with: "\(color)"), to: "Ripple.swift")
      try compositor.wait(for: "the new colour") { compositor.frame[0, 0] == color }
      return monotonicTime - began
    }.percentile(50)
  }
}
