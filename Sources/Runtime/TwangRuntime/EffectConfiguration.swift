import TwangKit

/// Everything that is decided before an effect host starts.
package struct EffectConfiguration {
  package var registry: Registry
  package var effect: any Effect.Type
  package var options: EffectHost.Options
  package var settings: [Setting]
  package var override: AppearanceOverride = .init()
  package var measurer: (any Measurer)?

  package init(
    registry: Registry, effect: any Effect.Type, options: EffectHost.Options = EffectHost.Options(),
    settings: [Setting] = [],
    measurer: (any Measurer)? = nil
  ) {
    self.measurer = measurer
    self.registry = registry
    self.effect = effect
    self.options = options
    self.settings = settings
  }

  package func makeEffectHost() -> EffectHost { makeEffectHost(startingWith: settings) }

  /// The `first` values are in place for the first layout. `settings` are then sent as commands too, because an effect
  /// may wait for `parametersChanged`.
  private func makeEffectHost(startingWith first: [Setting]) -> EffectHost {
    var effectHost = EffectHost(effect, registry: registry, options: options, settings: first, measurer: measurer)
    for setting in settings { effectHost.apply(.set(setting), at: 0) }
    return effectHost
  }

  /// Plays a gesture from the start. This configuration's own settings win over the gesture's.
  package func play(_ gesture: Recording) -> Playback {
    var configuration = self
    configuration.options.appearance = override.applied(to: gesture.appearance)
    configuration.options.hasOutsideSource = options.hasOutsideSource || gesture.hasOutsideSource
    let own = effect.description.name
    var current = own
    let steps = gesture.steps.flatMap { step -> [Step] in
      current = step.effect ?? current
      switch step.command {
      case .appearance(let appearance): return [Step(step.time, .appearance(override.applied(to: appearance)))]
      case .set(let setting) where current == own:
        if settings.contains(where: { $0.covers(setting.name) }) { return [] }
        return [step] + settings.filter { setting.covers($0.name) }.map { Step(step.time, .set($0)) }
      default: return [step]
      }
    }
    // A recording begins with the values that its window was started with.
    let first = steps.prefix { $0.time == 0 && $0.input == nil && $0.effect == nil }.compactMap {
      step -> Setting? in
      if case .set(let setting) = step.command { setting } else { nil }
    }
    return Playback(configuration.makeEffectHost(startingWith: first + settings), steps: steps)
  }
}
