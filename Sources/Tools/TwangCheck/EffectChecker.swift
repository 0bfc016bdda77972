import TwangKit
import TwangStage
import TwangText

/// Plays one gesture on several copies of an effect, side by side, and holds them to the rules.
package struct EffectChecker {
  /// Drawings are compared this often. The copies take frames at their own rates in between.
  private static let interval: Double = 0.1
  /// How far a window's frames run ahead of its input.
  private static let lead: Double = 0.03
  /// A resting picture is looked at again after each of these, to catch a clock or a blinking cursor too.
  private static let restingSpells: [Double] = [0.37, 1.13, 61.7, 3701]
  /// Generous, since random gestures also try each parameter at its extremes.
  private static let longestSettling: Double = 120

  /// The image files that the effect has drawn.
  package private(set) var imagePaths: Set<String> = []
  /// The members without ids that have lost a gesture because of that.
  package private(set) var membersWithoutIDs: String?
  private var launch: Launch
  private var gesture: Recording
  /// The hashes of the pictures that have been searched for hidden controls.
  private var searchedPictures: Set<Int> = []

  package init(_ gesture: Recording, launch: Launch) {
    self.launch = launch
    self.launch.options.size = gesture.size ?? launch.options.size
    self.gesture = gesture
    // A hand that never lets go, or a source that never answers, is not the effect's fault.
    let end = gesture.steps.last?.time ?? 0
    self.gesture.steps.append(Step(end, .cancel))
    if gesture.hasOutsideSource { self.gesture.steps.append(Step(end + 0.5, .rows([Row("Sample")]))) }
  }

  /// The first broken rule. `pulse` is called as long as the effect makes progress.
  package mutating func run(pulse: () -> Void = {}) -> Violation? {
    guard !(launch.effect is AnyClass) else {
      return Violation(.isValue, "it is a class, so replays and late input cannot go back; make it a struct")
    }
    if let violation = checkCancels(pulse: pulse) { return violation }
    var copies = (0..<4).map { _ in launch.play(gesture) }
    var eager = (stage: launch.play(gesture).stage, steps: gesture.steps[...])
    var previous = (stage: copies[0].stage, list: copies[0].stage.displayList())
    let end = copies[0].lastStepTime + Self.longestSettling
    var time = 0.0
    let rowTitles = Set(rowTitles)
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
      Self.playWithFramesAhead(&eager.steps, on: &eager.stage, until: next)
      let stage = copies[0].stage
      let hasJustStopped =
        time == 0 || previous.stage.wakeTime != stage.wakeTime || !previous.stage.isAtRest
        || previous.stage.eventTime != stage.eventTime
      time = next
      let lists = copies.map { $0.stage.displayList() } + [eager.stage.displayList()]
      // A row that names no file is not the effect's fault.
      imagePaths.formUnion(lists[0].imagePaths.filter { !rowTitles.contains($0) })
      membersWithoutIDs = stage.diagnostics.membersWithoutIDs ?? membersWithoutIDs
      if let violation = checkFault(of: stage) ?? compare(lists, at: time) { return violation }
      if previous.stage.displayList() != previous.list {
        return Violation(.isValue, "a copy changes with the original \(Self.when(time)); is its state in a class?")
      }
      previous = (stage, lists[0])
      if stage.isAtRest, hasJustStopped, let violation = checkStillness(of: stage) ?? checkControls(of: stage) {
        return violation
      }
      // A part may wake by an alarm for ever, as a clock does, if it rests in between.
      if time > end, stage.isAtRest { return nil }
      if time > end + 5 {
        return Violation(
          .rests,
          "something still moves \(Self.longestSettling.exact) s after the last input")
      }
    } while !copies[0].isOver
    return nil
  }

  private var rowTitles: [String] {
    gesture.steps.flatMap { step -> [String] in
      switch step.command {
      case .rows(let rows), .unaskedRows(let rows): rows.map(\.title)
      default: []
      }
    }
  }

  private static func when(_ time: Double) -> String { "at \(time.fixed(2)) s" }

  /// Plays as a window does, which has often drawn a later frame by the time that an input arrives.
  private static func playWithFramesAhead(_ steps: inout ArraySlice<Step>, on stage: inout Stage, until time: Double) {
    while let step = steps.first, step.time <= time {
      stage.advance(to: step.time)
      // A frame that took an answer or a timed event would rightly put the input after it.
      let frame = min(step.time + lead, time)
      if frame < stage.wakeTime ?? .infinity { stage.advance(to: frame) }
      stage.apply(step)
      steps.removeFirst()
    }
    stage.advance(to: time)
  }

  private func compare(_ lists: [DisplayList], at time: Double) -> Violation? {
    let when = Self.when(time)
    if !lists[0].allSatisfy(\.isFinite) { return Violation(.finite, "it draws with NaN or infinity \(when)") }
    if let flaw = lists[0].lazy.compactMap(\.path?.flaw).first { return Violation(.hasSoundPaths, "\(flaw), \(when)") }
    if let flaw = lists[0].lazy.compactMap(\.flaw).first { return Violation(.hasUniqueIDs, "\(flaw), \(when)") }
    if lists[0] != lists[1] { return Violation(.deterministic, "two identical runs draw differently \(when)") }
    let differences = [
      "30 Hz and 240 Hz draw differently", "the picture after a stall is different",
      "frames that run ahead of input change the picture",
    ]
    for (list, difference) in zip(lists.dropFirst(2), differences) where !list.resembles(lists[0]) {
      return Violation(.agrees, "\(difference) \(when)")
    }
    return nil
  }

  private func checkFault(of stage: Stage) -> Violation? {
    guard let fault = stage.diagnostics.fault else { return nil }
    switch fault {
    case .endlessEvents, .endlessLayout: return Violation(.settles, fault.message)
    case .secondFocus: return Violation(.keepsOneFocus, fault.message)
    }
  }

  private mutating func checkControls(of stage: Stage) -> Violation? {
    // Painting is slow, and many gestures come back to the same picture.
    guard searchedPictures.insert(stage.displayList().hashValue).inserted, let label = HiddenControls.label(on: stage)
    else { return nil }
    return Violation(
      .hidesNoControl,
      "\(label.quoted) is covered \(Self.when(stage.time)), but a press reaches it; list what covers it in a group with a frame"
    )
  }

  private func checkStillness(of stage: Stage) -> Violation? {
    let resting = stage.displayList()
    var later = stage
    for time in Self.restingSpells.map({ stage.time + $0 }) where time < stage.wakeTime ?? .infinity {
      later.advance(to: time)
      if !later.displayList().resembles(resting) {
        return Violation(
          .staysStill, "all that is listed rests \(Self.when(stage.time)), but the picture goes on changing")
      }
    }
    return nil
  }

  private func checkCancels(pulse: () -> Void) -> Violation? {
    var stage = launch.play(gesture).stage
    for step in gesture.steps {
      pulse()
      stage.advance(to: step.time)
      _ = stage.takeRequests()
      stage.apply(step)
      if step.input == .cancel, let request = stage.takeRequests().first(where: { $0 != .abandon }) {
        return Violation(.cancels, "a cancelled drag requests \(request) at \(step.time.fixed(2)) s")
      }
    }
    return nil
  }
}
