import TwangKit
import TwangRuntime
import TwangStrings

/// Plays one gesture on several copies of an effect side by side, and checks them against the rules.
package struct EffectChecker {
  /// The seconds between comparisons of the drawings. In between, each copy advances at its own frame rate.
  private static let interval: Double = 0.1
  /// How far a window's frames run ahead of its input, in seconds.
  private static let lead: Double = 0.03
  /// A picture at rest is checked again after each of these delays, in seconds, to catch even a clock or a blinking
  /// cursor.
  private static let restingSpells: [Double] = [0.37, 1.13, 61.7, 3701]
  /// In seconds. The limit is generous, because random gestures also try each parameter at its extremes.
  private static let longestSettling: Double = 120

  /// The image files that the effect has drawn.
  package private(set) var imagePaths: Set<String> = []
  /// Describes the members that lost a gesture because they have no ids.
  package private(set) var membersWithoutIDs: String?
  private var configuration: EffectConfiguration
  private var gesture: Recording
  /// The hashes of the pictures that have been searched for hidden controls.
  private var searchedPictures: Set<Int> = []

  package init(_ gesture: Recording, configuration: EffectConfiguration) {
    self.configuration = configuration
    self.configuration.options.size = gesture.size ?? configuration.options.size
    self.gesture = gesture
    // A press that is never released, or a source that never answers, is not the effect's fault.
    let end = gesture.steps.last?.time ?? 0
    self.gesture.steps.append(Step(end, .cancel))
    if gesture.hasOutsideSource { self.gesture.steps.append(Step(end + 0.5, .rows([Row("Sample")]))) }
  }

  /// Returns the first broken rule. `pulse` is called repeatedly for as long as the effect makes progress.
  package mutating func run(pulse: () -> Void = {}) -> Violation? {
    guard !(configuration.effect is AnyClass) else {
      return Violation(.isValue, "it is a class, so replays and late input cannot go back; make it a struct")
    }
    if let violation = checkCancels(pulse: pulse) { return violation }
    var copies = (0..<4).map { _ in configuration.play(gesture) }
    var eager = (effectHost: configuration.play(gesture).effectHost, steps: gesture.steps[...])
    var previous = (effectHost: copies[0].effectHost, list: copies[0].effectHost.displayList())
    let end = copies[0].lastStepTime + Self.longestSettling
    var time = 0.0
    let rowTitles = Set(rowTitles)
    repeat {
      pulse()
      // Long quiet spells are crossed in longer strides.
      let stride =
        copies[0].effectHost.isSettled || time > copies[0].lastStepTime + 4 ? 5 * Self.interval : Self.interval
      let next = min(time + stride, max(copies[0].nextStepTime ?? .infinity, time + Self.interval))
      for (index, rate) in [30.0, 30, 240, 0].enumerated() {
        for frame in 1..<max(Int(((next - time) * rate).rounded()), 1) {
          copies[index].seek(to: time + Double(frame) / rate)
        }
        copies[index].seek(to: next)
      }
      Self.playWithFramesAhead(&eager.steps, on: &eager.effectHost, until: next)
      let effectHost = copies[0].effectHost
      let hasJustStopped =
        time == 0 || previous.effectHost.wakeTime != effectHost.wakeTime || !previous.effectHost.isSettled
        || previous.effectHost.eventTime != effectHost.eventTime
      time = next
      let lists = copies.map { $0.effectHost.displayList() } + [eager.effectHost.displayList()]
      // A row that names no file is not the effect's fault.
      imagePaths.formUnion(lists[0].flattened.imagePaths.filter { !rowTitles.contains($0) })
      membersWithoutIDs = effectHost.diagnostics.membersWithoutIDs ?? membersWithoutIDs
      if let violation = checkFault(of: effectHost) ?? compare(lists.map(\.flattened), at: time) { return violation }
      if previous.effectHost.displayList() != previous.list {
        return Violation(.isValue, "a copy changes with the original \(Self.when(time)); is its state in a class?")
      }
      previous = (effectHost, lists[0])
      if effectHost.isSettled, hasJustStopped,
        let violation = checkStillness(of: effectHost) ?? checkControls(of: effectHost)
      {
        return violation
      }
      // A part may wake by an alarm for ever, as a clock does, if it rests in between.
      if time > end, effectHost.isSettled { return nil }
      if time > end + 5 {
        return Violation(
          .rests,
          "something still moves \(Self.longestSettling.exact) s after the last input; answer every request, and use a Loop for a motion that repeats"
        )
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
  private static func playWithFramesAhead(
    _ steps: inout ArraySlice<Step>, on effectHost: inout EffectHost, until time: Double
  ) {
    while let step = steps.first, step.time <= time {
      effectHost.advance(to: step.time)
      // Skip a frame that would deliver an answer or a timed event, because the input would then correctly be applied
      // after it.
      let frame = min(step.time + lead, time)
      if frame < effectHost.wakeTime ?? .infinity { effectHost.advance(to: frame) }
      effectHost.apply(step)
      steps.removeFirst()
    }
    effectHost.advance(to: time)
  }

  private func compare(_ lists: [DisplayList], at time: Double) -> Violation? {
    let when = Self.when(time)
    if !lists[0].allSatisfy(\.isFinite) { return Violation(.finite, "it draws with NaN or infinity \(when)") }
    if let flaw = lists[0].lazy.compactMap(\.path?.flaw).first { return Violation(.hasSoundPaths, "\(flaw), \(when)") }
    if let flaw = lists[0].lazy.compactMap(\.flaw).first {
      return Violation(flaw.hasPrefix(Mesh.flawOpening) ? .hasSoundWarps : .hasUniqueIDs, "\(flaw), \(when)")
    }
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

  private func checkFault(of effectHost: EffectHost) -> Violation? {
    guard let fault = effectHost.diagnostics.fault else { return nil }
    switch fault {
    case .endlessEvents, .endlessLayout: return Violation(.settles, fault.message)
    case .secondFocus: return Violation(.keepsOneFocus, fault.message)
    }
  }

  private mutating func checkControls(of effectHost: EffectHost) -> Violation? {
    // Painting is slow, and many gestures come back to the same picture.
    guard searchedPictures.insert(effectHost.displayList().hashValue).inserted,
      let label = HiddenControls.label(on: effectHost)
    else { return nil }
    return Violation(
      .hidesNoControl,
      "\(label.quoted) is covered \(Self.when(effectHost.time)), but a press reaches it; list what covers it in a group with a frame"
    )
  }

  private func checkStillness(of effectHost: EffectHost) -> Violation? {
    guard effectHost.isAtRest else { return nil }
    let resting = effectHost.displayList().flattened
    var later = effectHost
    for time in Self.restingSpells.map({ effectHost.time + $0 }) where time < effectHost.wakeTime ?? .infinity {
      later.advance(to: time)
      if !later.displayList().flattened.resembles(resting) {
        return Violation(
          .staysStill, "all that is listed rests \(Self.when(effectHost.time)), but the picture goes on changing")
      }
    }
    return nil
  }

  private func checkCancels(pulse: () -> Void) -> Violation? {
    var effectHost = configuration.play(gesture).effectHost
    for step in gesture.steps {
      pulse()
      effectHost.advance(to: step.time)
      _ = effectHost.takeRequests()
      effectHost.apply(step)
      if step.input == .cancel, let request = effectHost.takeRequests().first(where: { $0 != .abandon }) {
        return Violation(.cancels, "a cancelled drag requests \(request) at \(step.time.fixed(2)) s")
      }
    }
    return nil
  }
}
