import TwangKit

/// Everything that is decided before a stage starts.
package struct Launch {
  package var registry: Registry
  package var effect: any Effect.Type
  package var options: Stage.Options
  package var settings: [Setting]
  package var override: AppearanceOverride = .init()
  package var measurer: (any Measurer)?

  package init(
    registry: Registry, effect: any Effect.Type, options: Stage.Options = Stage.Options(), settings: [Setting] = [],
    measurer: (any Measurer)? = nil
  ) {
    self.measurer = measurer
    self.registry = registry
    self.effect = effect
    self.options = options
    self.settings = settings
  }

  package func makeStage() -> Stage { makeStage(startingWith: settings) }

  /// The values are in place for the first layout. They are announced afterwards, as an effect may wait for that.
  private func makeStage(startingWith first: [Setting]) -> Stage {
    var feed = Feed()
    var source = options.hasOutsideSource ? nil : SampleSource()
    feed.menu = SampleSource.menu
    feed.isLoading = options.hasOutsideSource
    source?.answer(&feed)
    var stage = Stage(
      effect, registry: registry, options: options, feed: feed, source: source, settings: first, measurer: measurer)
    for setting in settings { stage.apply(.set(setting), at: 0) }
    return stage
  }

  /// Plays a gesture from the start. This launch's own settings win over the gesture's.
  package func play(_ gesture: Recording) -> Playback {
    var launch = self
    launch.options.appearance = override.applied(to: gesture.appearance)
    launch.options.hasOutsideSource = options.hasOutsideSource || gesture.hasOutsideSource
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
    return Playback(launch.makeStage(startingWith: first + settings), steps: steps)
  }
}
