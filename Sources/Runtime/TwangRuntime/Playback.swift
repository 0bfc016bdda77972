import TwangKit

/// An effect host that is driven by a list of steps, and can go to any time.
package struct Playback {
  /// The effect host after every `spacing` steps. Copies of a playback share the snapshots, because they all play the
  /// same steps.
  private final class Snapshots {
    static let spacing: Int = 256

    var effectHosts: [EffectHost]

    init(first: EffectHost) {
      effectHosts = [first]
    }
  }

  /// How long an effect may take to come to rest after its last input, in seconds.
  package static let longestSettling: Double = 30

  package private(set) var effectHost: EffectHost
  package let startTime: Double
  /// The largest width and the largest height that the effect host has at any moment.
  package let largestSize: Size
  private let snapshots: Snapshots
  private let steps: [Step]
  private var next: Int = 0

  package init(_ effectHost: EffectHost, steps: [Step]) {
    self.effectHost = effectHost
    self.steps = steps
    startTime = effectHost.time
    snapshots = Snapshots(first: effectHost)
    largestSize = steps.reduce(effectHost.options.size) { largest, step in
      guard case .resize(let size) = step.command else { return largest }
      return Size(max(largest.width, size.width), max(largest.height, size.height))
    }
  }

  /// The time of the first step that has not been played.
  package var nextStepTime: Double? { next < steps.count ? steps[next].time : nil }
  package var lastStepTime: Double { steps.last?.time ?? startTime }
  package var isOver: Bool { next == steps.count && effectHost.isSettled && effectHost.wakeTime == nil }

  /// The effect host to draw. Between two samples of a drag or a pinch, it has the hand on the line between them.
  package var resampledHost: EffectHost {
    guard next > 0, let nextStepTime, effectHost.isHeld else { return effectHost }
    let moves = steps[next...].prefix { $0.time == nextStepTime && $0.input?.isMovement == true }.compactMap(\.input)
    guard !moves.isEmpty else { return effectHost }
    return effectHost.resampled(since: steps[next - 1].time, toward: moves, at: nextStepTime)
  }

  /// Goes to `time`, with every step up to and including it played.
  package mutating func seek(to time: Double) {
    let index = latestSnapshot(at: time)
    let isPast = time < max(effectHost.time, next > 0 ? steps[next - 1].time : 0)
    if isPast || index * Snapshots.spacing > next {
      effectHost = snapshots.effectHosts[index]
      next = index * Snapshots.spacing
    }
    while next < steps.count, steps[next].time <= time { step() }
    effectHost.advance(to: time)
  }

  /// Plays only the next step, even if others have the same time.
  package mutating func step() {
    guard next < steps.count else { return }
    effectHost.apply(steps[next])
    _ = effectHost.takeRequests()
    next += 1
    if next == snapshots.effectHosts.count * Snapshots.spacing { snapshots.effectHosts.append(effectHost) }
  }

  /// When everything has come to rest, to the next 1/60 s. It is at most `longestSettling` after the last step.
  /// If a loop is still running, the time is rounded up to a whole number of its periods, so that a video of it repeats
  /// without a jump.
  package var endTime: Double {
    var probe = self
    var frame = 0.0
    repeat {
      probe.seek(to: lastStepTime + frame / 60)
      frame += 1
    } while !probe.isOver && frame <= 60 * Self.longestSettling
    let (end, period) = (probe.effectHost.time, probe.effectHost.loopPeriod)
    guard period > 0 else { return end }
    let periods = max(((end - startTime) / period - 1e-9).rounded(.up), 1)
    return min(startTime + periods * period, lastStepTime + Self.longestSettling)
  }

  /// The last snapshot that has played no step later than `time`.
  private func latestSnapshot(at time: Double) -> Int {
    (1..<snapshots.effectHosts.count).bisect { steps[$0 * Snapshots.spacing - 1].time > time } - 1
  }
}
