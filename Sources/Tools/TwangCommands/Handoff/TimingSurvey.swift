import TwangKit
import TwangRuntime

/// A spring or a curve, and the properties that it moves.
struct UsedTiming {
  let timing: Timing
  var paths: [String]
  /// The first path, with a number appended if that path has already used another timing.
  let name: String
}

/// Plays a gesture, and collects the distinct springs and curves in the order of their first use.
struct TimingSurvey {
  /// The sampling interval in seconds. Some motions start between two events, as the rebound of a flung list does.
  private static let interval: Double = 1.0 / 120

  private let finder = MotionFinder()
  private var used: [UsedTiming] = []

  static func timings(in playback: Playback) -> [UsedTiming] {
    var survey = TimingSurvey()
    var playback = playback
    let end = playback.endTime
    survey.look(at: playback.effectHost)
    while playback.effectHost.time < end || playback.nextStepTime != nil {
      let effectHost = playback.effectHost
      let next = min(
        effectHost.isAtRest ? .infinity : effectHost.time + interval, effectHost.wakeTime ?? .infinity, end)
      if playback.nextStepTime ?? .infinity <= next {
        playback.step()
      } else {
        playback.seek(to: max(next, effectHost.time.nextUp))
      }
      survey.look(at: playback.effectHost)
    }
    for found in survey.finder.find(in: playback.effectHost.part, context: playback.effectHost.context).namedTimings {
      survey.note(found.value, of: found.pattern)
    }
    return survey.used
  }

  private mutating func look(at effectHost: EffectHost) {
    for found in finder.find(in: effectHost.part, context: effectHost.context).motions {
      if let timing = found.value.timing { note(timing, of: found.pattern) }
    }
  }

  private mutating func note(_ exact: Timing, of path: String) {
    var timing = exact
    // A duration is the difference of two times, so round away its floating-point error.
    if case .curve(let curve, let duration) = exact {
      timing = .curve(curve, duration: (duration * 1e6).rounded() / 1e6)
    }
    if let index = used.firstIndex(where: { $0.timing == timing }) {
      if !used[index].paths.contains(path) { used[index].paths.append(path) }
    } else {
      let earlier = used.count { $0.paths[0] == path }
      used.append(UsedTiming(timing: timing, paths: [path], name: earlier == 0 ? path : "\(path).\(earlier + 1)"))
    }
  }
}
