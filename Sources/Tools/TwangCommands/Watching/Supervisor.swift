import TwangAuthoring
import TwangStrings
import TwangSystem

/// `--watch`: keeps a window open, in a child process, through a plugin's traps and endless loops.
///
/// The supervisor never loads a plugin itself. After a fault it tries each way to recover, starting with the one that
/// loses the least.
final class Supervisor {
  /// The exit status with which a `WaitingWindow` reports a new build.
  static let newBuildStatus: Int32 = 75

  /// The state that the window has reported so far.
  private var state = RestartState()
  /// The builds that have run, the latest last.
  private var versions: [Catalog.Builds] = []
  /// What to try if the window fails again before the user has done anything, and the versions to count from.
  private var fallbacks: [RestartState] = []
  private var versionsBeforeFault: [Catalog.Builds] = []
  private var trap: PluginTrap?

  func run(window: (RestartState, _ messages: Descriptor) throws(Problem) -> Void) throws(Problem) -> Never {
    var plan = RestartState()
    while true {
      state = plan
      trap = nil
      let copy = try SupervisedCopy { messages in
        do throws(Problem) { try window(plan, messages) } catch { Console.exit(with: error) }
        Console.exit(status: 0)
      }
      let outcome = try copy.wait(onMessage: take)
      switch (outcome.ending, trap) {
      case (_, let trap?):
        let explanation = trap.explanation(output: outcome.errors)
        guard !outcome.isInterrupted else { throw Problem(explanation) }
        plan = recover(from: RestartState.Fault(plugin: trap.source, key: trap.buildKey, explanation: explanation))
      case (.exited(Self.newBuildStatus), nil):
        plan = RestartState(builds: versions.last ?? [:], recording: state.recording, tools: state.tools)
        fallbacks = []
      case (.exited(let status), nil): Console.exit(status: status)
      case (.killed(let signal), nil): throw Problem("the window ended by signal \(signal)", ending: .signal(signal))
      }
    }
  }

  private func take(_ bytes: ArraySlice<UInt8>) {
    switch WatchMessage(bytes) {
    case .builds(let builds):
      // A second set of builds from the same window means a reload.
      if !state.builds.isEmpty, builds != state.builds { fallbacks = [] }
      if builds != versions.last { versions.append(builds) }
      state.builds = builds
    case .recording(let text): state.recording = text
    case .step(let text, let isByUser):
      state.recording += text
      if isByUser { fallbacks = [] }
    case .tools(let tools): state.tools = tools
    case .secret: Secrecy.guardMemory()
    case nil: trap = PluginTrap(record: bytes) ?? trap
    }
  }

  private func recover(from fault: RestartState.Fault) -> RestartState {
    if fallbacks.isEmpty {
      Console.message(fault.explanation)
      versionsBeforeFault = versions.filter { !$0.values.contains(fault.key) }
      fallbacks = ways(after: fault, lastGood: versionsBeforeFault.last)
    }
    versions = versionsBeforeFault
    return fallbacks.removeFirst()
  }

  private func ways(after fault: RestartState.Fault, lastGood: Catalog.Builds?) -> [RestartState] {
    var start = state
    start.fault = fault
    let faulty = state.recording.isEmpty ? nil : state.builds
    let choices: [(Catalog.Builds?, RestartState.History)] = [
      (lastGood, .whole), (faulty, .withoutLastGesture), (lastGood, .withoutLastGesture), (lastGood ?? faulty, .none),
    ]
    var waiting = start
    waiting.unusableBuilds = state.unusableBuilds.union([fault.key])
    return choices.compactMap { builds, history in
      builds.map {
        RestartState(fault: fault, builds: $0, recording: start.recording, history: history, tools: start.tools)
      }
    } + [waiting]
  }
}
