/// The state machine for pull to refresh and for loading more. It drives a scroller that its owner keeps, and holds
/// none of the data that is loaded.
struct RefreshCycle: Moving, Sendable {
  enum Want {
    case refresh, more

    /// What a screen reader says while the request is open.
    var status: String { self == .refresh ? "Refreshing" : "Loading more" }
    var failureHeading: String { self == .refresh ? "Could not refresh" : "Could not load more" }
  }

  private enum Phase: Equatable {
    case idle
    /// A refresh was started without a drag, as by a key, and the list is easing to the trigger distance.
    case arming(until: Double)
    case loading
    /// The answer has arrived, and the header is playing its outro.
    case ending(since: Double)
    case closing(until: Double)
  }

  static let armingTime: Double = 0.25
  private static let loadMoreTrigger: Double = 60
  private static let footerHeight: Double = 50

  private var style = RefreshStyle(trigger: 95, hold: 50)
  private var moment = ContextSnapshot()
  private var phase: Phase = .idle
  private var release: RefreshState.Release?
  private var loadingMoreSince: Double?
  private var heldProgress = Motion()
  /// The pointer's x, which becomes the state's `apex`.
  private var hand = Motion()
  private var spin = Motion()
  private var isAnswered: Bool = false
  /// Whether the refresh was triggered during a drag that is still going on. The header is held open only after the
  /// release.
  private var isEarly: Bool = false
  /// Whether another refresh was requested during the outro. That refresh is shown as soon as the outro ends.
  private var isRestarting: Bool = false
  /// The refresh lasts at least until this time, which is that of its answer or of the latest release.
  private var busyUntil: Double = 0

  var isAtRest: Bool { phase == .idle && !isLoadingMore && hand.isAtRest && spin.isAtRest && heldProgress.isAtRest }
  var isLoadingMore: Bool { loadingMoreSince != nil }
  /// Whether a request has had no answer yet.
  var isWaiting: Bool { isLoadingMore || !canStart && !isAnswered }

  var isArming: Bool {
    if case .arming = phase { true } else { false }
  }

  /// Whether a new refresh can start, which is when the header is closed or closing.
  var canStart: Bool {
    if case .closing = phase { true } else { phase == .idle }
  }

  func state(of scroller: Scroller) -> RefreshState {
    let pull = pull(of: scroller)
    let isSpinning = release?.isSpinning == true
    return RefreshState(
      pull: pull, progress: max(pull.distance.progress(from: 0, to: style.trigger), heldProgress.value),
      turns: isSpinning
        ? (release?.turns ?? 0) + moment.time - (release?.time ?? 0) : spin.value + windUp(of: scroller),
      apex: hand.value, release: release, style: style, time: moment.time,
      reducedMotion: moment.appearance.reducedMotion)
  }

  /// The footer below the content, or `nil` while the footer is not visible.
  func footer(of scroller: Scroller, hasMore: Bool, in size: Size) -> RefreshFooter? {
    let beyond = scroller.offset - scroller.end
    let top = TopBar.height + scroller.contentTop + scroller.content
    guard isLoadingMore || hasMore && beyond > 0, top < size.height else { return nil }
    return RefreshFooter(
      frame: Rect(x: 0, y: top, width: size.width, height: Self.footerHeight),
      progress: isLoadingMore ? 1 : beyond.progress(from: 0, to: Self.loadMoreTrigger),
      turns: loadingMoreSince.map { moment.time - $0 } ?? 0)
  }

  /// Advances the motions only. The owner calls `changePhase` at the time that `nextChange` gives.
  mutating func advance(to time: Double) {
    moment.time = time
    heldProgress.advance(to: time)
    hand.advance(to: time)
    spin.advance(to: time)
  }

  /// Stores the event's context and the current style, and configures the scroller. Call this before any of the methods
  /// below.
  mutating func prepare(_ scroller: inout Scroller, style: RefreshStyle, in context: Context) {
    self.style = style
    moment = context.moment
    scroller.reach = style.trigger
    scroller.isDriven = true
    scroller.overhang = TopBar.height
    scroller.footer = isLoadingMore ? Self.footerHeight : 0
    guard phase == .loading, !isEarly, scroller.inset.target != style.hold else { return }
    interrupt(at: pull(of: scroller))
    scroller.inset.grab(at: style.hold, in: context)
  }

