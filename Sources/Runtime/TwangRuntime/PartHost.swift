import TwangKit

/// Runs one part through inputs and frames, so that what it does never depends on when frames were drawn.
///
/// It is a value: a copy is a snapshot that can be played on by itself.
package struct PartHost {
  private struct State {
    var part: any Part
    var dispatcher = EventDispatcher()
    var wildcards: [Setting] = []
    var pose: RestingPose?
    /// Whether a drag or a pinch was under way after the latest event.
    var isHeld: Bool = false

    mutating func notePoseIfResting(in context: Context) {
      if !isHeld, dispatcher.isSettled { pose = RestingPose(of: part, in: context) }
    }

    mutating func advance(in context: Context, isForFrame: Bool) {
      dispatcher.advance(&part, context: context, isForFrame: isForFrame)
    }

    mutating func raiseDueEvents(in context: inout Context) {
      advance(in: context, isForFrame: false)
      notePoseIfResting(in: context)
      dispatcher.raiseDueEvents(in: &part, context: &context)
    }

    mutating func apply(_ settings: [Setting]) {
      part.apply(settings)
      let new = settings.filter(\.name.isWildcard)
      wildcards = wildcards.filter { old in !new.contains { $0.name == old.name } } + new
      if !wildcards.isEmpty { dispatcher.tuner = WildcardTuner(settings: wildcards) }
    }
  }

  /// All that a move of the hand changes.
  private struct Past {
    let checkpoint: State
    let router: InputRouter
    let time: Double
  }

  package private(set) var size: Size
  package private(set) var time: Double
  /// The time of the latest input, or of anything else that cannot be rolled back. No input can take effect earlier.
  package private(set) var eventTime: Double
  package private(set) var appearance: Appearance
  package let measurer: (any Measurer)?

  @Indirect private var state: State
  /// The state as the latest event left it. Frames run ahead of input, so an input that is older than the latest frame
  /// rolls back to this state.
  @Indirect private var checkpoint: State
  @Indirect private var router = InputRouter()
  private var outbox = Outbox()
  private var resampler = HandResampler()
  /// How things stood before the hand's latest sample, if nothing else has happened since.
  @Indirect private var beforeLatestSample: Past?

  package init(
    _ part: any Part, size: Size, appearance: Appearance, settings: [Setting] = [], measurer: (any Measurer)?,
    at time: Double
  ) {
    self.measurer = measurer
    self.size = size
    self.appearance = appearance
    self.time = time
    eventTime = time
    var state = State(part: part)
    state.apply(settings)
    self.state = state
    checkpoint = state
    send(.resize(size), at: time)
  }

  package var part: any Part { state.part }
  /// The root's context at the present time.
  package var context: Context { context(at: time) }
  package var isAtRest: Bool { state.dispatcher.isAtRest }
  /// Whether nothing moves, apart from loops.
  package var isSettled: Bool { state.dispatcher.isSettled }
  /// The longest period of the running loops, or 0 if there is none.
  package var loopPeriod: Double { state.dispatcher.loopPeriod }
  package var diagnostics: Diagnostics { state.dispatcher.diagnostics }
  /// The latest layout. Its positions are valid for as long as the parts are at rest.
  package var snapshot: LayoutSnapshot { state.dispatcher.snapshot }
  package var hand: Hand { router.hand }
  /// Whether a drag or a pinch is under way.
  package var isHeld: Bool { router.isHeld }
  package var hostRequests: HostRequests { state.dispatcher.hostRequests }
  /// When a timed event is next due.
  package var dueTime: Double? { state.dispatcher.hostRequests.wakeTime }

  /// Goes to the state that an input at `time` would find. That may lie before the latest frame.
  package mutating func prepareForInput(at time: Double) {
    seek(to: max(time, eventTime))
  }

  /// Applies a device's input at `time`, or straight after the latest event if that is later.
  package mutating func apply(_ input: Input, at time: Double) {
    let past = Past(checkpoint: checkpoint, router: router, time: eventTime)
    let earlierPast = beforeLatestSample
    deliver(input, at: time)
    guard input.isMovement, let sample = router.sample(at: eventTime) else {
      resampler = HandResampler()
      return
    }
    beforeLatestSample = resampler.add(sample) ? past : earlierPast
  }

  /// Applies a command, with the same timing as an input. Commands about effects and rows are ignored, because
  /// `EffectHost` handles them.
  package mutating func apply(_ command: HostCommand, at time: Double) {
    eventTime = max(time, eventTime)
    switch command {
    case .resize(let size) where size != self.size:
      // Timed events that were due earlier must see the old size.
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
        state.dispatcher.handle(.parametersChanged, owners: [], in: &state.part, context: &context)
      }
    default: break
    }
  }

  package mutating func send(_ event: Event, at time: Double) {
    change(at: time) { state, context in
      state.dispatcher.handle(event, owners: [], in: &state.part, context: &context)
    }
  }

  /// Sends the host's rows, either as the answer to the latest request or unrequested.
  package mutating func send(_ feed: Feed, isAnswer: Bool, at time: Double) {
    var feed = feed
    feed.isAnswer = isAnswer
    send(.feed(feed), at: time)
  }

  /// Changes the part from outside, as an event would. `body` is not called unless the part is a `Root`.
  package mutating func update<Root: Part>(at time: Double, _ body: (inout Root, inout Context) -> Void) {
    change(at: time) { state, context in
      guard var root = state.part as? Root else { return }
      state.dispatcher.change(&root, context: &context, body)
      state.part = root
    }
  }

  /// Moves on to the frame at `time`.
  package mutating func advance(to time: Double) {
    seek(to: max(time, self.time), isForFrame: true)
  }

  /// The requests and reports that the part has made since the last call.
  package mutating func takeOutbox() -> Outbox {
    defer { outbox = Outbox() }
    return outbox
  }

  /// Draws the part into the whole of `canvas`.
  package func draw(in canvas: inout Canvas) {
    canvas.beginWindow(in: context(at: time))
    if let fault = diagnostics.fault { canvas.noteFlaw(fault.message) }
    if !isAtRest || isHeld, let pose = state.pose { canvas.isChanging = { !pose.has($0) } }
    shownPart.draw(in: &canvas)
    canvas.isChanging = nil
    canvas.background = .page
    canvas.drawMarks()
  }

  /// The part to draw. A fling that is passing between parts moves in steps, so a copy takes a step to the exact time.
  private var shownPart: any Part {
    guard state.dispatcher.hasMomentum else { return state.part }
    var copy = state
    var context = context(at: time)
    copy.dispatcher.carryMomentum(in: &copy.part, context: &context)
    return copy.part
  }

  private mutating func deliver(_ input: Input, at time: Double) {
    eventTime = max(time, eventTime)
    switch input {
    case .wheel(let distance): send(.wheel(distance), at: time)
    case .key(let key): send(.key(key), at: time)
    case .chord(let chord): send(.chord(chord), at: time)
    case .text(let text): send(.text(text), at: time)
    case .erase(let bytes): send(.key(Key(erasing: bytes)), at: time)
    case .composing(let text, let cursor):
      send(.composing(text), at: time)
      if let cursor { send(.composingCursor(cursor), at: time) }
    case .action(let name, let item, let point, let owners):
      change(at: time, pointer: point) { state, context in
        state.dispatcher.handle(.action(name, item: item), owners: owners, in: &state.part, context: &context)
      }
    default: for event in router.events(for: input, at: eventTime, in: size) { send(event, at: time) }
    }
  }

  /// Seeks to `time`, runs `body` as an event, and makes the result the new checkpoint.
  private mutating func change(at time: Double, pointer: Point? = nil, _ body: (inout State, inout Context) -> Void) {
    seek(to: max(time, eventTime))
    var context = context(at: self.time, pointer: pointer)
    // The event may start a motion.
    if state.pose != nil { state.notePoseIfResting(in: context) }
    body(&state, &context)
    state.isHeld = isHeld
    // A part that never rests may still scale itself to the window.
    if state.pose == nil { state.pose = RestingPose(of: state.part, in: context) }
    // Without this, the pose would retain data that the event has replaced, which may be large or secret.
    state.notePoseIfResting(in: context)
    commit(context)
    // A motion that started at its target ends at once.
    if let dueTime, dueTime <= self.time { seek(to: self.time) }
  }

  /// Brings the state to `time`, raising timed events on the way. An earlier time starts from the checkpoint.
  private mutating func seek(to time: Double, isForFrame: Bool = false) {
    if time < self.time { state = checkpoint }
    while let due = dueTime, due <= time {
      var context = context(at: due)
      state.raiseDueEvents(in: &context)
      // A timed event that left nothing in the outbox needs no commit. It can be raised again if an earlier input
      // arrives.
      if !context.outbox.isEmpty { commit(context) }
    }
    state.advance(in: context(at: time), isForFrame: isForFrame)
    self.time = time
  }

  private mutating func commit(_ context: Context) {
    checkpoint = state
    beforeLatestSample = nil
    eventTime = max(eventTime, context.time)
    outbox.append(context.outbox)
  }

  private func context(at time: Double, pointer: Point? = nil) -> Context {
    Context(time: time, size: size, appearance: appearance, measurer: measurer, pointer: pointer ?? router.pointer)
  }
}

