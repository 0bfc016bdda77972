import TwangKit

/// Runs one effect at a time, with its parameters and its feed. The workbench, the exporter, the checker and the tests
/// all drive effects through this type.
///
/// It is a value: a copy is a snapshot that can be played on by itself.
package struct EffectHost {
  package struct Options: Equatable {
    package var size: Size
    package var appearance: Appearance
    /// Whether rows arrive as inputs, instead of coming from a source that the effect host asks.
    package var hasOutsideSource: Bool

    package init(size: Size = .defaultWindow, appearance: Appearance = Appearance(), hasOutsideSource: Bool = false) {
      self.size = size
      self.appearance = appearance
      self.hasOutsideSource = hasOutsideSource
    }
  }

  package private(set) var registry: Registry
  package private(set) var effectType: any Effect.Type
  package private(set) var declarations: [Declaration] = []
  /// Every parameter of the effect, with its present value.
  package private(set) var values: [Setting] = []
  package private(set) var feed: Feed

  // The window reads these at every wake-up. They are stored instead of computed, because a call from another module
  // copies the whole `EffectHost`.
  package private(set) var isAtRest: Bool = true
  /// Whether nothing moves, apart from loops.
  package private(set) var isSettled: Bool = true
  /// No input can take effect earlier than this.
  package private(set) var eventTime: Double = 0
  /// Whether a drag or a pinch is under way.
  package private(set) var isHeld: Bool = false
  /// The effect's own requests. Its wake time leaves out the source's answers, which ``wakeTime`` includes.
  package private(set) var hostRequests: HostRequests = .init()
  /// When something will happen without any input: a timed event, or the source's answer.
  package private(set) var wakeTime: Double?

  private var partHost: PartHost
  /// Without a source, rows arrive as inputs.
  private var source: SampleSource?
  private var hasOutsideRows: Bool = false
  private var hasOutsideMenu: Bool = false
  /// The settings made so far, by the effect's name. A later setting wins.
  private var settings: [String: [Setting]] = [:]
  private var requests: [Request] = []

  init(_ type: any Effect.Type, registry: Registry, options: Options, settings: [Setting], measurer: (any Measurer)?) {
    self.settings[type.description.name] = settings
    self.registry = registry
    feed = Feed()
    feed.isLoading = options.hasOutsideSource
    source = options.hasOutsideSource ? nil : SampleSource(type.sampleFeed)
    effectType = type
    partHost = PartHost(Nothing(), size: options.size, appearance: options.appearance, measurer: measurer, at: 0)
    start(type, at: 0)
  }

  package var options: Options {
    Options(size: partHost.size, appearance: partHost.appearance, hasOutsideSource: source == nil)
  }

  package var name: String { effectType.description.name }
  package var part: any Part { partHost.part }
  package var plottedValues: KeyValuePairs<String, Double> { (partHost.part as? any Effect)?.plottedValues ?? [:] }
  package var time: Double { partHost.time }
  package var measurer: (any Measurer)? { partHost.measurer }
  package var loopPeriod: Double { partHost.loopPeriod }
  package var hand: Hand { partHost.hand }
  package var context: Context { partHost.context }
  package var snapshot: LayoutSnapshot { partHost.snapshot }
  package var diagnostics: Diagnostics { partHost.diagnostics }

  /// The settings that turn the defaults into the current values: the wildcards that were set, and each value that
  /// still differs once they are applied.
  package var changedSettings: [Setting] {
    let wildcards = values.filter { value in value.name.isWildcard && settings[name]?.contains(value) == true }
    return zip(values, declarations).filter { value, declaration in
      let base = wildcards.first { $0.covers(value.name) }?.value ?? declaration.initial
      return wildcards.contains(value) || value.value != base
    }.map(\.0)
  }

  /// Applies a step at its time, or straight after the latest event if that is later.
  package mutating func apply(_ step: Step) {
    switch step.content {
    case .input(let input): apply(input, at: step.time)
    case .command(let command): apply(command, at: step.time)
    }
  }

  /// Updates ``hostRequests`` to what an input at `time` would find, because a timed event may move the focus.
  package mutating func prepareForInput(at time: Double) {
    catchUp(to: time)
    partHost.prepareForInput(at: time)
    syncWithPartHost()
  }

  package mutating func apply(_ input: Input, at time: Double) {
    catchUp(to: time)
    partHost.apply(input, at: time)
    syncWithPartHost()
  }

  package mutating func apply(_ command: HostCommand, at time: Double) {
    catchUp(to: time)
    switch command {
    case .set(let setting):
      settings[name] = settings[name, default: []].filter { !setting.covers($0.name) } + [setting]
      values = values.map { setting.covers($0.name) ? Setting($0.name, setting.value) : $0 }
      partHost.apply(command, at: time)
    case .effect(let name):
      if let type = try? registry.effect(named: name) { start(type, at: max(time, eventTime)) }
    case .rows(let rows), .unaskedRows(let rows):
      feed.rows = rows
      hasOutsideRows = true
      feed.failure = nil
      feed.isLoading = false
      partHost.send(feed, isAnswer: command == .rows(rows), at: time)
    case .failure(let message):
      feed.failure = message
      feed.isLoading = false
      partHost.send(feed, isAnswer: true, at: time)
    case .menu(let items):
      feed.menu = items
      hasOutsideMenu = true
      partHost.send(feed, isAnswer: false, at: time)
    case .resize, .appearance: partHost.apply(command, at: time)
    }
    syncWithPartHost()
  }

  /// Moves on to the frame at `time`.
  package mutating func advance(to time: Double) {
    catchUp(to: time)
    partHost.advance(to: time)
    syncWithPartHost()
  }

  /// The requests made since the last call, for an outside source and the application.
  package mutating func takeRequests() -> [Request] {
    defer { requests.removeAll() }
    return requests
  }

  /// Starts an effect afresh from a new set of effects, keeping those parameter values that still fit.
  package mutating func reload(_ registry: Registry, showing type: any Effect.Type) {
    self.registry = registry
    start(type, at: max(time, eventTime))
  }

  /// Draws the effect into the whole of `canvas`.
  package func draw(in canvas: inout Canvas) {
    partHost.draw(in: &canvas)
  }

  package func draw(in canvas: inout Canvas, handTime: Double) {
    partHost.draw(in: &canvas, handTime: handTime)
  }

  package func isHandMoving(at handTime: Double) -> Bool { isHeld && partHost.isHandMoving(at: handTime) }

  /// A copy to draw, with the hand where it is estimated to be at `handTime`.
  package func resampled(at handTime: Double) -> EffectHost {
    var copy = self
    copy.partHost = partHost.resampled(at: handTime)
    return copy
  }

  /// A copy to draw, with the hand on its way from its sample at `lastTime` to `inputs`, which will come at `nextTime`.
  func resampled(since lastTime: Double, toward inputs: [Input], at nextTime: Double) -> EffectHost {
    var copy = self
    copy.partHost = partHost.resampled(since: lastTime, toward: inputs, at: nextTime)
    return copy
  }

  /// The current frame, drawn on a canvas of its own.
  package func displayList(scale: Double = 1, showsPoints: Bool = false) -> DisplayList {
    var canvas = Canvas(size: partHost.size, scale: scale)
    canvas.showsPoints = showsPoints
    draw(in: &canvas)
    return canvas.commands
  }

  private mutating func start(_ type: any Effect.Type, at time: Double) {
    if type != effectType { feed.failure = nil }
    effectType = type
    let effect = type.init()
    declarations = Declaration.all(in: effect)
    values = declarations.map { declaration in
      let kept = settings[name]?.last { $0.covers(declaration.name) }.flatMap { declaration.accepting($0.value) }
      return Setting(declaration.name, kept ?? declaration.initial)
    }
    useSamples(type.sampleFeed)
    partHost = PartHost(
      effect, size: partHost.size, appearance: partHost.appearance, settings: changedSettings,
      measurer: partHost.measurer,
      at: time)
    syncWithPartHost()
    partHost.send(feed, isAnswer: false, at: time)
    syncWithPartHost()
  }

  /// Starts the samples afresh. Rows or a menu that came from outside stay.
  private mutating func useSamples(_ samples: SampleFeed) {
    if !hasOutsideMenu { feed.menu = samples.menu }
    guard source != nil else { return }
    source = SampleSource(samples)
    if !hasOutsideRows { source?.answer(&feed) }
  }

  /// Forwards the effect's requests, and refreshes the stored copies of the part host's state. Every change ends with
  /// this call.
  private mutating func syncWithPartHost() {
    for (request, lead) in partHost.takeOutbox().requests {
      source?.take(request, at: partHost.eventTime + lead)
      requests.append(request)
    }
    isAtRest = partHost.isAtRest
    isSettled = partHost.isSettled
    eventTime = partHost.eventTime
    isHeld = partHost.isHeld
    hostRequests = partHost.hostRequests
    wakeTime = source?.dueTime.map { min($0, hostRequests.wakeTime ?? $0) } ?? hostRequests.wakeTime
  }

  /// Delivers the source's answers and the timed events up to `time`, in order, because either may cause the other.
  private mutating func catchUp(to time: Double) {
    // An effect that answers each feed with an instant request gets one feed per call, instead of looping forever.
    var answered = -Double.infinity
    while true {
      let answer = source?.dueTime.flatMap { $0 > answered ? $0 : nil } ?? .infinity
      if let due = partHost.dueTime, due <= min(answer, time) {
        partHost.advance(to: due)
      } else if answer <= time {
        answered = answer
        source?.answer(&feed)
        partHost.send(feed, isAnswer: true, at: answer)
      } else {
        return
      }
      syncWithPartHost()
    }
  }
}

/// The part host's placeholder until the first effect starts.
private struct Nothing: Part {}

extension EffectHost {
  /// The name of the effect that an input in a window switches to, if any.
  ///
  /// Ctrl+Tab always switches. Tab switches only while no part has the focus, so that a form is not lost.
  package func effect(switchedToBy input: Input) -> String? {
    let key: Key
    switch input {
    case .key(let plain) where !hostRequests.wantsTab: key = plain
    case .chord(let chord) where chord.modifiers.contains(.control): key = chord.key
    default: return nil
    }
    let next = registry.effect(after: name, by: key)
    return next == name ? nil : next
  }
}
