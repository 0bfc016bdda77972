/// A whole refreshing list of the host's rows, for an effect that forwards to it and draws around it by hand.
///
/// ``Refreshable`` does the same around any content, with a ``RefreshHeader``.
public struct PullToRefresh: Moving, Sendable {
  private var cycle = RefreshCycle()
  private var scroller = Scroller()
  private var moment = Moment()
  private var feed = Feed()
  /// The rows that the refresh brought, kept back until the header closes.
  private var answer: Feed?

  /// Creates an empty list at rest.
  public init() {}

  /// How far the header is open below the bar, and how much of that is the hand's doing.
  public var pull: Pull { cycle.pull(of: scroller) }
  /// The x of the hand, or of where it let go.
  public var apex: Double { state.apex }
  /// How near the pull is to its trigger, from 0 to 1. It stays at 1 during a refresh.
  public var progress: Double { state.progress }
  /// A spinner's angle in turns: wound up by a pull past the trigger, then turning once a second.
  public var turns: Double { state.turns }
  /// The refresh that is under way, from the release until the header has closed.
  public var refresh: Refresh? { state.refresh }
  /// The footer, while it shows.
  public var footer: Footer? { cycle.footer(of: scroller, hasMore: feed.hasMore, in: moment.size) }
  /// Whether nothing moves.
  public var isAtRest: Bool { cycle.isAtRest && scroller.isAtRest }

  private var state: RefreshState { cycle.state(of: scroller) }

  /// See ``RefreshState/measure(held:rebound:)``.
  public func measure(held: (Pull) -> Double, rebound: (Refresh) -> Double) -> Double {
    state.measure(held: held, rebound: rebound)
  }

  /// Reacts to an event. `r` and F5 refresh, `l` loads more, and Escape abandons a request.
  public mutating func handle(_ event: Event, style: Style, in context: inout Context) {
    moment = context.moment
    cycle.prepare(&scroller, style: style, in: context)
    fit()
    switch event {
    case .drag(let drag):
      if drag.phase == .began { feed.failure = nil }
      guard let want = cycle.follow(drag, &scroller, hasMore: feed.hasMore) else { break }
      context.request(want == .refresh ? .refresh : .loadMore)
    case .feed(let feed): receive(feed, isAnswer: context.isAnswer)
    case .key("r"), .key("F5"):
      guard cycle.arm(&scroller) else { break }
      feed.failure = nil
      context.outbox.requests.append((.refresh, RefreshCycle.armingTime))
    case .key("l"): if feed.hasMore, cycle.loadMore(&scroller) { context.request(.loadMore) }
    case .key(.escape):
      feed.failure = nil
      guard cycle.isWaiting else { break }
      context.request(.abandon)
      feed.isLoading = false
      receive(feed, isAnswer: true)
    default:
      if event.isForOnePart { cycle.finishArming(&scroller) }
      let before = scroller.motion.target
      scroller.handle(event, in: context)
      if scroller.motion.target != before { cycle.interrupt(at: pull) }
    }
    fit()
  }

  /// Brings the list up to `time`, taking each change of phase at its own exact moment.
  public mutating func advance(to time: Double) {
    while let due = cycle.nextChange(of: scroller), due <= time {
      advanceMotions(to: max(due, moment.time))
      if cycle.changePhase(&scroller) {
        show(answer.take() ?? feed)
        scroller.arrivalDuration = nil
      }
      fit()
    }
    advanceMotions(to: time)
  }

  /// Draws the page: its background, the rows, the scroll indicator and any failure. Draw the header over it.
  public func drawList(in canvas: inout Canvas) {
    let frame = Rect(x: 0, y: TopBar.height, width: canvas.size.width, height: canvas.size.height - TopBar.height)
    let rows = RowStyle()
    canvas.fill(canvas.bounds, .page)
    rows.draw(feed.rows, top: frame.y + scroller.contentTop, within: frame, in: &canvas)
    scroller.drawIndicator(within: frame, in: &canvas)
    rows.drawStatus(of: feed, within: frame, in: &canvas)
  }

  private mutating func advanceMotions(to time: Double) {
    moment.time = time
    cycle.advance(to: time)
    scroller.advance(to: time)
  }

  private mutating func fit() {
    let content = Double(feed.rows.count) * RowStyle.height
    scroller.fit(content: content, viewport: moment.size.height - TopBar.height, in: moment.context)
  }

  private mutating func receive(_ news: Feed, isAnswer: Bool) {
    if isAnswer ? cycle.noteAnswer(&scroller) : answer != nil { answer = news } else { show(news) }
  }

  private mutating func show(_ news: Feed) {
    let old = RowLayout(count: feed.rows.count, height: RowStyle.height)
    let distance = old.distanceMoved(
      by: old.visibleRows(contentTop: scroller.contentTop, viewport: scroller.viewport),
      in: RowLayout(count: news.rows.count, height: RowStyle.height), oldID: { feed.rows[$0] }, newID: { news.rows[$0] }
    )
    scroller.keepPlace(afterMoveBy: distance)
    feed = news
  }
}
