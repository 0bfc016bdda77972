/// Maps the window's time to the stage's, which may run slower.
struct Pace {
  private var windowOrigin: Double
  private var stageOrigin: Double
  /// How many times slower than life the stage runs.
  private(set) var slowdown: Double

  init(startingAt time: Double, stageTime: Double = 0, slowdown: Double) {
    stageOrigin = stageTime
    windowOrigin = time
    self.slowdown = slowdown
  }

  /// In whole microseconds, which a gesture file spells briefly.
  func stageTime(_ time: Double) -> Double {
    (max(stageOrigin + (time - windowOrigin) / slowdown, 0) * 1e6).rounded() / 1e6
  }

  func windowTime(_ time: Double) -> Double { windowOrigin + (time + 1e-6 - stageOrigin) * slowdown }

  mutating func setSlowdown(_ slowdown: Double, at time: Double) {
    stageOrigin = stageTime(time)
    windowOrigin = time
    self.slowdown = slowdown
  }
}
