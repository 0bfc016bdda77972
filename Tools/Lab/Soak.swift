import BuiltInEffects
import Rig
import TwangCheck
import TwangRuntime

/// Gives one window 2,000 gestures, with resizes, effect switches and refreshes, and checks that nothing grows.
enum Soak {
  /// What the window's process holds at one time.
  private struct Usage {
    let residentMiB: Double
    let descriptors: Int
    let mappings: Int
  }

  private static let gesturesPerSample: Int = 250

  static func run() throws -> Bool {
    let sway = try Sway()
    let client = try sway.open(["--rows-from", "date +%N; seq 500"])
    var random = SeededRandom(seed: 1)
    let table = Table("Gestures", "Resident MiB", "Descriptors", "Mappings")
    var samples: [Usage] = []
    var switchCount = 0
    for gesture in 1...2000 {
      // New window sizes bring new font sizes, with which Cairo's and Pango's caches fill only slowly. So the second half
      // repeats the first, and whatever still grows is a leak.
      if gesture == 1001 { random = SeededRandom(seed: 1) }
      let start = (random.number(10...230), random.number(60...300))
      let way = random.pick([(0.0, 400.0), (200, 0), (-200, 0), (0, -300), (3, 40)])
      try sway.hand.drag(from: start, to: (start.0 + way.0, start.1 + way.1), seconds: 0.025, releasing: true)
      if gesture % 8 == 0 { try sway.hand.tap(random.pick([.r, .m, .escape, .pageDown])) }
      // Every effect has one turn between two samples.
      if switchCount < gesture * Registry.builtInEffects.count / gesturesPerSample {
        try sway.hand.tap(.tab, control: true)
        switchCount += 1
      }
      if gesture % 20 == 0 {
        let scale = random.pick([1, 1, 2])
        try sway.setOutput(
          width: (300 + random.whole(below: 400)) * scale, height: (400 + random.whole(below: 300)) * scale,
          scale: scale)
      }
      guard gesture % gesturesPerSample == 0 else { continue }
      // Each sample is taken at rest, at one size and in the first effect, so that they can be compared.
      try sway.setOutput(width: 420, height: 760)
      try sway.hand.drag(from: (200, 100), to: (200, 150), releasing: true)
      pause(2.5)
      let usage = Usage(
        residentMiB: client.memory("VmRSS"), descriptors: client.descriptorCount, mappings: client.mappingCount)
      samples.append(usage)
      table.row("\(gesture)", [usage.residentMiB, Double(usage.descriptors), Double(usage.mappings)], decimals: 1)
    }
    let early = peak(of: samples.prefix(4))
    let late = peak(of: samples.suffix(4))
    let isFlat =
      late.residentMiB <= early.residentMiB + 1 && late.descriptors <= early.descriptors
      && late.mappings <= early.mappings + 4
    print(client.status != nil ? "\ntwang ended: \(client.errors)" : isFlat ? "\nFlat." : "\nSomething grows.")
    return isFlat && client.status == nil
  }

  private static func peak(of samples: ArraySlice<Usage>) -> Usage {
    Usage(
      residentMiB: samples.map(\.residentMiB).max() ?? 0, descriptors: samples.map(\.descriptors).max() ?? 0,
      mappings: samples.map(\.mappings).max() ?? 0)
  }
}
