/// Scrolling content under a top bar, which refreshes when pulled down and loads more when pulled up.
///
/// Each request is reported with a ``Ticket``, and stays open until you pass that ticket to ``finish(_:update:)`` or
/// ``fail(_:with:)``. The keys `r` and F5 also refresh, `l` loads more, and Escape abandons a request.
public struct Refreshable<Header: RefreshHeader, Content: Scrolling>: Part {
  /// What a refreshable reports to its parent.
  @nonexhaustive
  public enum Report {
    /// Fetch the content again.
    case refresh(Ticket)
    /// Fetch more content, to follow the current content.
    case loadMore(Ticket)
    /// A report from the content, passed on unchanged.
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
  /// The colour behind the content. The default is the theme's page colour.
  public var background: Color?
  /// Whether a pull up past the end asks for more.
  public var hasMore: Bool = false
  /// Whether the keys `r` and `l` refresh and load more. F5 works either way.
  public var usesLetterKeys: Bool = true
  /// Why the last request failed. It shows until the next press or request.
  public internal(set) var failure: String?

  /// Puts the host's rows into the content. If this is set, requests go to the host, which answers with a ``Feed``, and
  /// are not reported to the parent.
  var showFeed: ((inout Content, Feed) -> Void)?
  /// The feed that shows, and the latest one to arrive. They differ while an answer is held back.
  var feed = Feed()
  var receivedFeed: Feed?
  private(set) var ticket: Ticket?
  /// What the latest request asked for.
  private var want: RefreshCycle.Want = .refresh
  private var cycle = RefreshCycle()
  private var nextPhase = Alarm()
  /// An answer that has not been passed to `cycle` yet.
  private var freshAnswer: ((inout Self) -> Void)?
  /// An answer that is held back until the header closes.
  private var keptAnswer: ((inout Self) -> Void)?
  private var isRefreshWanted: Bool = false
  /// The latest status message for a screen reader, such as "Refreshing".
  private var status: String = ""

  /// Creates a refreshable with its header closed.
  public init(title: String = "", hint: String = "", header: Header, content: Content) {
    self.title = title
    self.hint = hint
    self.header = header
    self.content = content
  }

  /// The current state of the pull, as the header gets it for drawing.
  public var state: RefreshState {
    var state = cycle.state(of: content.scroller)
    state.title = title
    state.hint = hint
    return state
  }

  /// Starts a refresh as if the user had pulled. Any earlier request is withdrawn, and its answer is never shown.
  public mutating func refresh() {
    isRefreshWanted = true
    freshAnswer = nil
    keptAnswer = nil
  }

  /// Answers a request. For a refresh, `update` runs when the header starts to close. For loading more, it runs at
  /// once. If the ticket is stale, `update` never runs.
  public mutating func finish(_ ticket: Ticket, update: @escaping (inout Content) -> Void) {
    answer(ticket) { update(&$0.content) }
  }

  /// Answers a request with a failure, which is shown. The content stays as it is.
  public mutating func fail(_ ticket: Ticket, with message: String) {
    answer(ticket) { $0.failure = message }
  }

  /// Finishes the request if `result` is a success. Otherwise fails the request with the error's description.
  public mutating func finish<Value>(
    _ ticket: Ticket, with result: Result<Value, some Error>, update: @escaping (inout Content, Value) -> Void
  ) {
    switch result {
    case .success(let value): finish(ticket) { update(&$0, value) }
    case .failure(let error): fail(ticket, with: String(describing: error))
    }
  }

  /// Claims vertical drags. A pull down has no limit, and a drag back undoes the pull before any inner part scrolls.
  public var dragClaim: DragClaim? {
    let scroller = content.scroller
    let room = (hasMore ? -.infinity : scroller.room.lowerBound)...Double.infinity
    let firstRoom = min(scroller.overshoot, 0)...max(scroller.overshoot, 0)
    return scroller.claim(room: room, firstRoom: firstRoom)
  }

  /// Lists the content below the bar, with any failure and the footer.
  public mutating func list(members: inout Members) {
    members.add(&cycle)
    members.add(&nextPhase)
    var frame = members.bounds
    frame.cut(.top, TopBar.height)
    // Content that the header has faded out takes no presses, but this part still scrolls it.
    let isHidden = header.contentFade(state) > 0.95
    for news in members.add(&content, in: frame, hitArea: isHidden ? .zero : nil) {
      report(.content(news), in: &members.context)
    }
    if let failure {
      members.group(in: RowStyle.failureFrame(within: frame)) { _ in }
      members.draw { RowStyle().drawFailure(failure, of: want, within: frame, in: &$0) }
    }
    members.draw { canvas in
      guard let footer = cycle.footer(of: content.scroller, hasMore: hasMore, in: canvas.size) else { return }
      canvas.clipped(to: frame) { header.drawFooter(footer, in: &$0) }
    }
  }

  /// Handles drags and the refresh keys, and forwards other events to the content.
  public mutating func handle(_ event: Event, in context: inout Context) {
    cycle.prepare(&content.scroller, style: header.style(in: context), in: context)
    if case .drag(let drag) = event {
      follow(drag, in: &context)
      return
    }
    if case .alarm = event {
      changePhase()
      return
    }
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

  /// Applies any call to ``refresh()`` and any answer since the last layout, and schedules the next phase.
  public mutating func updateLayout(in context: inout Context) {
    cycle.prepare(&content.scroller, style: header.style(in: context), in: context)
    catchUp(with: context.environment.feed)
    if isRefreshWanted, cycle.askAgain(&content.scroller) || cycle.arm(&content.scroller) {
      isRefreshWanted = false
      ask(for: .refresh, lead: RefreshCycle.armingTime, in: &context)
    }
    if let answer = freshAnswer.take() {
      if cycle.noteAnswer(&content.scroller) { keptAnswer = answer } else { show(answer) }
    }
    nextPhase.dueTime = cycle.nextChange(of: content.scroller)
  }

  /// Draws the members, and the header over them.
  public func draw(in canvas: inout Canvas) {
    let state = state
    let fade = header.contentFade(state)
    let page = background ?? canvas.appearance.page
    // Fully faded rows are still drawn for a screen reader, so that it does not lose them.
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

  /// Applies data that was not requested. If an answer is being held back, the data replaces that answer. Otherwise the
  /// data is shown at once.
  mutating func takeNews(_ news: @escaping (inout Self) -> Void) {
    if keptAnswer == nil { news(&self) } else { keptAnswer = news }
  }

  /// Stores an answer for the next layout, unless its ticket is stale or `refresh()` has superseded the request.
  mutating func answer(_ ticket: Ticket, _ answer: @escaping (inout Self) -> Void) {
    if ticket == self.ticket, !isRefreshWanted { freshAnswer = answer }
  }

  /// The command that a key or a screen reader's action stands for. It applies only if the content ignores the event.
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

  /// Withdraws any open request, and sends a new request to the parent or the host.
  private mutating func ask(for want: RefreshCycle.Want, lead: Double, in context: inout Context) {
    // A request during the outro must not lose the answer that was waiting for its end.
    if let answer = keptAnswer.take() { show(answer) }
    if let ticket { context.withdraw(ticket) }
    let fresh = context.makeTicket()
    ticket = fresh
    self.want = want
    status = want.status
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
    if wasAsked { status = failure.map { "\(want.failureHeading): \($0)" } ?? "Up to date" }
  }
}
