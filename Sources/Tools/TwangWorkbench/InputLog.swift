import TwangKit
import TwangRuntime

/// The steps that a live effect host has received, kept as a gesture that is always valid as a gesture file.
package final class InputLog {
  package enum Change {
    /// This step was appended to the gesture.
    case added(Step, text: String)
    /// The whole gesture may have changed.
    case rewritten
    /// The log has reached the limits of a gesture file, and accepts no more steps.
    case filled
  }

  /// Room for the headers.
  private static let reservedBytes: Int = 1 << 16

  package private(set) var gesture: Recording
  private(set) var isFull: Bool = false
  private var listeners: [(InputLog, Change) -> Void] = []
  private var length: Int = reservedBytes
  private var hasBegun: Bool = false

  package init(startingWith effectHost: EffectHost) {
    let settings = effectHost.changedSettings.map { Step(0, .set($0)) }
    gesture = Recording(effect: effectHost.name, size: effectHost.options.size, steps: settings)
    gesture.appearance = effectHost.options.appearance
    gesture.hasOutsideSource = effectHost.options.hasOutsideSource
  }

  /// Continues a recording that another window made.
  package init(resuming gesture: Recording) {
    self.gesture = gesture
    length += gesture.text.utf8.count
  }

  /// The effect host's size after the last step.
  package var finalSize: Size? {
    gesture.steps.reduce(gesture.size) { if case .resize(let size) = $1.command { size } else { $0 } }
  }

  /// The index of the step with which the present effect started.
  var historyStart: Int { gesture.steps.lastIndex { $0.effect != nil } ?? 0 }

  /// Calls `listener` for each change, starting with the user's first input.
  package func listen(_ listener: @escaping (InputLog, Change) -> Void) {
    listeners.append(listener)
  }

  /// Appends a restart of the effect, and keeps everything recorded so far. With `keepingEarlierGestures`, the inputs
  /// before the last gesture are repeated after the restart.
  package func startAfresh(keepingEarlierGestures: Bool) {
    let history = gesture.steps[historyStart...]
    guard let first = history.first, let last = history.last else { return }
    let name = first.effect ?? gesture.effect ?? ""
    let cut = keepingEarlierGestures ? history.lastIndex(where: \.isOpening) : nil
    add(Step(last.time, .effect(name)), isUntouched: true)
    for step in history[..<(cut ?? history.startIndex)] where step.input != nil {
      add(Step(last.time + step.time - first.time, step.content), isUntouched: true)
    }
  }

  func add(_ step: Step, isUntouched: Bool) {
    guard !isFull else { return }
    // A tiling compositor gives the real size just after the first frame, and an export should have that one.
    if case .resize(let size) = step.command, isUntouched {
      gesture.size = size
      return
    }
    let text = step.text
    length += text.utf8.count
    isFull =
      step.time > Recording.longestSeconds || gesture.steps.count == Recording.mostSteps
      || length > Recording.largestMegabytes << 20
    guard !isFull else {
      tell(.filled)
      return
    }
    if !hasBegun, !isUntouched { begin() }
    gesture.steps.append(step)
    if hasBegun { tell(.added(step, text: text)) }
  }

  /// Adapts the log to reloaded code. The file will be played with that code, so it must not name an effect or a value
  /// that no longer exists.
  func adapt(to registry: Registry, fallback: any Effect.Type) {
    var declarations: [Declaration] = []
    func enter(_ name: String?) -> String {
      let effect = (try? registry.effect(named: name ?? "")) ?? fallback
      declarations = Declaration.all(of: effect)
      return effect.description.name
    }
    gesture.effect = enter(gesture.effect)
    gesture.steps = gesture.steps.compactMap { step in
      switch step.command {
      case .effect(let name): return Step(step.time, .effect(enter(name)))
      case .set(let setting):
        let value = declarations.first { $0.name == setting.name }?.accepting(setting.value)
        return value.map { Step(step.time, .set(Setting(setting.name, $0))) }
      default: return step
      }
    }
    if hasBegun { tell(.rewritten) }
  }

  func begin() {
    hasBegun = true
    tell(.rewritten)
  }

  private func tell(_ change: Change) {
    for listener in listeners { listener(self, change) }
  }
}
