import TwangKit
import TwangRuntime

/// A gesture being played in place of the live effect, with a playhead that can pause, step and scrub.
final class Replay {
  enum Purpose {
    /// The effect's own gesture, in a loop.
    case demo
    /// The last gesture, in a loop.
    case tuning
    /// The last gesture, once, after which the live effect returns.
    case once
    /// A file, once, after which its last frame stays.
    case file
  }

  static let frameStep: Double = 1.0 / 60
  private static let restBetweenLoops: Double = 0.6

  let purpose: Purpose
  private(set) var playback: Playback
  private(set) var duration: Double
  private(set) var playhead: Double = 0
  private(set) var isPaused: Bool = false

  private var lastTime: Double?

  init(_ playback: Playback, purpose: Purpose) {
    self.playback = playback
    self.purpose = purpose
    duration = playback.endTime - playback.startTime
  }

  var isPlaying: Bool { !isPaused && (loops || playhead < duration) }
  var isFinished: Bool { purpose == .once && !isPaused && playhead >= duration }
  var loops: Bool { purpose == .demo || purpose == .tuning }

  /// Advances the playhead. `time` is on the live effect host's clock.
  func run(to time: Double) {
    defer { lastTime = time }
    guard isPlaying, let lastTime else { return }
    let next = playhead + max(time - lastTime, 0)
    show(loops ? next.truncatingRemainder(dividingBy: duration + Self.restBetweenLoops) : min(next, duration))
  }

  func setPaused(_ isPaused: Bool) {
    if !isPaused, playhead >= duration { show(0) }
    self.isPaused = isPaused
    lastTime = nil
  }

  /// Pauses at a position.
  func scrub(to position: Double) {
    isPaused = true
    show(position.clamped(to: 0...duration))
  }

  /// Swaps in the same gesture with other values, another size or new code, and keeps the playhead.
  func replace(with playback: Playback) {
    self.playback = playback
    duration = playback.endTime - playback.startTime
    show(min(playhead, duration))
  }

  private func show(_ position: Double) {
    playhead = position
    playback.seek(to: playback.startTime + position)
  }
}
