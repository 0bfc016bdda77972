/// Maps the window's time to the effect host's, which may run slower.
struct TimeScale {
  private var windowOrigin: Double
  private var effectOrigin: Double
  /// How many times slower than real time the effect host runs.
  private(set) var slowdown: Double

  init(startingAt time: Double, effectTime: Double = 0, slowdown: Double) {
    effectOrigin = effectTime
    windowOrigin = time
    self.slowdown = slowdown
  }

  /// Converts a window time, rounding to whole microseconds so that gesture files stay short.
  func effectTime(_ time: Double) -> Double {
    (max(effectOrigin + (time - windowOrigin) / slowdown, 0) * 1e6).rounded() / 1e6
  }

  func windowTime(_ time: Double) -> Double { windowOrigin + (time + 1e-6 - effectOrigin) * slowdown }

  mutating func setSlowdown(_ slowdown: Double, at time: Double) {
    effectOrigin = effectTime(time)
    windowOrigin = time
    self.slowdown = slowdown
  }
}
