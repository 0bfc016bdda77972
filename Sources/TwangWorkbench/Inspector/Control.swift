import TwangKit
import TwangStage

/// One thing in the inspector that can be pressed, dragged or given the keyboard.
struct Control {
  enum Kind: Equatable {
    case save, resetAll, plot, stepBack, playPause, stepForward, speed, points, damage
    /// Each of the rest has the index of its parameter.
    case slider(Int)
    case channel(Int, WritableKeyPath<Color, Double>)
    case toggle(Int)
    case choice(Int)
    case reset(Int)
  }

  let kind: Kind
  let frame: Rect

  var parameter: Int? {
    switch kind {
    case .slider(let index), .channel(let index, _), .toggle(let index), .choice(let index), .reset(let index): index
    default: nil
    }
  }

  /// Whether it follows a drag, instead of acting on a tap.
  var isContinuous: Bool {
    switch kind {
    case .slider, .channel, .plot: true
    default: false
    }
  }

  /// The range of x over which a knob or the playhead travels.
  var track: ClosedRange<Double> { frame.x + 7...max(frame.maxX - 7, frame.x + 7) }

  /// What a tap or a drag at `x` asks for.
  func action(at x: Double, _ model: InspectorModel) -> ToolAction? {
    let fraction = x.progress(from: track.lowerBound, to: track.upperBound)
    switch (kind, parameter.map { model.declarations[$0].kind }) {
    case (.plot, _): return .scrub(fraction)
    case (.slider, .number(let range, _, _)):
      return number(range.lowerBound.mixed(with: range.upperBound, by: fraction), model)
    case (.channel(_, let channel), _): return color(channel, model) { _ in fraction }
    case (.choice, .choice(let names)) where !names.isEmpty:
      return set(.choice(names[min(Int(fraction * Double(names.count)), names.count - 1)]), model)
    default: return activate(model)
    }
  }

  /// What Return asks for.
  func activate(_ model: InspectorModel) -> ToolAction? {
    switch kind {
    case .save: .save
    case .resetAll: .resetAll
    case .plot, .playPause: .togglePause
    case .stepBack: .step(frames: -1)
    case .stepForward: .step(frames: 1)
    case .speed: .slowdown(model.slowdown >= 8 ? 1 : model.slowdown * 2)
    case .points: .togglePoints
    case .damage: .toggleDamage
    case .toggle(let index): set(.toggle(model.values[index] != .toggle(true)), model)
    case .choice: adjust(by: 1, model)
    case .reset: reset(model)
    case .slider, .channel: nil
    }
  }

  /// What Left (−1) or Right (1) asks for.
  func adjust(by direction: Double, _ model: InspectorModel) -> ToolAction? {
    switch (kind, parameter.map { model.declarations[$0] }) {
    case (.plot, _): return .step(frames: direction)
    case (.speed, _): return .slowdown((model.slowdown * (direction < 0 ? 2 : 0.5)).clamped(to: 1...64))
    case (.slider(let index), let declaration?):
      return number((model.values[index].number ?? 0) + direction * declaration.step, model)
    case (.channel(_, let channel), _): return color(channel, model) { $0 + direction * 5 / 255 }
    case (.choice(let index), let declaration?):
      guard case .choice(let names) = declaration.kind, let now = names.firstIndex(of: model.values[index].text) else {
        return nil
      }
      return set(.choice(names[(now + Int(direction) + names.count) % names.count]), model)
    case (.toggle, _), (.points, _), (.damage, _): return activate(model)
    default: return nil
    }
  }

  func reset(_ model: InspectorModel) -> ToolAction? {
    parameter.flatMap { set(model.declarations[$0].initial, model) }
  }

  private func set(_ value: ParameterValue, _ model: InspectorModel) -> ToolAction? {
    parameter.map { .set(Setting(model.declarations[$0].name, value)) }
  }

  /// Sets a number, rounded so that it reads well in a preset.
  private func number(_ number: Double, _ model: InspectorModel) -> ToolAction? {
    guard let parameter, case .number(let range, _, _) = model.declarations[parameter].kind else { return nil }
    let step = model.declarations[parameter].step
    let steps = (number / step).rounded()
    let rounded = step < 1 ? steps / (1 / step).rounded() : steps * step
    return rounded.isFinite ? set(.number(rounded.clamped(to: range)), model) : nil
  }

  private func color(_ channel: WritableKeyPath<Color, Double>, _ model: InspectorModel, _ change: (Double) -> Double)
    -> ToolAction?
  {
    guard let parameter, case .color(var color) = model.values[parameter] else { return nil }
    color[keyPath: channel] = change(color[keyPath: channel])
    // Going through the text makes the live value exactly the one that a preset or a recording will give.
    return (try? model.declarations[parameter].value(from: ParameterValue.color(color).text)).flatMap { set($0, model) }
  }
}

extension Declaration {
  /// The power of ten that divides a number's range into some tens to some hundreds of steps.
  fileprivate var step: Double {
    guard case .number(let range, _, let isWhole) = kind, range.upperBound > range.lowerBound else { return 1 }
    let step = pow(10, (log((range.upperBound - range.lowerBound) / 50) / log(10.0) + 1e-9).rounded(.down))
    return isWhole ? max(step, 1) : step
  }
}
