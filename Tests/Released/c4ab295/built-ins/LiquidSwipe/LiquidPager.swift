import TwangKit

/// Pages that wrap around. The next shows through a bump at the right, which a sideways drag pulls over the page.
public struct LiquidPager<Page: Part>: Part {
  /// What the pages report.
  public typealias Report = Page.Report

  /// How long a whole turn takes.
  @Parameter(0.2...3, unit: "s", help: "How long a whole turn takes") public var duration: Double = 0.8
  /// The bump's depth at rest.
  @Parameter(32...100, unit: "px", help: "The bump's depth at rest") public var bump: Double = 48

  /// The pages. Each draws its own background.
  public var pages: [Page]
  /// The colour of the arrow, which lies on the next page.
  public var arrowColor: Color = .white
  /// Which page is in front.
  public private(set) var index: Int = 0

  /// From 0 to 1 toward the next page, and to −1 toward the one before.
  private(set) var progress: Motion = Motion()
  private var goal: Double = 0
  private var isHeld: Bool = false
  private var growth: Motion = Motion(1)
  /// The bump's place, as a fraction of the height.
  private var center: Motion = Motion(LiquidEdge.restingCenter)

  /// Creates it on the first page.
  public init(pages: [Page]) {
    self.pages = pages
  }

  /// Sideways drags.
  public var dragClaim: DragClaim? { pages.count > 1 ? DragClaim(.horizontal) : nil }

  /// Turns to the next page, or back to the one before, unless a hand holds it.
  public mutating func turn(forward: Bool = true, in context: Context) {
    guard !isHeld, pages.count > 1 else { return }
    let direction: Double = forward ? 1 : -1
    run(to: progress.value * direction < 0 && goal != 0 ? 0 : direction, velocity: progress.velocity, in: context)
  }

  /// Lists the motions and the pages.
  public mutating func list(members: inout Members) {
    members.add(&progress)
    members.add(&growth)
    members.add(&center)
    for page in pages.indices {
      for news in members.add(&pages[page], isEnabled: page == place(of: 0)) { report(news, in: &members.context) }
    }
  }

  /// Follows drags, the arrow keys and taps on the arrow.
  public mutating func handle(_ event: Event, in context: inout Context) {
    switch event {
    case .drag(let drag) where pages.count > 1: follow(drag, in: context)
    case .tap(let point) where pages.count > 1 && (point - edge(in: context.size).arrow).length < 32:
      context.isHandled = true
      turn(in: context)
    case .key(let key) where key == .left || key == .right:
      forwardToMembers(event, in: &context)
      if !context.isHandled { turn(forward: key == .right, in: context) }
      context.isHandled = true
    case .action(let name, _) where name == "next-page" || name == "previous-page":
      context.isHandled = true
      turn(forward: name == "next-page", in: context)
    case .motionEnded where progress.hasJustEnded && goal != 0:
      index = place(of: Int(goal))
      goal = 0
      progress.jump(to: 0)
      growth.jump(to: 0)
      growth.ease(to: 1, duration: 0.3, curve: .easeOut, in: context)
    default: break
    }
  }

  /// Draws the page, and its neighbours through their edges.
  public func draw(in canvas: inout Canvas) {
    if !pages.isEmpty { canvas.draw(pages[place(of: 0)], in: canvas.bounds) }
    guard pages.count > 1 else { return }
    let arrow = Rect(center: edge(in: canvas.size).arrow, size: Size(48, 48))
    canvas.describe(Element(.button, "Turn the page", frame: arrow, actions: ["next-page", "previous-page"]))
    canvas.describe(Element(.status, "Page \(index + 1) of \(pages.count)"))
    canvas.undescribed(drawNeighbours)
  }

  private func drawNeighbours(in canvas: inout Canvas) {
    let next = edge(in: canvas.size, isFlat: canvas.reducedMotion)
    canvas.clipped(to: next.path(isMirrored: false)) { canvas in
      pages[place(of: 1)].draw(in: &canvas)
      next.drawArrow(arrowColor.opacity(growth.value), in: &canvas)
    }
    guard progress.value < 0 else { return }
    let previous = LiquidEdge(size: next.size, progress: -progress.value, center: next.center, isFlat: next.isFlat)
    canvas.clipped(to: previous.path(isMirrored: true)) { pages[place(of: -1)].draw(in: &$0) }
  }

  private func place(of offset: Int) -> Int { (index + offset + pages.count) % max(pages.count, 1) }

  private func edge(in size: Size, isFlat: Bool = false) -> LiquidEdge {
    LiquidEdge(
      size: size, progress: max(progress.value, 0), center: center.value * size.height,
      resting: (15 * growth.value, bump * growth.value), isFlat: isFlat)
  }

  private mutating func follow(_ drag: Drag, in context: Context) {
    let perPixel = -0.45 / context.size.width
    isHeld = !drag.isOver
    progress.follow(by: drag.translation.x * perPixel, during: drag)
    progress.jump(to: progress.value.clamped(to: -1...1))
    let hand = (drag.location.y / context.size.height).clamped(to: 0...1)
    let place = isHeld && drag.axis != nil ? hand : LiquidEdge.restingCenter
    center.aim(at: place, by: Spring(duration: 0.4, bounce: 0), in: context)
    guard drag.isOver else { return }
    let velocity = drag.velocity.x * perPixel
    let direction: Double = progress.value < 0 ? -1 : 1
    let completes = progress.value.projected(by: velocity) * direction >= 0.45 / 3 - 1e-9
    run(
      to: drag.phase == .ended && drag.axis != nil ? (completes ? direction : 0) : goal, velocity: velocity, in: context
    )
  }

  private mutating func run(to goal: Double, velocity: Double, in context: Context) {
    self.goal = goal
    guard goal != 0 else {
      return progress.spring(to: 0, by: Spring(duration: 0.4, dampingRatio: 1), velocity: velocity, in: context)
    }
    let curve = Curve(initialSpeed: velocity * goal * duration)
    progress.ease(to: goal, duration: duration * abs(goal - progress.value), curve: curve, in: context)
  }
}
