import TwangKit
import TwangRuntime

/// An effect's moving values through one gesture.
struct Plot: Equatable {
  struct Trace: Equatable {
    let name: String
    var samples: [Double]

    var isFlat: Bool { samples.allSatisfy { $0 == samples[0] } }

    func value(at fraction: Double) -> Double {
      let place = fraction * Double(samples.count - 1)
      let before = min(Int(place), samples.count - 2)
      return samples[before].mixed(with: samples[before + 1], by: place - Double(before))
    }
  }

  private static let sampleCount: Int = 240
  private static let mostFound: Int = 4
  private static let mostNamed: Int = 6

  let duration: Double
  let traces: [Trace]
  /// The number of legend rows to reserve. It counts traces that are flat in this gesture too, so that the controls
  /// below the legend do not move.
  let capacity: Int

  init(_ playback: Playback) {
    var playback = playback
    let start = playback.startTime
    playback.seek(to: start)
    duration = playback.endTime - start
    let finder = MotionFinder()
    let isNamed = !playback.effectHost.plottedValues.isEmpty
    var all: [Trace] = []
    var places: [String: Int] = [:]
    for index in 0...Self.sampleCount {
      playback.seek(to: start + duration * Double(index) / Double(Self.sampleCount))
      for (name, found) in Self.values(on: playback.effectHost, finder: finder) {
        let value = abs(found) < 1e15 ? found : 0
        // Before a motion appears and after it has gone, its trace is flat.
        let place = places[name] ?? all.count
        if place == all.count { all.append(Trace(name: name, samples: Array(repeating: value, count: index))) }
        places[name] = place
        if all[place].samples.count == index { all[place].samples.append(value) }
      }
      for place in all.indices where all[place].samples.count == index {
        all[place].samples.append(all[place].samples[index - 1])
      }
    }
    capacity = min(all.count, isNamed ? Self.mostNamed : Self.mostFound)
    traces = Array(all.filter { isNamed || !$0.isFlat }.prefix(capacity))
  }

  /// The values that the effect names, or else all its motions.
  private static func values(on effectHost: EffectHost, finder: MotionFinder) -> [(name: String, value: Double)] {
    let named = effectHost.plottedValues
    guard named.isEmpty else { return named.map { ($0, $1) } }
    return finder.find(in: effectHost.part, context: effectHost.context).motions.map { ($0.path, $0.value.value) }
  }
}
