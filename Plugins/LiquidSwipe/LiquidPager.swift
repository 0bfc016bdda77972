import TwangKit

/// A pager with a liquid edge, whose pages wrap around.
///
/// The next page shows through a bump at the right edge. A sideways drag pulls the bump across the current page.
public struct LiquidPager<Page: Part>: Part {
  /// What the pages report.
  public typealias Report = Page.Report

  /// The progress of a drag across the whole width.
  private static var dragGain: Double { 0.45 }
  /// The width of the strip of the next page that shows at rest.
  private static var strip: Double { 15 }
  /// How long the next bump takes to grow after a turn, in seconds.
  private static var regrowthTime: Double { 0.3 }
  /// The progress that a drag, projected by its velocity, must reach to complete a page turn.
  private static var threshold: Double { dragGain / 3 - 1e-9 }
  /// In seconds. A longer drag takes over the page turn that is under way, instead of queuing another.
  private static var longestFlick: Double { 0.3 }

  /// How long a whole page turn takes, in seconds.
  @Parameter(0.2...3, unit: "s", help: "How long a whole turn takes") public var duration: Double = 0.8
  /// The bump's depth at rest, in pixels.
  @Parameter(32...100, unit: "px", help: "The bump's depth at rest") public var bump: Double = 48

  /// The pages. Each draws its own background.
  public var pages: [Page]
  /// The colour of the arrow, which lies on the next page.
  public var arrowColor: Color = .white
  /// The index of the page in front.
  public private(set) var index: Int = 0

  /// From 0 to 1 toward the next page, and to −1 toward the one before.
  private(set) var progress = Motion()
  private var goal: Double = 0
  /// How many more page turns in the same direction are queued behind the current turn.
  private var waitingTurns: Int = 0
  /// When the current drag began, or `nil` if there is no drag.
  private var pressTime: Double?
  private var growth = Motion(1)
  /// The bump's vertical position, as a fraction of the height.
  private var center = Motion(LiquidEdge.restingCenter)

  /// Creates a pager that shows the first page.
  public init(pages: [Page]) {
    self.pages = pages
  }

  /// Claims sideways drags, if there is another page to turn to.
  public var dragClaim: DragClaim? { pages.count > 1 ? DragClaim(.horizontal).yieldingToTaps() : nil }

  /// Turns to the next page or the previous page, for example from a button of your own. It does nothing during a drag.
  ///
  /// During a page turn, a call in the same direction queues another turn. A call in the opposite direction removes a
  /// queued turn, or reverses the current turn if none is queued.
  public mutating func turn(forward: Bool = true, in context: Context) {
    guard pressTime == nil, pages.count > 1 else { return }
    add(turn: forward ? 1 : -1, velocity: progress.velocity, in: context)
  }

  /// How much of a turn lies between a page and the front: 0 for the front page, up to 1 for the next page, and down to
  /// −1 for the previous page. Use it for parallax.
  public func distance(ofPage page: Int) -> Double {
    guard page != place(of: 0) else { return 0 }
    return progress.value < 0 && page == place(of: -1) ? -1 - progress.value : 1 - max(progress.value, 0)
  }

  /// Lists the motions, the front page, and the neighbouring pages, each clipped to its liquid edge.
  public mutating func list(members: inout Members) {
    members.add(&progress)
    members.add(&growth)
    members.add(&center)
    let next = edge(in: members.bounds.size, isFlat: members.context.reducedMotion)
    let previous = LiquidEdge(size: next.size, progress: -progress.value, center: next.center, isFlat: next.isFlat)
    let behind = progress.value < 0 ? Placement(clip: .path(previous.path(isMirrored: true)), elevation: 2) : nil
    for page in pages.indices {
      let isInFront = page == place(of: 0)
      let isNext = page == place(of: 1) && !isInFront
      let placement =
        switch page {
        case place(of: 0): Placement()
        case place(of: 1): Placement(clip: .path(next.path(isMirrored: false)), elevation: 1)
        case place(of: -1): behind ?? Placement(opacity: 0)
        default: Placement(opacity: 0)
        }
      members.group(placed: placement, isDescribed: isInFront) { members in
        // A page that has no id of its own is identified by its index.
        let id = Page.self is any Identifiable.Type ? nil : page
        for news in members.add(&pages[page], id: id, isEnabled: isInFront) { report(news, in: &members.context) }
        if isNext { members.draw { next.drawArrow(arrowColor.opacity(growth.value), in: &$0) } }
      }
    }
    // With only two pages, the other page is both the next and the previous, so it is drawn a second time.
    if pages.count == 2, let behind {
      members.group(in: members.bounds, placed: behind, isDescribed: false) { $0.draw(pages[place(of: -1)].draw) }
    }
    if pages.count > 1 { members.draw { describeTurning(in: &$0) } }
  }

