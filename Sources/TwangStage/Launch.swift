import TwangKit

/// Everything that is decided before a stage starts.
package struct Launch {
  package var registry: Registry
  package var effect: any Effect.Type
  package var options: Stage.Options
  package var settings: [Setting]
  package var measurer: (any TextMeasurer)?

  package init(
    registry: Registry, effect: any Effect.Type, options: Stage.Options = Stage.Options(), settings: [Setting] = [],
    measurer: (any TextMeasurer)? = nil
  ) {
    self.measurer = measurer
    self.registry = registry
    self.effect = effect
    self.options = options
    self.settings = settings
  }

  package func makeStage() -> Stage {
    var feed = Feed()
    var source = options.hasOutsideSource ? nil : SampleSource()
    feed.menu = SampleSource.menu
    feed.isLoading = options.hasOutsideSource
    source?.answer(&feed)
    var stage = Stage(effect, registry: registry, options: options, feed: feed, source: source, measurer: measurer)
    for setting in settings { stage.apply(.set(setting), at: 0) }
    return stage
  }

  /// Plays a gesture from the start. This launch's own settings win over the gesture's.
  package func play(_ gesture: Recording) -> Playback {
    var launch = self
    launch.options.reducedMotion = options.reducedMotion || gesture.reducedMotion
    launch.options.hasOutsideSource = options.hasOutsideSource || gesture.hasOutsideSource
    let own = effect.description.name
    var current = own
    let steps = gesture.steps.filter { step in
      if case .effect(let name) = step.input { current = name }
      guard case .set(let setting) = step.input, current == own else { return true }
      return !settings.contains { $0.name == setting.name }
    }
    return Playback(launch.makeStage(), steps: steps)
  }
}
