import TwangKit
import TwangStage

/// One thing in the inspector that can be pressed, dragged or given the keyboard.
struct Control {
  enum Kind: Equatable {
    case save, resetAll, plot, stepBack, playPause, stepForward, pin, speed, points, damage
    case trace(Int)
    case group(String)
    /// Each of the rest has the index of its parameter.
    case slider(Int)
    case toggle(Int)
    case choice(Int)
    case reset(Int)
    /// The value's text, to type over.
    case value(Int)
    /// A colour's bar, which opens its picker, and the picker's parts.
    case swatch(Int)
    case pad(Int)
    case hue(Int)
    case opacity(Int)
  }

  private static let axisWidth: Double = 36

  let kind: Kind
  let frame: Rect

  var parameter: Int? {
    switch kind {
    case .slider(let index), .toggle(let index), .choice(let index), .reset(let index), .value(let index),
      .swatch(let index), .pad(let index), .hue(let index), .opacity(let index):
      index
    default: nil
    }
  }

  /// Whether it follows a drag, instead of acting on a tap.
  var isContinuous: Bool {
    switch kind {
    case .slider, .plot, .pad, .hue, .opacity: true
    default: false
    }
  }

  /// Keys on the parameter's own control do the work of the others.
  var takesFocus: Bool {
    switch kind {
    case .reset, .value, .pad: false
    default: true
    }
  }

  /// The range of x over which a knob or the playhead travels.
  var track: ClosedRange<Double> {
    let start = frame.x + (kind == .plot ? Self.axisWidth : 7)
    return start...max(frame.maxX - 7, start)
  }

  /// Does what a tap or a drag at `point` means.
  func use(at point: Point, _ model: InspectorModel, _ state: inout InspectorState) -> ToolAction? {
    let fraction = point.x.progress(from: track.lowerBound, to: track.upperBound)
    switch (kind, parameter.map { model.declarations[$0].kind }) {
    case (.plot, _): return .scrub(fraction)
    case (.slider, .number(let range, _, _)):
      return number(range.lowerBound.mixed(with: range.upperBound, by: fraction), model)
    case (.hue, _): return pick(model, &state) { $0.hue = fraction }
    case (.opacity, _): return pick(model, &state) { $0.opacity = fraction }
    case (.pad, _):
      return pick(model, &state) { shade in
        shade.saturation = point.x.progress(from: frame.x, to: frame.maxX)
        shade.brightness = point.y.progress(from: frame.maxY, to: frame.y)
      }
    case (.choice, .choice(let names)) where !names.isEmpty:
      return set(.choice(names[min(Int(fraction * Double(names.count)), names.count - 1)]), model)
    default: return activate(model, &state)
    }
  }

  /// Does what Return means.
  func activate(_ model: InspectorModel, _ state: inout InspectorState) -> ToolAction? {
    switch kind {
    case .save: return .save
    case .resetAll: return .resetAll
    case .plot, .playPause: return .togglePause
    case .stepBack: return .step(frames: -1)
    case .stepForward: return .step(frames: 1)
    case .pin: return .togglePin
    case .speed: return .slowdown(model.slowdown >= 8 ? 1 : model.slowdown * 2)
    case .points: return .togglePoints
    case .damage: return .toggleDamage
    case .toggle(let index): return set(.toggle(model.values[index] != .toggle(true)), model)
    case .choice: return adjust(by: 1, model, &state)
    case .reset: return reset(model)
    case .trace(let index): state.hiddenTraces.formSymmetricDifference([model.plot?.traces[index].name ?? ""])
    case .group(let name): state.closedGroups.formSymmetricDifference([name])
    case .swatch(let index):
      state.picker = state.picker?.parameter == index ? nil : (index, state.shade(of: index, model))
    case .slider(let index), .value(let index), .pad(let index), .hue(let index), .opacity(let index):
      var field = TextField(model.values[index].text)
      field.style = Theme.small()
      field.caretColor = Theme.accent
      field.selectAll()
      state.entry = InspectorState.Entry(parameter: index, field: field)
    }
    return nil
  }

  /// Does what Left (−1) or Right (1) means.
  func adjust(by direction: Double, _ model: InspectorModel, _ state: inout InspectorState) -> ToolAction? {
    switch (kind, parameter.map { model.declarations[$0] }) {
    case (.plot, _): return .step(frames: direction)
    case (.speed, _): return .slowdown((model.slowdown * (direction < 0 ? 2 : 0.5)).clamped(to: 1...64))
    case (.slider(let index), let declaration?):
      return number((model.values[index].number ?? 0) + direction * declaration.step, model)
    case (.swatch, _):
      return pick(model, &state) { $0.brightness = ($0.brightness + direction / 50).clamped(to: 0...1) }
    case (.hue, _): return pick(model, &state) { $0.hue = ($0.hue + direction / 72).clamped(to: 0...1) }
    case (.opacity, _): return pick(model, &state) { $0.opacity = ($0.opacity + direction / 20).clamped(to: 0...1) }
    case (.choice(let index), let declaration?):
      guard case .choice(let names) = declaration.kind, let now = names.firstIndex(of: model.values[index].text) else {
        return nil
      }
      return set(.choice(names[(now + Int(direction) + names.count) % names.count]), model)
    case (.toggle, _), (.points, _), (.damage, _), (.group, _), (.trace, _): return activate(model, &state)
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

  private func pick(_ model: InspectorModel, _ state: inout InspectorState, _ change: (inout Shade) -> Void)
    -> ToolAction?
  {
    guard let parameter else { return nil }
    var shade = state.shade(of: parameter, model)
    change(&shade)
    if state.picker?.parameter == parameter { state.picker = (parameter, shade) }
    // Going through the text makes the live value exactly the one that a preset or a recording will give.
    let text = ParameterValue.color(shade.color).text
    return (try? model.declarations[parameter].value(from: text)).flatMap { set($0, model) }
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
