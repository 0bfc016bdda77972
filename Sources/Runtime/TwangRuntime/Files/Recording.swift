import TwangKit
import TwangStrings

/// What a gesture file holds: how the effect host starts, and what happens to it.
package struct Recording: Equatable {
  package static let largestMegabytes: Int = 256
  package static let longestSeconds: Double = 86400
  package static let mostSteps: Int = 2_000_000
  static let glideRate: Double = 125

  package var effect: String?
  package var size: Size?
  package var appearance: Appearance = .init()
  package var hasOutsideSource: Bool = false
  package var steps: [Step] = []

  package init(effect: String? = nil, size: Size? = nil, steps: [Step] = []) {
    self.effect = effect
    self.size = size
    self.steps = steps
  }

  /// Whether the recording contains typed or pasted text.
  package var hasText: Bool {
    steps.contains { if case .text = $0.input { true } else { false } }
  }

  /// Adds the input for each fraction of a span of time, at 125 Hz and exactly at its end.
  mutating func sample(from startTime: Double, to endTime: Double, _ input: (_ fraction: Double) -> Input) {
    let duration = endTime - startTime
    for index in 1..<max(Int((duration * Self.glideRate - 1e-6).rounded(.up)), 1) {
      let elapsed = Double(index) / Self.glideRate
      steps.append(Step(startTime + elapsed, input(elapsed / duration)))
    }
    steps.append(Step(endTime, input(1)))
  }
}
