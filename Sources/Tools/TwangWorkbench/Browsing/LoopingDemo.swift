import TwangKit
import TwangRuntime

/// An effect's demo on a small effect host. It plays in a loop, or stands still at its poster frame.
struct LoopingDemo: Moving {
  static let size = Size(300, 450)
  /// The seconds from the demo's last step until the loop restarts.
  private static let afterglow: Double = 2

  private var playback: Playback
  private let posterTime: Double
  private var startTime: Double?

  init(_ configuration: EffectConfiguration, in appearance: Appearance) {
    var demo = Recording(demoOf: configuration.effect, size: Self.size)
    demo.appearance = appearance
    var small = configuration
    small.options.size = Self.size
    playback = small.play(demo)
    posterTime = configuration.effect.posterTime(in: Self.size)
  }

  var effectHost: EffectHost { playback.resampledHost }
  var isAtRest: Bool { startTime == nil }

  mutating func play(at time: Double) {
    startTime = startTime ?? time
  }

  mutating func showPoster() {
    startTime = nil
    if playback.effectHost.time != posterTime { playback.seek(to: posterTime) }
  }

  mutating func advance(to time: Double) {
    guard let startTime else { return }
    let length = playback.lastStepTime + Self.afterglow
    playback.seek(to: (posterTime + max(time - startTime, 0)).truncatingRemainder(dividingBy: length))
  }
}
