/// Scrolling content under a top bar, which refreshes when pulled down and loads more when pulled up.
///
/// It reports each with a ``Ticket``, and waits until that is given to ``finish(_:update:)`` or ``fail(_:with:)``.
/// `r` and F5 refresh too, `l` loads more, and Escape abandons a request.
public struct Refreshable<Header: RefreshHeader, Content: Scrolling>: Part {
  /// What it tells its parent.
  @nonexhaustive
  public enum Report {
    /// Fetch the content again.
    case refresh(Ticket)
    /// Fetch what comes after it.
    case loadMore(Ticket)
    /// The content has reported this.
    case content(Content.Report)
  }

  private enum Order {
    case refresh, loadMore, abandon
  }

  /// What draws the bar and the pull.
  public var header: Header
  /// What scrolls below the bar.
  public var content: Content
  /// The bar's first line.
  public var title: String
  /// The bar's second, fainter line.
  public var hint: String
  /// What lies behind the content; by default the theme's page.
  public var background: Color?
  /// Whether a pull up past the end asks for more.
  public var hasMore: Bool = false
  /// Whether `r` and `l` work. F5 does anyway.
  public var usesLetterKeys: Bool = true
  /// Why the last request failed. It shows until the next press or request.
  public internal(set) var failure: String?

  /// How to show the host's rows, if it takes part in the ``Feed`` conversation in place of reporting.
  var showFeed: ((inout Content, Feed) -> Void)?
  var feed = Feed()
  private(set) var ticket: Ticket?
  private var cycle = RefreshCycle()
  private var nextPhase = Alarm()
  /// An answer that the cycle has not heard of yet, and one that is kept back until the header closes.
  private var freshAnswer: ((inout Self) -> Void)?
  private var keptAnswer: ((inout Self) -> Void)?
  private var isRefreshWanted: Bool = false
  /// What a screen reader last had to say.
  private var status: String = ""

  /// Creates it at rest.
  public init(title: String = "", hint: String = "", header: Header, content: Content) {
    self.title = title
    self.hint = hint
    self.header = header
    self.content = content
  }

  /// How the pull stands.
  public var state: RefreshState {
    var state = cycle.state(of: content.scroller)
    state.title = title
    state.hint = hint
    return state
  }

  /// Refreshes as if it had been pulled. Any earlier request is withdrawn, and its answer is never shown.
  public mutating func refresh() {
    isRefreshWanted = true
    freshAnswer = nil
    keptAnswer = nil
  }

  /// Answers a request. `update` runs when the header closes, or at once for more; for a stale ticket, never.
  public mutating func finish(_ ticket: Ticket, update: @escaping (inout Content) -> Void) {
    answer(ticket) { update(&$0.content) }
  }

  /// Answers a request with a failure, which is shown. The content stays as it is.
  public mutating func fail(_ ticket: Ticket, with message: String) {
    answer(ticket) { $0.failure = message }
  }

  /// Finishes or fails a request, as `result` has it.
  public mutating func finish<Value>(
    _ ticket: Ticket, with result: Result<Value, some Error>, update: @escaping (inout Content, Value) -> Void
  ) {
    switch result {
    case .success(let value): finish(ticket) { update(&$0, value) }
    case .failure(let error): fail(ticket, with: String(describing: error))
    }
  }

  /// Vertical drags, with no end to a pull, and a pull is undone before anything inside scrolls.
  public var dragClaim: DragClaim? {
    let scroller = content.scroller
    let room = (hasMore ? -.infinity : scroller.room.lowerBound)...Double.infinity
    return DragClaim(.vertical, room: room, firstRoom: min(scroller.stretch, 0)...max(scroller.stretch, 0))
  }

  /// Lists the content below the bar, with any failure and the footer.
  public mutating func list(members: inout Members) {
    members.add(&cycle)
    members.add(&nextPhase)
    var frame = members.bounds
    frame.cut(.top, TopBar.height)
    // Content that the header has faded away takes no presses. This part scrolls it all the same.
    let isHidden = header.contentFade(state) > 0.95
    for news in members.add(&content, in: frame, hitArea: isHidden ? .zero : nil) {
      report(.content(news), in: &members.context)
    }
    if let failure {
      members.group(in: RowStyle.failureFrame(within: frame)) { _ in }
      members.draw { RowStyle().drawFailure(failure, within: frame, in: &$0) }
    }
    members.draw { canvas in
      guard let footer = cycle.footer(of: content.scroller, hasMore: hasMore, in: canvas.size) else { return }
      canvas.clipped(to: frame) { header.drawFooter(footer, in: &$0) }
    }
  }