/// Showing the hand between its samples. The resampled step goes to a copy that is drawn and then dropped, so nothing
/// that it causes lasts.
extension PartHost {
  package func isHandMoving(at handTime: Double) -> Bool { resampler.isMoving(at: handTime) }

  package func draw(in canvas: inout Canvas, handTime: Double) {
    if isHandMoving(at: handTime) { resampled(at: handTime).draw(in: &canvas) } else { draw(in: &canvas) }
  }

  /// A copy to draw, with the hand where it is estimated to be at `handTime`.
  package func resampled(at handTime: Double) -> PartHost {
    guard let (sample, isBehind) = resampler.estimate(at: handTime) else { return self }
    guard isBehind else { return moved(to: sample, from: self) }
    // Starting from the earlier sample spares the part a step backward.
    guard let past = beforeLatestSample, past.router.sample(at: past.time) != nil else { return self }
    var earlier = self
    earlier.state = past.checkpoint
    earlier.checkpoint = past.checkpoint
    earlier.router = past.router
    earlier.time = past.time
    earlier.eventTime = past.time
    return moved(to: sample, from: earlier)
  }

  /// A copy to draw, with the hand on its way from its sample at `lastTime` to `inputs`, which will come at `nextTime`.
  func resampled(since lastTime: Double, toward inputs: [Input], at nextTime: Double) -> PartHost {
    guard nextTime - lastTime <= HandResampler.longestGap, time > lastTime, let last = router.sample(at: lastTime)
    else { return self }
    var ahead = router
    for input in inputs { _ = ahead.events(for: input, at: nextTime, in: size) }
    guard let next = ahead.sample(at: nextTime), ahead.hand.fingers.count == hand.fingers.count else { return self }
    return moved(to: last.interpolated(toward: next, at: time), from: self)
  }

  private func moved(to sample: HandSample, from start: PartHost) -> PartHost {
    var copy = start
    copy.outbox = Outbox()
    guard let step = copy.router.step(to: sample) else { return self }
    copy.send(step, at: min(sample.time, time))
    if copy.isAtRest, copy.dueTime ?? .infinity > time { copy.time = time } else { copy.advance(to: time) }
    // A place that the hand may never reach must not even seem to set something off.
    return copy.outbox.requests.isEmpty && (copy.isSettled || !isSettled) ? copy : self
  }
}
