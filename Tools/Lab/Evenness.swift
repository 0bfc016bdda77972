import Rig

/// How evenly, and how far behind the hand, the picture follows a steady drag under sway.
enum Evenness {
  /// A time in milliseconds, and a distance from the press.
  private typealias Sample = (time: Double, travel: Double)

  /// In pixels a millisecond.
  private static let speed: Double = 0.6
  private static let duration: Double = 3000

  static func print() throws {
    let table = Table("Device on display, Hz", "Uneven frames, %", "Lag, ms", "Past a dead stop, px")
    for (device, display) in [(90, 60), (125, 60), (140, 60), (125, 165), (1000, 165)] {
      let runs = try (0..<3).map { _ in try measure(device: device, display: display) }
      table.row(
        "\(device) on \(display)", (0..<3).map { figure in runs.map { $0[figure] }.percentile(50) }, decimals: 1)
    }
  }

  private static func measure(device: Int, display: Int) throws -> [Double] {
    let sway = try Sway(width: 1920, height: 400, refreshRate: display)
    let scene = Project.root + "/Tools/Lab/Scenes/Puck.swift"
    let client = try sway.open(["--plugin", scene], with: ["WAYLAND_DEBUG": "client"])
    let distance = speed * duration
    try sway.hand.drag(from: (40, 100), to: (40 + distance, 100), seconds: duration / 1000, rate: Double(device))
    pause(0.3)

    let places = client.errorLines.compactMap {
      $0.firstMatch(of: /\.motion\(\d+, ([\d.]+)/).flatMap { Double($0.1) }
    }
    let moves = zip(client.times(of: ".motion("), places).map { (time: $0, travel: $1 - 40) }
    let start = moves.map { $0.time - $0.travel / speed }.percentile(50)
    let frames = frames(of: client)
    let steady = frames.filter { (300..<duration - 100).contains($0.time - start) }
    let lags = steady.map { $0.time - start - $0.travel / speed }
    // Headless sway's period is a whole number of milliseconds, and a little more.
    let period = Double(1000 / display) + 0.1
    return [
      100 * unevenShare(of: steady, period: period, longestWait: max(1000 / Double(device), period) + 0.75 * period),
      lags.reduce(0, +) / Double(lags.count), (frames.map(\.travel).max() ?? 0) - distance,
    ]
  }

  /// Each buffer that was attached, with what was drawn into it.
  private static func frames(of client: Program) -> [Sample] {
    var drawn = 0.0
    var travels: [Double] = []
    for line in client.errorLines {
      if line.hasPrefix("travel ") { drawn = Double(line.dropFirst(7)) ?? 0 }
      if line.contains(".attach(wl_buffer") { travels.append(drawn) }
    }
    return zip(client.times(of: ".attach(wl_buffer"), travels).map { ($0, $1) }
  }

  /// The share of refreshes whose step is more than a fifth off the hand's, or that have no new frame. A frame that comes
  /// after more than `longestWait` was held up by the machine, and does not count.
  private static func unevenShare(of frames: [Sample], period: Double, longestWait: Double) -> Double {
    var refreshes = 0.0
    var even = 0.0
    for (before, after) in zip(frames, frames.dropFirst()) where after.time - before.time <= longestWait {
      refreshes += max(((after.time - before.time) / period).rounded(), 1)
      if abs(after.travel - before.travel - speed * period) <= 0.2 * speed * period { even += 1 }
    }
    return 1 - even / refreshes
  }
}
