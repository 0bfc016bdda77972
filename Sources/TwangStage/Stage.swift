import TwangKit
import TwangMessages

/// Runs one effect at a time. The window, the exporter, the checker and the tests all drive effects through it.
///
/// It is a value: a copy is a snapshot that can be played on by itself.
package struct Stage {
  package struct Options: Equatable {
    package var size: Size
    package var reducedMotion: Bool
    /// Whether rows arrive as inputs, instead of coming from the sample source.
    package var hasOutsideSource: Bool

    package init(size: Size = .defaultWindow, reducedMotion: Bool = false, hasOutsideSource: Bool = false) {
      self.size = size
      self.reducedMotion = reducedMotion
      self.hasOutsideSource = hasOutsideSource
    }
  }

  package private(set) var registry: Registry
  package private(set) var options: Options
  package private(set) var declarations: [Declaration] = []
  /// Every parameter of the effect, with its present value.
  package private(set) var values: [Setting] = []
  package private(set) var feed: Feed = Feed()
  package private(set) var isAtRest: Bool = true
  package private(set) var time: Double = 0
  /// The time of the latest input or event. No input can take effect earlier.
  package private(set) var eventTime: Double = 0

  private var state: any Effect
  /// The effect as the latest event left it. Frames run ahead of input, which must find the state of its own time.
  private var checkpoint: any Effect
  private var knobs: Knobs = Knobs([])
  /// What was set, for each effect by name.
  private var settings: [String: [String: ParameterValue]] = [:]
  private var router: InputRouter = InputRouter()
  private var samples: SampleSource?
  private var requests: [Request] = []

  package init(_ type: any Effect.Type, registry: Registry, options: Options = Options()) {
    self.registry = registry
    self.options = options
    state = type.init()
    checkpoint = state
    feed.menu = SampleSource.menu
    feed.isLoading = options.hasOutsideSource
    if !options.hasOutsideSource {
      samples = SampleSource()
      takeSampleRows()
    }
    start(type)
  }

  /// The effect, ready to be read. Its copies share their knobs, so this stage's values are put on them first.
  package var effect: any Effect {
    knobs.turn(to: values)
    return state
  }

  package var effectType: any Effect.Type { type(of: state) }
  package var name: String { effectType.description.name }
  /// The parameters whose values differ from their defaults.
  package var changedSettings: [Setting] { zip(values, declarations).filter { $0.value != $1.initial }.map(\.0) }
  /// Where the hand is while it drags.
  package var finger: Point? { router.finger }
  /// When the sample source will answer.
  package var answerTime: Double? { samples?.due }

  /// Applies an input at `time`, or straight after the latest event if that is later.
  package mutating func apply(_ input: Input, at time: Double) {
    answerSamples(until: time)
    let time = max(time, eventTime)
    eventTime = time
    switch input {
    case .wheel(let distance): send(.wheel(distance), at: time)
    case .key(let key): send(.key(key), at: time)
    case .resize(let size):
      guard size != options.size else { return }
      options.size = size
      send(.resize(size), at: time)
    case .set(let setting):
      // Changes of phase that were due before now must see the old value.
      seek(to: time)
      settings[name, default: [:]][setting.name] = setting.value
      values = values.map { $0.name == setting.name ? setting : $0 }
      send(.parametersChanged, at: time)
    case .effect(let name):
      guard let type = try? registry.effect(named: name) else { return }
      start(type)
    case .rows(let rows): answer(at: time) { ($0.rows, $0.failure, $0.isLoading) = (rows, nil, false) }
    case .failure(let message): answer(at: time) { ($0.failure, $0.isLoading) = (message, false) }
    case .menu(let items): answer(at: time) { $0.menu = items }
    default: for event in router.events(for: input, at: time, in: options.size) { send(event, at: time) }
    }
  }

  /// Moves on to the frame at `time`.
  package mutating func advance(to time: Double) {
    answerSamples(until: time)
    seek(to: max(time, self.time))
    isAtRest = state.isAtRest
  }

  /// The requests made since the last call, for an outside source and the application.
  package mutating func takeRequests() -> [Request] {
    defer { requests.removeAll() }
    return requests
  }

  /// Starts an effect afresh from a new set of effects, keeping those parameter values that still fit.
  package mutating func reload(_ registry: Registry, showing type: any Effect.Type) {
    self.registry = registry
    eventTime = max(time, eventTime)
    start(type)
  }

  /// Draws the effect into the whole of `canvas`.
  package func draw(in canvas: inout Canvas) {
    canvas.reducedMotion = options.reducedMotion
    knobs.turn(to: values)
    state.draw(in: &canvas)
    canvas.drawMarks()
  }

  /// The present frame by itself.
  package func displayList(scale: Double = 1, showsPoints: Bool = false) -> DisplayList {
    var canvas = Canvas(size: options.size, scale: scale)
    canvas.showsPoints = showsPoints
    draw(in: &canvas)
    return canvas.commands
  }

  private mutating func start(_ type: any Effect.Type) {
    if type != effectType { feed.failure = nil }
    state = type.init()
    let named = state.knobs
    knobs = Knobs(named.map(\.knob))
    declarations = named.map(Declaration.init)
    values = declarations.map { declaration in
      let kept = settings[name]?[declaration.name].flatMap(declaration.accepting)
      return Setting(declaration.name, kept ?? declaration.initial)
    }
    checkpoint = state
    router = InputRouter()
    time = eventTime
    samples?.take(.abandon, at: time)
    send(.resize(options.size), at: time)
    send(.feed(feed), at: time)
  }

  private mutating func seek(to time: Double) {
    knobs.turn(to: values)
    if time < self.time { state = checkpoint }
    state.advance(to: time)
    self.time = time
  }

  private mutating func send(_ event: Event, at time: Double) {
    seek(to: time)
    var context = Context(time: time, size: options.size, reducedMotion: options.reducedMotion)
    state.handle(event, in: &context)
    checkpoint = state
    eventTime = time
    isAtRest = state.isAtRest
    for (request, lead) in context.requests {
      samples?.take(request, at: time + lead)
      requests.append(request)
    }
  }

  private mutating func answer(at time: Double, _ change: (inout Feed) -> Void) {
    change(&feed)
    send(.feed(feed), at: time)
  }

  private mutating func answerSamples(until time: Double) {
    // An effect that answers each feed with an instant request gets one feed a call, not an endless loop.
    var latest = -Double.infinity
    while let due = samples?.due, due <= time, due > latest {
      latest = due
      samples?.answer()
      takeSampleRows()
      send(.feed(feed), at: max(due, eventTime))
    }
  }

  private mutating func takeSampleRows() {
    guard let samples else { return }
    feed.rows = samples.rows
    feed.hasMore = samples.hasMore
    feed.failure = nil
  }
}
