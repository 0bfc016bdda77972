import BuiltInEffects
import Rig
import Twang
import TwangRenderer
import TwangRuntime

/// What the frames of the photos effect's transitions cost.
enum NavigationCosts {
  private static let seconds: Double = 0.6

  static func print() throws {
    let table = Table("photos at 840x1520 and scale 2, ms", "Median", "95th percentile")
    let scratch = try Scratch()
    let source = ["-f", "lavfi", "-i", "testsrc2=size=4000x3000", "-frames:v", "24", "-q:v", "3"]
    try scratch.require(["ffmpeg", "-v", "error"] + source + ["%d.jpg"])
    let files = (1...24).map { Row(scratch["\($0).jpg"]) }
    let taps = [Point(200, 86), Point(200, 400)].enumerated().flatMap { index, point in
      [Step(Double(index + 1), .down(point)), Step(Double(index + 1), .up)]
    }
    let gesture = taps + [Step(3, .key(.escape)), Step(4, .key(.escape))]
    let registry = try Registry(Registry.builtInEffects)
    let configuration = EffectConfiguration(
      registry: registry, effect: try registry.effect(named: "photos"), measurer: CairoMeasurer())
    for (kind, rows) in [("drawn pictures", []), ("JPEGs of 4000x3000", [Step(0, .rows(files))])] {
      let runs = (0..<5).map { _ in
        FrameCosts.measure(configuration.play(Recording(steps: rows + gesture)), scale: 2).costs
      }
      for (name, starts) in [("Push and back", [60, 240]), ("Zoom and back", [120, 180])] {
        let costs = runs.flatMap { run in starts.flatMap { run.dropFirst($0).prefix(Int(60 * seconds)) } }
        table.row("\(name), \(kind)", [costs.percentile(50), costs.percentile(95)], decimals: 2)
      }
    }
  }
}
