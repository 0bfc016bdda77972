/// A scrolling list under a top bar that refreshes when pulled down and loads more when pulled up.
///
/// It makes every decision and every request, so a look needs only drawing code. Pass it the effect's events and time,
/// then draw from ``pull``, ``progress``, ``turns`` and ``refresh``.
public struct PullToRefresh: Sendable {
  private enum Phase: Equatable {
    case idle
    /// A key is easing the pull to the trigger.
    case arming(until: Double)
    case loading
    case ending(since: Double)
    case closing(until: Double)
  }

  private static let armingTime: Double = 0.25
  static let loadMoreTrigger: Double = 60

  private(set) var style: Style = Style(trigger: 95, hold: 50)
  private(set) var context: Context = .initial
  private(set) var scroller: Scroller = Scroller()
  private(set) var feed: Feed = Feed()
  private(set) var loadingMoreSince: Double?
  /// How far new rows still lie hidden above the old ones.
  private(set) var arrival: Motion = Motion()
  private(set) var release: Release?
  private var phase: Phase = .idle
  /// The room that a refresh keeps open above the list.
  private var inset: Motion = Motion()
  private var heldProgress: Motion = Motion()
  private var hand: Motion = Motion()
  private var spin: Motion = Motion()
  /// The rows that the refresh brought, kept back until the header closes.
  private var answer: Feed?
  /// The refresh goes on at least until this time: its answer, or the latest release.
  private var busyUntil: Double = 0

  /// Creates an empty list at rest.
  public init() {}

  /// How far the header is open below the bar, and how much of that is the hand's doing.
  public var pull: Pull {
    Pull(distance: max(inset.value - scroller.offset, 0), stretch: max(-scroller.offset, 0))
  }

  /// The x of the hand, or of where it let go.
  public var apex: Double { hand.value }

  /// How near the pull is to its trigger, from 0 to 1. It stays at 1 during a refresh.
  public var progress: Double { max(pull.distance.progress(from: 0, to: style.trigger), heldProgress.value) }

  /// A spinner's angle in turns: wound up by a pull past the trigger, then turning once a second.
  public var turns: Double {
    if let release, release.isSpinning { return release.turns + context.time - release.time }
    return spin.value + windUp
  }

  /// The refresh that is under way, from the release until the header has closed.
  public var refresh: Refresh? {
    release.map { release in
      Refresh(
        pull: release.pull, velocity: release.velocity, elapsed: context.time - release.time,
        sinceEnd: release.endTime.map { context.time - $0 })
    }
  }

  /// Whether nothing moves.
  public var isAtRest: Bool {
    phase == .idle && loadingMoreSince == nil && scroller.isAtRest && hand.isAtRest && spin.isAtRest
      && inset.isAtRest && heldProgress.isAtRest && arrival.isAtRest
  }

  /// Reacts to an event. `r` and F5 refresh, and Escape abandons a request.
  public mutating func handle(_ event: Event, style: Style, in context: inout Context) {
    self.style = style
    self.context = context.at(context.time)
    scroller.reach = style.trigger
    switch event {
    case .drag(let drag): handle(drag, in: &context)
    case .feed(let feed): receive(feed)
    case .key("r"), .key("F5"): arm(in: &context)
    case .key(.escape): abandon(in: &context)
    case .parametersChanged where phase == .loading && inset.target != style.hold:
      interrupt()
      inset.grab(at: style.hold, in: context)
    default:
      guard !isArming else { break }
      let before = scroller.motion.target
      scroller.handle(event, in: context)
      if scroller.motion.target != before { interrupt() }
    }
    fit()
  }

  /// Brings the list up to `time`, taking each change of phase at its own exact moment.
  public mutating func advance(to time: Double) {
    while let due = nextChange, due <= time {
      advanceMotions(to: max(due, context.time))
      changePhase()
      fit()
    }
    advanceMotions(to: time)
  }

  var heldOpen: Double { inset.value }

  private var isArming: Bool {
    if case .arming = phase { true } else { false }
  }

  private var canStart: Bool {
    if case .closing = phase { true } else { phase == .idle }
  }

  private var windUp: Double { max(pull.stretch / style.trigger - 1, 0) * 200 / 360 }

  private var nextChange: Double? {
    switch phase {
    case .idle: nil
    case .arming(let time), .closing(let time): time
    case .loading: answer == nil || scroller.isDragging ? nil : max(busyUntil, (release?.time ?? 0) + style.bounce)
    case .ending(let start): scroller.isDragging ? nil : max(busyUntil, start + style.outro)
    }
  }

  private mutating func changePhase() {
    switch phase {
    case .arming: start(velocity: 0)
    case .loading:
      phase = .ending(since: context.time)
      release?.endTime = context.time
    case .ending: close()
    case .closing, .idle:
      stopSpinning()
      phase = .idle
      release = nil
    }
  }

