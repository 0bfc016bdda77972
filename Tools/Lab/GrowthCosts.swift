import Rig

/// What some operations cost at two sizes, a factor of ten apart.
enum GrowthCosts {
  private struct Case {
    let name: String
    let count: Int
    var effect: String = "growth"
    /// The lines of a gesture file, for a count.
    let steps: (Int) -> [String]
  }

  private static let scene: String = Project.root + "/Tools/Lab/Scenes/Growth.swift"

  static func print() throws {
    let cases = [
      Case(name: "Items that enter with a stagger", count: 50) { ["0 set count=\($0)", "0 key s"] },
      Case(name: "Items appended to `Animated`", count: 200) { ["0 set count=\($0)", "0 key a"] },
      Case(name: "Items appended to `LazyItems`", count: 5000) { ["0 set count=\($0)", "0 key l"] },
      Case(name: "Tasks added, then deleted", count: 30, effect: "tasks") { count in
        Array(repeating: "0 key n", count: count) + ["1 key Down"] + quickly("key Delete", times: count)
      },
      Case(name: "Pages pushed", count: 100) { quickly("key p", times: $0) },
    ]
    let scratch = try Scratch()
    let table = Table("`twang render`, ms", "Count", "Time", "Time at ten times the count")
    for sample in cases {
      let times = try [sample.count, 10 * sample.count].map { try time(of: sample, count: $0, in: scratch) }
      table.row(sample.name, [Double(sample.count)] + times, decimals: 0)
    }
    let memory = Table("A zoom into a card with text, MiB", "Peak", "At rest")
    for factor in [100, 1000] { memory.row("\(factor) times", try memoryAfter(key: "z", count: factor), decimals: 0) }
    let fonts = Table("Eight lines whose font size animates, MiB", "Peak", "At rest")
    for seconds in [3, 30] { fonts.row("For \(seconds) s", try memoryAfter(key: "f", count: seconds), decimals: 0) }
  }

  /// A step every 10 ms.
  private static func quickly(_ step: String, times: Int) -> [String] {
    (0..<times).map { "\(Double(200 + $0) / 100) \(step)" }
  }

  /// The median of five runs of the whole program, which plays the gesture and draws the frame after it.
  private static func time(of sample: Case, count: Int, in scratch: Scratch) throws -> Double {
    try scratch.write((["twang-gesture 1"] + sample.steps(count)).joined(separator: "\n"), to: "g")
    let flags = ["--plugin", scene, "--effect", sample.effect, "--gesture", "g", "--at", "30", "-o", "a.png"]
    return try (0..<5).map { _ in
      let began = monotonicTime
      try scratch.require([Project.twang, "render"] + flags)
      return 1000 * (monotonicTime - began)
    }.percentile(50)
  }

  private static func memoryAfter(key: String, count: Int) throws -> [Double] {
    let sway = try Sway()
    try sway.scratch.write("twang-gesture 1\n0 set count=\(count)\n0.1 key \(key)\n", to: "g")
    let client = try sway.open(["--plugin", scene, "--replay", "g"])
    pause(1)
    try client.waitUntilAsleep()
    return [client.memory("VmHWM"), client.memory("VmRSS")]
  }
}
