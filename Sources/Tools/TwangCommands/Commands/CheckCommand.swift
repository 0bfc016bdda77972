import TwangAuthoring
import TwangCheck
import TwangCommandLine
import TwangKit
import TwangRenderer
import TwangRuntime
import TwangStrings
import TwangSystem

extension Flag {
  fileprivate static let seed: Flag = Flag("seed", value: "N", help: "start from this random seed (1)")
  fileprivate static let count: Flag = Flag("count", value: "N", help: "try this many random gestures (200)")
}

/// `twang check`. Effects are tested in forked processes, so a trap or a hang is reported as a finding.
package final class CheckCommand {
  package static let subcommand: Subcommand = Subcommand(
    "check", summary: "Test effects with random gestures, with no compositor",
    flags: [.effect, .plugin, .gesture, .size, .set, .preset, .seed, .count]
  ) { arguments throws(Problem) in try CheckCommand(arguments).run() }

  private static let patience: Double = 3
  private static let shrinkingSeconds: Double = 8
  /// The prefix of a forked process's reply when no rule is broken. Any members without ids follow, and then a line for
  /// each image.
  private static let passed: String = "passed "

  private let arguments: Arguments
  private let seeds: Range<Int>
  private var readableImages: Set<String> = []
  /// The members of the current effect that have lost a gesture because they have no ids.
  private var membersWithoutIDs: String?

  init(_ arguments: Arguments) throws(Problem) {
    try arguments.forbid(.gesture, with: [.seed, .count])
    self.arguments = arguments
    let first = try arguments.whole(.seed, in: 0...1e15) ?? 1
    seeds = first..<first + (try arguments.whole(.count, in: 1...1e6) ?? 200)
  }

  func run() throws(Problem) {
    let setup = try Setup(arguments, gesture: .gesture)
    let requested = setup.catalog.requestedEffects
    let isSingle = arguments.has(.effect) || setup.gesture != nil
    let candidates = requested.isEmpty ? setup.configuration.registry.effects : requested
    let effects = isSingle ? [setup.configuration.effect] : candidates
    var failures = 0
    for effect in effects {
      var configuration = setup.configuration
      configuration.effect = effect
      // As in the window, the given values belong to the first effect.
      if effect != setup.configuration.effect { configuration.settings = [] }
      var given = setup.gesture
      given?.size = configuration.options.size
      if try !check(configuration, only: given) { failures += 1 }
    }
    guard failures == 0 else { throw Problem("\(failures) of \(effects.count) failed the check") }
  }

  private func check(_ configuration: EffectConfiguration, only given: Recording?) throws(Problem) -> Bool {
    let name = configuration.effect.description.name
    membersWithoutIDs = nil
    let demoOutcome = try ForkedRun.run(patience: Self.patience) { _ in
      _ = Declaration.all(of: configuration.effect)
      return Recording(demoOf: configuration.effect, size: configuration.options.size).text
    }
    if let violation = Violation(demoOutcome) {
      try report(violation, Recording(effect: name), configuration, isSaved: given != nil)
      return false
    }
    // Creating the effect and its demo has proved safe, so this process may do it too.
    let demo = Recording(demoOf: configuration.effect, size: configuration.options.size)
    if let (gesture, violation) = try firstFailure(of: given ?? demo, configuration, thenAtRandom: given == nil) {
      let (shortest, finding) = given == nil ? try shorten(gesture, violation, configuration) : (gesture, violation)
      try report(finding, shortest, configuration, isSaved: given != nil)
      return false
    }
    let outcome = try ForkedRun.run(patience: 10 * Self.patience) {
      let cost = CostReport(of: configuration.play(given ?? demo), pulse: $0)
      let advice =
        [cost.advice, identityAdvice].compactMap(\.self)
        + ReadabilityAdvice.advice(for: given ?? demo, configuration: configuration, pulse: $0)
        + PopFinder.advice(for: given ?? demo, configuration: configuration, pulse: $0)
      return cost.summary + advice.map { "\n  Advice: " + $0.printable }.joined()
    }
    guard case .returned(let findings) = outcome else {
      try report(Violation(outcome) ?? Violation(.doesNotTrap, ""), given ?? demo, configuration, isSaved: given != nil)
      return false
    }
    try Console.result(
      "\(name): ok, \(given == nil ? "its demo and \(seeds.count) random gestures" : "1 gesture"); \(findings)")
    return true
  }

  private var identityAdvice: String? {
    membersWithoutIDs.map {
      "a gesture on one of several members (\($0)) was cancelled, as they may have changed places; give each an id"
    }
  }

  private func firstFailure(of first: Recording, _ configuration: EffectConfiguration, thenAtRandom: Bool)
    throws(Problem) -> (
      Recording, Violation
    )?
  {
    if let violation = try examine(first, configuration, patience: Self.patience) { return (first, violation) }
    guard thenAtRandom else { return nil }
    let tunable = Declaration.all(of: configuration.effect).filter { own in
      !configuration.settings.contains { $0.name == own.name }
    }
    func gesture(_ seed: Int, aim: @escaping RandomGesture.Aim) -> Recording {
      RandomGesture.make(
        seed: seed, effect: configuration.effect.description.name, declarations: tunable,
        size: arguments.has(.size) ? configuration.options.size : nil, aim: aim)
    }
    for seed in seeds {
      // Finding targets runs the effect, so the gesture is generated in the forked process. A failing gesture is
      // generated again here, with a separate fork for each search for targets.
      let violation = try examine(
        gesture(seed) { Targets.after($0, at: $1, configuration: configuration) }, configuration,
        patience: Self.patience)
      if let violation { return (gesture(seed) { Self.forkedTargets(after: $0, at: $1, configuration) }, violation) }
    }
    return nil
  }

  private static func forkedTargets(after gesture: Recording, at time: Double, _ configuration: EffectConfiguration)
    -> [Point]
  {
    let outcome = try? ForkedRun.run(patience: patience) { _ in
      Targets.after(gesture, at: time, configuration: configuration).map { "\($0.x) \($0.y)" }.joined(separator: "\n")
    }
    guard case .returned(let text) = outcome else { return [] }
    return text.split(separator: "\n").map { Point(components: $0.split(separator: " ").map { Double($0) ?? 0 }) }
  }

  private func examine(_ gesture: @autoclosure () -> Recording, _ configuration: EffectConfiguration, patience: Double)
    throws(Problem)
    -> Violation?
  {
    let outcome = try ForkedRun.run(patience: patience) { pulse in
      var checker = EffectChecker(gesture(), configuration: configuration)
      if let violation = checker.run(pulse: pulse) { return "\(violation.rule.rawValue)\n\(violation.detail)" }
      return ([Self.passed + (checker.membersWithoutIDs ?? "")] + checker.imagePaths.sorted()).joined(separator: "\n")
    }
    guard case .returned(let text) = outcome else { return Violation(outcome) }
    let lines = text.split(separator: "\n").map(String.init)
    if let rule = lines.first.flatMap(Violation.Rule.init) {
      return Violation(rule, lines.dropFirst().joined(separator: " "))
    }
    if let members = lines.first?.dropFirst(Self.passed.count), !members.isEmpty { membersWithoutIDs = String(members) }
    return try examine(images: lines.dropFirst().filter { !readableImages.contains($0) })
  }

  /// Decodes each image in a forked process. A decoder may start threads, after which this process could not fork
  /// safely.
  private func examine(images paths: [String]) throws(Problem) -> Violation? {
    for path in paths {
      let outcome = try ForkedRun.run(patience: 10 * Self.patience) { _ in ImageFiles.failure(of: path) ?? "" }
      guard case .returned(let failure) = outcome else { return Violation(.findsImages, "cannot load \(path)") }
      guard failure.isEmpty else { return Violation(.findsImages, failure) }
      readableImages.insert(path)
    }
    return nil
  }

  private func shorten(_ gesture: Recording, _ violation: Violation, _ configuration: EffectConfiguration)
    throws(Problem) -> (
      Recording, Violation
    )
  {
    let deadline = Clock.now + Self.shrinkingSeconds
    // Waiting for the full timeout at every hang would take minutes. The result is confirmed with the full timeout.
    let patience = violation.rule == .doesNotHang ? 0.25 : Self.patience
    let shortest = Shrinker.shrink(gesture) {
      Clock.now < deadline && (try? examine($0, configuration, patience: patience))?.rule == violation.rule
    }
    guard let confirmed = try examine(shortest, configuration, patience: Self.patience) else {
      return (gesture, violation)
    }
    return (shortest, confirmed)
  }

  private func report(_ violation: Violation, _ gesture: Recording, _ configuration: EffectConfiguration, isSaved: Bool)
    throws(Problem)
  {
    let name = configuration.effect.description.name
    try Console.result("\(name): FAILED \"\(violation.rule.rawValue)\": \(violation.detail.printable)")
    guard !isSaved else { return }
    let path = Files.unusedName(stem: "\(name)-failure", ending: ".gesture")
    var whole = gesture
    whole.steps = configuration.settings.map { Step(0, .set($0)) } + gesture.steps
    // The checker cancels an unfinished drag, and that may be what fails, so the gesture includes the cancellation.
    var played = InputRouter()
    for step in whole.steps {
      if let input = step.input { _ = played.events(for: input, at: step.time, in: configuration.options.size) }
    }
    if played.isHeld, let last = whole.steps.last { whole.steps.append(Step(last.time, .cancel)) }
    try AtomicFile.write(whole.text.utf8, to: path, replacing: false)
    let plugins = arguments.values(.plugin).map { " --plugin \($0.shellWord)" }.joined()
    try Console.result(
      "  Reproduce it: twang check\(plugins) --gesture \(path)\n  Watch it:     twang\(plugins) --replay \(path)")
  }
}

extension Violation {
  fileprivate init?(_ outcome: ForkedRun.Outcome) {
    switch outcome {
    case .returned: return nil
    case .crashed(let cause): self.init(.doesNotTrap, cause)
    case .trapped(let trap, let output):
      self.init(trap.isLoop ? .doesNotHang : .doesNotTrap, trap.explanation(output: output))
    case .hung: self.init(.doesNotHang, "a call into the effect did not return")
    }
  }
}

extension String {
  /// The text as one word of a command that the user can paste.
  fileprivate var shellWord: String {
    if allSatisfy({ $0.isLetter || $0.isNumber || "./-_".contains($0) }) { return self }
    return "'" + map { $0 == "'" ? #"'\''"# : String($0) }.joined() + "'"
  }
}
