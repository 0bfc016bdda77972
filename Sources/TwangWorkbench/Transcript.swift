import TwangKit
import TwangStage

/// What a live stage has taken in, as a gesture that can always be read back.
package final class Transcript {
  package enum Change {
    /// The gesture has this one step more.
    case added(Step, text: String)
    case rewritten
    /// It has reached the limits of a gesture file, and takes no more.
    case filled
  }

  /// Room for the headers.
  private static let reservedBytes: Int = 1 << 16

  package private(set) var gesture: Recording
  /// Hears of each change from the user's first input on.
  package var onChange: (Change) -> Void = { _ in }
  private var length: Int = reservedBytes
  private var isFull: Bool = false
  private var hasBegun: Bool = false

  package init(startingWith stage: Stage) {
    let settings = stage.changedSettings.map { Step(0, .set($0)) }
    gesture = Recording(effect: stage.name, size: stage.options.size, steps: settings)
    gesture.reducedMotion = stage.options.reducedMotion
    gesture.hasOutsideSource = stage.options.hasOutsideSource
  }

  func add(_ step: Step, isUntouched: Bool) {
    guard !isFull else { return }
    // A tiling compositor gives the real size just after the first frame, and an export should have that one.
    if case .resize(let size) = step.input, isUntouched {
      gesture.size = size
      return
    }
    let text = step.text
    length += text.utf8.count
    isFull =
      step.time > Recording.longestSeconds || gesture.steps.count == Recording.mostSteps
      || length > Recording.largestMegabytes << 20
    guard !isFull else { return onChange(.filled) }
    gesture.steps.append(step)
    hasBegun = hasBegun || !isUntouched
    if hasBegun { onChange(.added(step, text: text)) }
  }

  /// Goes on with new code. The file will be played with that, so it must name no effect or value that is gone.
  func follow(reloaded stage: Stage) {
    var declarations: [Declaration] = []
    var isRenamed = false
    func enter(_ name: String?) -> String {
      let known = try? stage.registry.effect(named: name ?? "")
      let effect = known ?? stage.effectType
      isRenamed = isRenamed || known == nil
      declarations = Declaration.all(of: effect)
      return effect.description.name
    }
    gesture.effect = enter(gesture.effect)
    gesture.steps = gesture.steps.compactMap { step in
      switch step.input {
      case .effect(let name): return Step(step.time, .effect(enter(name)))
      case .set(let setting):
        let value = declarations.first { $0.name == setting.name }?.accepting(setting.value)
        return value.map { Step(step.time, .set(Setting(setting.name, $0))) }
      default: return step
      }
    }
    if hasBegun { onChange(.rewritten) }
    // A renamed effect starts with its defaults, not with what was set under the old name.
    for input in [.effect(stage.name)] + (isRenamed ? stage.values.map(Input.set) : []) {
      add(Step(stage.eventTime, input), isUntouched: true)
    }
  }
}