  private mutating func advanceMotions(to time: Double) {
    context.time = time
    scroller.advance(to: time)
    inset.advance(to: time)
    heldProgress.advance(to: time)
    hand.advance(to: time)
    spin.advance(to: time)
    arrival.advance(to: time)
  }

  private mutating func fit() {
    let footer = loadingMoreSince == nil ? 0 : Self.footerHeight
    let content = Double(feed.rows.count) * RowStyle.height + inset.target + footer
    scroller.fit(content: content, viewport: context.size.height - TopBar.height, in: context)
  }

  private mutating func handle(_ drag: Drag, in context: inout Context) {
    if drag.phase == .began {
      if isArming { start(velocity: 0) }
      if canStart { stopSpinning() }
      interrupt()
      feed.failure = nil
      if pull.distance == 0 { hand.jump(to: drag.location.x) }
    }
    hand.follow(drag.location.x, during: drag, in: context)
    // The trigger judges the hand's own pull, so that a click on a bouncing list starts nothing.
    let held = scroller.motion.target
    let velocity = -scroller.contentVelocity(forHand: drag.velocity.y)
    scroller.handle(.drag(drag), in: context)
    guard drag.isOver else { return }
    hand.jump(to: hand.value)
    busyUntil = context.time
    guard drag.phase == .ended, canStart else { return }
    if -held >= style.trigger - 1e-9 {
      request(lead: 0, in: &context)
      start(velocity: velocity)
    } else if held - scroller.end >= Self.loadMoreTrigger, feed.hasMore, loadingMoreSince == nil {
      loadingMoreSince = context.time
      context.request(.loadMore)
      fit()
      scroller.scroll(to: scroller.end, in: context)
    }
  }

  private mutating func arm(in context: inout Context) {
    guard canStart, !scroller.isDragging else { return }
    stopSpinning()
    request(lead: Self.armingTime, in: &context)
    if pull.distance == 0 { hand.jump(to: context.size.width / 2) }
    scroller.motion.ease(to: -style.trigger, duration: Self.armingTime, in: context)
    phase = .arming(until: context.time + Self.armingTime)
  }

  private mutating func request(lead: Double, in context: inout Context) {
    context.requests.append((.refresh, lead))
    answer = nil
    loadingMoreSince = nil
    feed.failure = nil
  }

  private mutating func start(velocity: Double) {
    release = Release(time: context.time, pull: pull, velocity: velocity, turns: turns)
    heldProgress.jump(to: progress)
    heldProgress.ease(to: 1, duration: 0.15, in: context)
    scroller.motion.jump(to: scroller.offset + style.hold - inset.value)
    inset.jump(to: style.hold)
    scroller.motion.ease(to: 0, duration: style.settle, curve: .easeOut, in: context)
    phase = .loading
  }

  private mutating func receive(_ answer: Feed) {
    loadingMoreSince = nil
    guard !canStart else {
      scroller.keepPlace(from: feed.rows, to: answer.rows)
      feed = answer
      return
    }
    if self.answer == nil { busyUntil = context.time }
    self.answer = answer
  }

  private mutating func abandon(in context: inout Context) {
    feed.failure = nil
    guard loadingMoreSince != nil || !canStart && answer == nil else { return }
    context.request(.abandon)
    feed.isLoading = false
    receive(feed)
  }

  private mutating func close() {
    interrupt()
    let next = answer ?? feed
    if scroller.isScrolled(past: inset.value) {
      // The header is out of sight, so it goes at once, and what is being read stays put.
      scroller.keepPlace(from: feed.rows, to: next.rows, below: inset.value)
      inset.jump(to: 0)
    } else if let top = feed.rows.first, let added = next.rows.prefix(12).firstIndex(of: top) {
      arrival.jump(to: arrival.value + Double(added) * RowStyle.height)
      arrival.ease(to: 0, duration: max(style.close, 0.4), in: context)
    }
    feed = next
    answer = nil
    inset.ease(to: 0, duration: style.close, in: context)
    heldProgress.ease(to: 0, duration: style.close, curve: .easeIn, in: context)
    phase = .closing(until: context.time + style.close)
  }

  /// Ends the scripted rebound: from now on the header follows the pull.
  private mutating func interrupt() {
    guard release?.interruption == nil else { return }
    let moment = (context.time, pull)
    release?.interruption = moment
  }

  private mutating func stopSpinning() {
    guard release?.isSpinning == true else { return }
    spin.jump(to: turns - windUp)
    release?.isSpinning = false
    if pull.distance == 0 { spin.jump(to: 0) } else { spin.grab(at: spin.value.rounded(), in: context) }
  }
}