  /// Follows a drag, and returns the request that the drag triggers, if any.
  mutating func follow(_ drag: Drag, _ scroller: inout Scroller, hasMore: Bool) -> Want? {
    if drag.phase == .began {
      finishArming(&scroller)
      if canStart { stopSpinning(scroller) }
      interrupt(at: pull(of: scroller))
      if pull(of: scroller).distance == 0 { hand.jump(to: drag.location.x) }
    }
    hand.follow(drag.location.x, during: drag, in: moment.context)
    // The trigger is tested against the pull that the drag itself made, so a click on a bouncing list starts nothing.
    let held = scroller.motion.target
    let velocity = -scroller.contentVelocity(forHand: drag.velocity.y)
    scroller.follow(drag)
    guard drag.isOver else { return drag.phase == .moved && startEarly(&scroller) ? .refresh : nil }
    hand.jump(to: hand.value)
    busyUntil = moment.time
    if isEarly {
      isEarly = false
      holdOpen(&scroller, velocity: velocity)
      return nil
    }
    guard drag.phase == .ended else { return nil }
    let isTriggered = -held >= style.trigger - 1e-9
    guard canStart else { return isTriggered && restartAfterOutro(&scroller) ? .refresh : nil }
    if isTriggered {
      awaitAnswer(&scroller)
      holdOpen(&scroller, velocity: velocity)
      return .refresh
    }
    return held - scroller.end >= Self.loadMoreTrigger && hasMore && loadMore(&scroller) ? .more : nil
  }

  /// Starts to load more, and returns whether that was possible.
  mutating func loadMore(_ scroller: inout Scroller) -> Bool {
    guard canStart, !isLoadingMore, !scroller.isDragging else { return false }
    loadingMoreSince = moment.time
    scroller.footer = Self.footerHeight
    scroller.refit(in: moment.context)
    scroller.scroll(to: scroller.end, in: moment.context)
    return true
  }

  /// Starts a refresh without a drag, and returns whether that was possible.
  mutating func arm(_ scroller: inout Scroller) -> Bool {
    guard !scroller.isDragging else { return false }
    guard canStart else { return restartAfterOutro(&scroller) }
    awaitAnswer(&scroller)
    easeToTrigger(&scroller)
    return true
  }

  /// Ends the arming phase early and starts loading, so that other input need not wait for the ease.
  mutating func finishArming(_ scroller: inout Scroller) {
    if isArming { holdOpen(&scroller, velocity: 0) }
  }

  /// Makes the current refresh wait for a new answer. Returns false if no refresh is arming, loading or restarting.
  mutating func askAgain(_ scroller: inout Scroller) -> Bool {
    guard isArming || isRestarting || phase == .loading else { return false }
    awaitAnswer(&scroller)
    return true
  }

  /// Notes that an answer has arrived. Returns true if the answer's data must be held back until the header closes.
  mutating func noteAnswer(_ scroller: inout Scroller) -> Bool {
    loadingMoreSince = nil
    scroller.footer = 0
    guard !canStart else { return false }
    if !isAnswered { busyUntil = moment.time }
    isAnswered = true
    return true
  }

  /// Ends the scripted rebound: from now on the header follows the pull.
  mutating func interrupt(at pull: RefreshState.Pull) {
    guard release?.interruption == nil else { return }
    let caught = (moment.time, pull)
    release?.interruption = caught
  }

  func pull(of scroller: Scroller) -> RefreshState.Pull {
    RefreshState.Pull(distance: max(scroller.inset.value - scroller.offset, 0), stretch: max(-scroller.offset, 0))
  }

  /// When `changePhase` is next due. It is `nil` while idle, and while waiting for an answer or for a drag to end.
  func nextChange(of scroller: Scroller) -> Double? {
    switch phase {
    case .idle: nil
    case .arming(let time), .closing(let time): time
    case .loading: !isAnswered || scroller.isDragging ? nil : max(busyUntil, (release?.time ?? 0) + style.bounce)
    case .ending(let start): scroller.isDragging ? nil : max(busyUntil, start + style.outro)
    }
  }

