import TwangKit
import TwangMessages
import TwangStage

/// A promise of the effect protocol that a gesture showed to be broken.
package struct Violation: Equatable {
  package enum Rule: String, CaseIterable {
    case finite = "draws only finite geometry"
    case rests = "comes to rest"
    case staysStill = "stays still when at rest"
    case cancels = "starts nothing when cancelled"
    case deterministic = "is deterministic"
    case agrees = "agrees across frame rates and stalls"
    case doesNotTrap = "does not trap"
    case doesNotHang = "does not hang"
  }

  package let rule: Rule
  package let detail: String

  package init(_ rule: Rule, _ detail: String) {
    self.rule = rule
    self.detail = detail
  }
}

/// Plays one gesture on several copies of an effect, side by side, and holds them to the rules.
package struct Examination {
  /// Pictures are compared this often. The copies take frames at their own rates in between.
  private static let interval: Double = 0.1
  private static let tolerance: Double = 0.01
  /// Generous, since random gestures also try each parameter at its extremes.
  private static let longestSettling: Double = 120

  private var launch: Launch
  private var gesture: Gesture

  package init(_ gesture: Gesture, launch: Launch) {
    self.launch = launch
    self.launch.options.size = gesture.size ?? launch.options.size
    self.gesture = gesture
    // A hand that never lets go, or a source that never answers, is not the effect's fault.
    let end = gesture.steps.last?.time ?? 0
    self.gesture.steps.append(Step(end, .cancel))
    if gesture.hasOutsideSource { self.gesture.steps.append(Step(end + 0.5, .rows([Row("Sample")]))) }
  }

  /// The first broken rule. `pulse` is called as long as the effect makes progress.
  package func run(pulse: () -> Void = {}) -> Violation? {
    if let violation = checkCancels() { return violation }
    var copies = (0..<4).map { _ in launch.play(gesture) }
    let end = copies[0].lastStepTime + Self.longestSettling
    var time = 0.0
    repeat {
      pulse()
      // Long quiet spells are crossed in longer strides.
      let stride = copies[0].stage.isAtRest || time > copies[0].lastStepTime + 4 ? 5 * Self.interval : Self.interval
      let next = min(time + stride, max(copies[0].nextStepTime ?? .infinity, time + Self.interval))
      for (index, rate) in [30.0, 30, 240, 0].enumerated() {
        for frame in 1..<max(Int(((next - time) * rate).rounded()), 1) {
          copies[index].seek(to: time + Double(frame) / rate)
        }
        copies[index].seek(to: next)
      }
      time = next
      if let violation = compare(copies.map { $0.stage.picture(showsPoints: false) }, at: time) { return violation }
      if time > end {
        return Violation(
          .rests, "isAtRest is false \(Self.longestSettling.exact) s after the last input; is every Motion advanced?")
      }
    } while !copies[0].isOver
    let resting = copies[0].stage.picture()
    copies[0].seek(to: time + 0.37)
    if Self.differ(resting, copies[0].stage.picture()) {
      return Violation(.staysStill, "isAtRest is true at \(time.fixed(2)) s, but the picture goes on changing")
    }
    return nil
  }

  private func compare(_ pictures: [DisplayList], at time: Double) -> Violation? {
    let when = "at \(time.fixed(2)) s"
    if !pictures[0].allSatisfy(\.isFinite) { return Violation(.finite, "it draws with NaN or infinity \(when)") }
    if pictures[0] != pictures[1] { return Violation(.deterministic, "two identical runs draw differently \(when)") }
    if Self.differ(pictures[0], pictures[2]) { return Violation(.agrees, "30 Hz and 240 Hz draw differently \(when)") }
    if Self.differ(pictures[0], pictures[3]) {
      return Violation(.agrees, "the picture after a stall is different \(when)")
    }
    return nil
  }

  private func checkCancels() -> Violation? {
    var stage = launch.play(gesture).stage
    for step in gesture.steps {
      stage.advance(to: step.time)
      _ = stage.takeRequests()
      stage.apply(step.input, at: step.time)
      if step.input == .cancel, let request = stage.takeRequests().first(where: { $0 != .abandon }) {
        return Violation(.cancels, "a cancelled drag requests \(request) at \(step.time.fixed(2)) s")
      }
    }
    return nil
  }

  private static func differ(_ first: DisplayList, _ second: DisplayList) -> Bool {
    guard first != second else { return false }
    var (a, b): ([Double], [Double]) = ([], [])
    for command in first { command.forEachNumber { a.append($0) } }
    for command in second { command.forEachNumber { b.append($0) } }
    return a.count != b.count || zip(a, b).contains { !(abs($0 - $1) <= tolerance) }
  }
}
