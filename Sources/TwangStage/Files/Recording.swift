import TwangKit
import TwangMessages

/// What a gesture file holds: how the stage starts, and what happens to it.
package struct Recording: Equatable {
  package static let largestMegabytes: Int = 256
  package static let longestSeconds: Double = 86400
  package static let mostSteps: Int = 2_000_000
  static let glideRate: Double = 125

  package var effect: String?
  package var size: Size?
  package var reducedMotion: Bool = false
  package var hasOutsideSource: Bool = false
  package var steps: [Step] = []

  package init(effect: String? = nil, size: Size? = nil, steps: [Step] = []) {
    self.effect = effect
    self.size = size
    self.steps = steps
  }

  /// An effect's own demo, after a moment at rest.
  package init(demoOf effect: any Effect.Type, size: Size) {
    self.init(effect: effect.description.name, size: size)
    var time = 0.2
    var place = size.center
    let limit = { (seconds: Double) in min(max(0, seconds), 60) }
    for step in effect.demo(in: size) {
      switch step {
      case .press(let point):
        place = point
        steps.append(Step(time, .down(point)))
      case .glide(let point, let seconds):
        glide(from: place, at: time, to: point, at: time + limit(seconds), curve: Curve(0.35, 0, 0.6, 1))
        time = time + limit(seconds)
        place = point
      case .release: steps.append(Step(time, .up))
      case .tap(let point):
        place = point
        steps += [Step(time, .down(point)), Step(time + 0.15, .up)]
        time += 0.15
      case .wait(let seconds): time += limit(seconds)
      }
    }
    steps = steps.map { Step($0.time, $0.input.withinLimits) }
  }

  /// Adds moves along a straight line at 125 Hz, the last exactly at its end.
  mutating func glide(from start: Point, at startTime: Double, to end: Point, at endTime: Double, curve: Curve? = nil) {
    let duration = endTime - startTime
    for index in 1..<max(Int((duration * Self.glideRate - 1e-6).rounded(.up)), 1) {
      let elapsed = Double(index) / Self.glideRate
      let progress = curve?.value(at: elapsed / duration) ?? elapsed / duration
      steps.append(Step(startTime + elapsed, .move(start.mixed(with: end, by: progress))))
    }
    steps.append(Step(endTime, .move(end)))
  }
}
