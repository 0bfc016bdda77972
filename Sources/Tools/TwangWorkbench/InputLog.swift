import TwangKit
import TwangRuntime

/// What a live effect host has taken in, as a gesture that can always be read back.
package final class InputLog {
  package enum Change {
    /// The gesture has this one step more.
    case added(Step, text: String)
    /// Any of it may be new.
    case rewritten
    /// It has reached the limits of a gesture file, and takes no more.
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

  /// Goes on with what another window has recorded.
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

  /// Tells of each change from the user's first input on.
  package func listen(_ listener: @escaping (InputLog, Change) -> Void) {
    listeners.append(listener)
  }

  /// Starts the effect again. All that was recorded stays, and what came before the last gesture can be done once more.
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
    guard !isFull else { return tell(.filled) }
    if !hasBegun, !isUntouched { begin() }
    gesture.steps.append(step)
    if hasBegun { tell(.added(step, text: text)) }
  }

  /// Goes on with new code. The file will be played with that, so it must name no effect or value that is gone.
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
