import TwangKit

/// Runs one part through inputs and frames, so that what it does never depends on when frames were drawn.
///
/// It is a value: a copy is a snapshot that can be played on by itself.
package struct Runner {
  private struct State {
    var part: any Part
    var director = Director()
    var wildcards: [Setting] = []
    var pose: RestingPose?
    /// Whether a hand held it after the latest event.
    var isHeld: Bool = false

    mutating func notePoseIfResting(in context: Context) {
      if !isHeld, part.isAtRest { pose = RestingPose(of: part, in: context) }
    }

    mutating func apply(_ settings: [Setting]) {
      part.apply(settings)
      let new = settings.filter(\.name.isWildcard)
      wildcards = wildcards.filter { old in !new.contains { $0.name == old.name } } + new
      if !wildcards.isEmpty { director.tuner = WildcardTuner(settings: wildcards) }
    }
  }

  package private(set) var size: Size
  package private(set) var isAtRest: Bool = true
  package private(set) var time: Double
  /// The time of the latest input, or of anything else that cannot be taken back. No input can take effect earlier.
  package private(set) var eventTime: Double
  package private(set) var appearance: Appearance
  package let measurer: (any Measurer)?

  private var state: State
  /// The state as the latest event left it. Frames run ahead of input, which must find the state of its own time.
  private var checkpoint: State
  private var router = InputRouter()
  private var outbox = Outbox()

  package init(
    _ part: any Part, size: Size, appearance: Appearance, settings: [Setting] = [], measurer: (any Measurer)?,
    at time: Double
  ) {
    self.measurer = measurer
    self.size = size
    self.appearance = appearance
    self.time = time
    eventTime = time
    state = State(part: part)
    state.apply(settings)
    checkpoint = state
    send(.resize(size), at: time)
  }

  package var part: any Part { state.part }
  package var hand: Hand { router.hand }
  /// Whether a drag or a pinch is under way.
  package var isHeld: Bool { router.isHeld }
  package var wishes: Wishes { state.director.wishes }
  /// When a timed event is next due.
  package var dueTime: Double? { state.director.wishes.wakeTime }

  /// Goes to the state that an input at `time` would find. That may lie before the latest frame.
  package mutating func prepareForInput(at time: Double) {
    seek(to: max(time, eventTime))
  }

  /// Applies a device's input at `time`, or straight after the latest event if that is later.
  package mutating func apply(_ input: Input, at time: Double) {
    eventTime = max(time, eventTime)
    switch input {
    case .wheel(let distance): send(.wheel(distance), at: time)
    case .key(let key): send(.key(key), at: time)
    case .chord(let chord): send(.chord(chord), at: time)
    case .text(let text): send(.text(text), at: time)
    case .erase(let bytes): send(.key(Key(erasing: bytes)), at: time)
    case .composing(let text, let cursor):
      change(at: time) { state, context in
        context.draftCursor = cursor
        state.director.handle(.composing(text), in: &state.part, context: &context)
      }
    case .action(let name, let item, let point, let owners):
      change(at: time) { state, context in
        context.pointer = point
        context.actionOwners = owners[...]
        state.director.handle(.action(name, item: item), in: &state.part, context: &context)
      }
    default: for event in router.events(for: input, at: eventTime, in: size) { send(event, at: time) }
    }
  }

  /// Applies a command in the same way. Those that concern effects and their rows are a stage's.
  package mutating func apply(_ command: HostCommand, at time: Double) {
    eventTime = max(time, eventTime)
    switch command {
    case .resize(let size) where size != self.size:
      // What was due before now must see the old size.
      seek(to: eventTime)
      self.size = size
      state.pose = nil
      send(.resize(size), at: time)
    case .appearance(let appearance) where appearance != self.appearance:
      seek(to: eventTime)
      self.appearance = appearance
      send(.appearance(appearance), at: time)
    case .set(let setting):
      change(at: time) { state, context in
        state.apply([setting])
        state.director.handle(.parametersChanged, in: &state.part, context: &context)
      }
    default: break
    }
  }

  package mutating func send(_ event: Event, isAnswer: Bool = false, at time: Double) {
    change(at: time) { state, context in
      context.isAnswer = isAnswer
      state.director.handle(event, in: &state.part, context: &context)
    }
  }

  /// Changes the part from outside, as an event would. Nothing happens unless it is a `Root`.
  package mutating func update<Root: Part>(at time: Double, _ body: (inout Root, inout Context) -> Void) {
    change(at: time) { state, context in
      guard var root = state.part as? Root else { return }
      state.director.change(&root, context: &context, body)
      state.part = root
    }
  }

  /// Moves on to the frame at `time`.
  package mutating func advance(to time: Double) {
    seek(to: max(time, self.time))
    isAtRest = state.part.isAtRest
  }

  /// What the part has asked and told since the last call.
  package mutating func takeOutbox() -> Outbox {
    defer { outbox = Outbox() }
    return outbox
  }

  /// Draws the part into the whole of `canvas`.
  package func draw(in canvas: inout Canvas) {
    canvas.appearance = appearance
    canvas.measurer = measurer
    canvas.beginWindow()
    if !isAtRest || isHeld, let pose = state.pose { canvas.isChanging = { !pose.has($0) } }
    state.part.draw(in: &canvas)
    canvas.isChanging = nil
    canvas.background = .page
    canvas.drawMarks()
  }

  private mutating func change(at time: Double, _ body: (inout State, inout Context) -> Void) {
    seek(to: max(time, eventTime))
    var context = context(at: self.time)
    // The event may start a motion.
    if state.pose != nil { state.notePoseIfResting(in: context) }
    body(&state, &context)
    state.isHeld = isHeld
    // A part that never rests may still scale itself to the window.
    if state.pose == nil { state.pose = RestingPose(of: state.part, in: context) }
    // Otherwise the pose would keep what the event has replaced, which may be much or secret.
    state.notePoseIfResting(in: context)
    commit(context)
    // A motion that had nowhere to go ends at once.
    if let dueTime, dueTime <= self.time { seek(to: self.time) }
    isAtRest = state.part.isAtRest
  }

  private mutating func seek(to time: Double) {
    if time < self.time { state = checkpoint }
    while let due = dueTime, due <= time {
      var context = context(at: due)
      state.part.advance(to: due)
      state.notePoseIfResting(in: context)
      state.director.raiseDueEvents(in: &state.part, context: &context)
      // A timed event that nobody outside has heard of can be raised again, if an earlier input turns up.
      if !context.outbox.isEmpty { commit(context) }
    }
    state.part.advance(to: time)
    self.time = time
  }

  private mutating func commit(_ context: Context) {
    checkpoint = state
    eventTime = max(eventTime, context.time)
    outbox.append(context.outbox)
  }

  private func context(at time: Double) -> Context {
    var context = Context(time: time, size: size, appearance: appearance)
    context.measurer = measurer
    if let pointer = router.pointer { context.pointer = pointer }
    return context
  }
}