  /// Goes on to the next phase, and returns true if the header has begun to close. The caller must then show the data
  /// that was held back, and afterwards clear the scroller's `arrivalDuration`.
  mutating func changePhase(_ scroller: inout Scroller) -> Bool {
    switch phase {
    case .arming: holdOpen(&scroller, velocity: 0)
    case .loading:
      phase = .ending(since: moment.time)
      release?.endTime = moment.time
    case .ending:
      close(&scroller)
      guard isRestarting else { return true }
      isRestarting = false
      scroller.arrivalDuration = nil
      easeToTrigger(&scroller)
    case .closing, .idle:
      stopSpinning(scroller)
      phase = .idle
      release = nil
    }
    return false
  }

  /// The spinner's rotation, in turns, from pulling past the trigger: 200° for each further trigger distance.
  private func windUp(of scroller: Scroller) -> Double {
    max(pull(of: scroller).stretch / style.trigger - 1, 0) * 200 / 360
  }

  private mutating func awaitAnswer(_ scroller: inout Scroller) {
    isAnswered = false
    loadingMoreSince = nil
    scroller.footer = 0
  }

  /// Queues a refresh for the end of the outro. Returns false outside the outro, or if a refresh is already queued.
  private mutating func restartAfterOutro(_ scroller: inout Scroller) -> Bool {
    guard case .ending = phase, !isRestarting else { return false }
    isRestarting = true
    awaitAnswer(&scroller)
    return true
  }

  private mutating func easeToTrigger(_ scroller: inout Scroller) {
    stopSpinning(scroller)
    if pull(of: scroller).distance == 0 { hand.jump(to: moment.size.width / 2) }
    scroller.motion.ease(to: -style.trigger, duration: Self.armingTime, in: moment.context)
    phase = .arming(until: moment.time + Self.armingTime)
  }

  /// Starts the refresh during the drag, if the style has `triggersDuringPull` and the pull has reached the trigger.
  private mutating func startEarly(_ scroller: inout Scroller) -> Bool {
    guard style.triggersDuringPull, canStart, -scroller.motion.target >= style.trigger - 1e-9 else { return false }
    awaitAnswer(&scroller)
    startSpinning(scroller, velocity: 0)
    interrupt(at: pull(of: scroller))
    isEarly = true
    return true
  }

  private mutating func startSpinning(_ scroller: Scroller, velocity: Double) {
    let before = state(of: scroller)
    release = RefreshState.Release(time: moment.time, pull: before.pull, velocity: velocity, turns: before.turns)
    heldProgress.jump(to: before.progress)
    heldProgress.ease(to: 1, duration: 0.15, in: moment.context)
    phase = .loading
  }

  /// Insets the list by the style's `hold`, so that the header stays open while loading.
  private mutating func holdOpen(_ scroller: inout Scroller, velocity: Double) {
    // After an early trigger, the same drag may have scrolled away from the header.
    guard scroller.offset <= 0 || phase != .loading else {
      scroller.inset.jump(to: style.hold)
      scroller.shift(by: style.hold)
      return
    }
    startSpinning(scroller, velocity: velocity)
    scroller.motion.jump(to: scroller.offset + style.hold - scroller.inset.value)
    scroller.inset.jump(to: style.hold)
    scroller.motion.ease(to: 0, duration: style.settle, curve: .easeOut, in: moment.context)
  }

  private mutating func close(_ scroller: inout Scroller) {
    interrupt(at: pull(of: scroller))
    if scroller.isScrolled(past: scroller.inset.value) {
      // The header is out of sight, so it closes at once, and the visible content does not move.
      scroller.shift(by: -scroller.inset.value)
      scroller.inset.jump(to: 0)
    }
    scroller.arrivalDuration = max(style.close, 0.4)
    scroller.inset.ease(to: 0, duration: style.close, in: moment.context)
    heldProgress.ease(to: 0, duration: style.close, curve: .easeIn, in: moment.context)
    phase = .closing(until: moment.time + style.close)
  }

  private mutating func stopSpinning(_ scroller: Scroller) {
    guard release?.isSpinning == true else { return }
    spin.jump(to: state(of: scroller).turns - windUp(of: scroller))
    release?.isSpinning = false
    if pull(of: scroller).distance == 0 {
      spin.jump(to: 0)
    } else {
      spin.grab(at: spin.value.rounded(), in: moment.context)
    }
  }
}