  /// Follows pulls and keys, and passes the rest on.
  public mutating func handle(_ event: Event, in context: inout Context) {
    cycle.prepare(&content.scroller, style: header.style(in: context), in: context)
    if case .drag(let drag) = event { return follow(drag, in: &context) }
    if case .alarm = event { return changePhase() }
    if case .feed(let feed) = event { receive(feed) }
    if event.isForOnePart, order(in: event) == nil { cycle.finishArming(&content.scroller) }
    let before = content.scroller.motion.target
    forwardToMembers(event, in: &context)
    if content.scroller.motion.target != before { cycle.interrupt(at: state.pull) }
    guard !context.isHandled else { return }
    switch order(in: event) {
    case .refresh:
      context.isHandled = true
      if cycle.arm(&content.scroller) { ask(for: .refresh, lead: RefreshCycle.armingTime, in: &context) }
    case .loadMore where hasMore:
      context.isHandled = true
      if cycle.loadMore(&content.scroller) { ask(for: .more, lead: 0, in: &context) }
    case .abandon: abandon(in: &context)
    default: break
    }
  }

  /// Acts on what it was told from outside, and sets the time of the next phase.
  public mutating func updateLayout(in context: inout Context) {
    cycle.prepare(&content.scroller, style: header.style(in: context), in: context)
    if isRefreshWanted, cycle.askAgain(&content.scroller) || cycle.arm(&content.scroller) {
      isRefreshWanted = false
      ask(for: .refresh, lead: RefreshCycle.armingTime, in: &context)
    }
    if let answer = freshAnswer.take() {
      if cycle.noteAnswer(&content.scroller) { keptAnswer = answer } else { show(answer) }
    }
    nextPhase.dueTime = cycle.nextChange(of: content.scroller)
  }

  /// Draws the listing, and the header over it.
  public func draw(in canvas: inout Canvas) {
    let state = state
    let fade = header.contentFade(state)
    let page = background ?? canvas.appearance.page
    // A screen reader keeps its rows while they cannot be seen.
    if fade < 1 || canvas.annotations.isDescribing {
      canvas.fillBackground(page)
      drawMembers(in: &canvas)
    }
    canvas.fill(canvas.bounds, (canvas.appearance.isDark ? page : .white).opacity(fade))
    header.draw(state, in: &canvas)
    guard canvas.annotations.isDescribing else { return }
    let bar = Rect(Size(canvas.size.width, TopBar.height))
    canvas.describe(Element(.button, "Refresh", frame: bar, state: cycle.canStart ? [] : .busy, actions: ["refresh"]))
    if hasMore { canvas.describe(Element(.button, "Load more", frame: bar, actions: ["load-more"])) }
    canvas.describe(Element(.status, status, frame: bar))
  }

  /// Takes data that nobody asked for. It is shown at once, unless an answer is waiting, which it then replaces.
  mutating func takeNews(_ news: @escaping (inout Self) -> Void) {
    if keptAnswer == nil { news(&self) } else { keptAnswer = news }
  }

  mutating func answer(_ ticket: Ticket, _ answer: @escaping (inout Self) -> Void) {
    if ticket == self.ticket, !isRefreshWanted { freshAnswer = answer }
  }

  /// What a key or an action asks of it, unless the content takes that.
  private func order(in event: Event) -> Order? {
    switch event {
    case .key("r") where usesLetterKeys, .key("F5"), .action("refresh", _): .refresh
    case .key("l") where usesLetterKeys, .action("load-more", _): .loadMore
    case .key(.escape): .abandon
    default: nil
    }
  }

  private mutating func follow(_ drag: Drag, in context: inout Context) {
    if drag.phase == .began { failure = nil }
    if let want = cycle.follow(drag, &content.scroller, hasMore: hasMore) { ask(for: want, lead: 0, in: &context) }
  }

  private mutating func ask(for want: RefreshCycle.Want, lead: Double, in context: inout Context) {
    // A request during the outro must not lose the answer that was waiting for its end.
    if let answer = keptAnswer.take() { show(answer) }
    if let ticket { context.withdraw(ticket) }
    let fresh = context.makeTicket()
    ticket = fresh
    status = want == .refresh ? "Refreshing" : "Loading more"
    failure = nil
    if showFeed == nil {
      report(want == .refresh ? .refresh(fresh) : .loadMore(fresh), in: &context)
    } else {
      context.outbox.send(.request(want == .refresh ? .refresh : .loadMore, lead: lead))
    }
  }

  private mutating func abandon(in context: inout Context) {
    context.isHandled = failure != nil || cycle.isWaiting
    failure = nil
    guard cycle.isWaiting, let ticket else { return }
    context.withdraw(ticket)
    if showFeed != nil { context.request(.abandon) }
    self.ticket = nil
    status = "Abandoned"
    freshAnswer = { $0.stopLoading() }
  }

  private mutating func changePhase() {
    guard cycle.changePhase(&content.scroller) else { return }
    show(keptAnswer.take() ?? { _ in })
    content.scroller.arrivalDuration = nil
  }

  private mutating func show(_ answer: (inout Self) -> Void) {
    let wasAsked = ticket.take() != nil
    answer(&self)
    if wasAsked { status = failure.map { "Could not refresh: \($0)" } ?? "Up to date" }
  }
}