  /// Follows drags, the arrow keys and taps on the arrow.
  public mutating func handle(_ event: Event, in context: inout Context) {
    switch event {
    case .drag(let drag) where pages.count > 1: follow(drag, in: context)
    case .tap(let point) where pages.count > 1 && isOnArrow(point, in: context.size):
      context.isHandled = true
      turn(in: context)
    case .key(let key) where key == .left || key == .right:
      forwardToMembers(event, in: &context)
      if !context.isHandled { turn(forward: key == .right, in: context) }
      context.isHandled = true
    case .action(let name, _) where name == "next-page" || name == "previous-page":
      context.isHandled = true
      turn(forward: name == "next-page", in: context)
    case .motionEnded where progress.hasJustEnded && goal != 0: finishTurn(in: context)
    default: break
    }
  }

  private func describeTurning(in canvas: inout Canvas) {
    let arrow = Rect(center: edge(in: canvas.size).arrow, size: Size(48, 48))
    canvas.describe(Element(.button, "Turn the page", frame: arrow, actions: ["next-page", "previous-page"]))
    canvas.describe(Element(.status, "Page \(index + 1) of \(pages.count)"))
  }

  /// The index of the page that is `offset` pages from the front page, wrapping around.
  private func place(of offset: Int) -> Int { (index + offset + pages.count) % max(pages.count, 1) }

  private func edge(in size: Size, isFlat: Bool = false) -> LiquidEdge {
    LiquidEdge(
      size: size, progress: max(progress.value, 0), center: center.value * size.height,
      resting: (Self.strip * growth.value, bump * growth.value), isFlat: isFlat)
  }

  /// The arrow moves away during a page turn. Its resting position counts too, because a second tap lands there.
  private func isOnArrow(_ point: Point, in size: Size) -> Bool {
    let resting = LiquidEdge(
      size: size, progress: 0, center: LiquidEdge.restingCenter * size.height, resting: (Self.strip, bump),
      isFlat: false)
    return [resting, edge(in: size)].contains { (point - $0.arrow).length < 32 }
  }

  private mutating func add(turn direction: Double, velocity: Double, in context: Context) {
    if goal == direction {
      // A repeating key asks for more turns than can be shown. Whole cycles through the pages are dropped, as they
      // change nothing.
      waitingTurns = waitingTurns % max(pages.count, 1) + 1
      run(to: goal, velocity: velocity, in: context)
    } else if waitingTurns > 0 {
      waitingTurns -= 1
    } else {
      run(to: goal + direction, velocity: velocity, in: context)
    }
  }

  private mutating func finishTurn(in context: Context) {
    index = place(of: Int(goal))
    progress.jump(to: 0)
    growth.jump(to: 0)
    growth.ease(to: 1, duration: Self.regrowthTime, curve: .easeOut, in: context)
    if waitingTurns == 0 {
      goal = 0
    } else {
      waitingTurns -= 1
      run(to: goal, velocity: goal / duration, in: context)
    }
  }

  private mutating func follow(_ drag: Drag, in context: Context) {
    let perPixel = -Self.dragGain / context.size.width
    if drag.phase == .began { pressTime = context.time }
    progress.follow(by: drag.translation.x * perPixel, during: drag)
    progress.jump(to: progress.value.clamped(to: -1...1))
    let pointerHeight = (drag.location.y / context.size.height).clamped(to: 0...1)
    let place = !drag.isOver && drag.axis != nil ? pointerHeight : LiquidEdge.restingCenter
    center.aim(at: place, by: Spring(duration: 0.4, bounce: 0), in: context)
    guard drag.isOver, let pressTime = pressTime.take() else { return }
    let velocity = drag.velocity.x * perPixel
    guard drag.phase == .ended, drag.axis != nil else {
      run(to: goal, velocity: velocity, in: context)
      return
    }
    let ownWay = (drag.translation.x * perPixel).projected(by: velocity)
    if ownWay * goal >= Self.threshold, context.time - pressTime < Self.longestFlick {
      add(turn: goal, velocity: velocity, in: context)
      return
    }
    waitingTurns = 0
    let direction: Double = progress.value < 0 ? -1 : 1
    let completes = progress.value.projected(by: velocity) * direction >= Self.threshold
    run(to: completes ? direction : 0, velocity: velocity, in: context)
  }

  /// Animates `progress` to `goal`: 1 for the next page, −1 for the previous page, or 0 to spring back.
  private mutating func run(to goal: Double, velocity: Double, in context: Context) {
    self.goal = goal
    guard goal != 0 else {
      progress.spring(to: 0, by: Spring(duration: 0.4, dampingRatio: 1), velocity: velocity, in: context)
      return
    }
    // The turn is faster while more turns are queued.
    let whole = duration / Double(waitingTurns + 1)
    let curve = Curve(initialSpeed: velocity * goal * whole)
    progress.ease(to: goal, duration: whole * abs(goal - progress.value), curve: curve, in: context)
  }
}
