import TwangKit

/// Turning the pages, by hand and by keys.
extension Book {
  /// The page in the hand.
  struct Hold {
    let page: Int
    /// The leaf's pull, if the drag were back at its start.
    let origin: Point
    /// How far the held point moves for each pixel of the hand. The roll moves half as fast as that point, so with 2 the
    /// roll follows the hand. That suits a page whose edge is out of sight.
    let gain: Double
    /// When a page that was in the air was caught.
    let catchTime: Double?
  }

  /// A flick that catches a page and takes fewer seconds than this also turns the next page.
  private static var longestFlick: Double { 0.3 }
  /// A press catches a page from this many pixels beside it.
  private static var catchMargin: Double { 32 }
  /// Keys and taps take a page this far down its edge, and throw it upward at this many heights a second.
  private static var toss: (grip: Double, speed: Double) { (0.95, 5) }

  /// Claims sideways drags. On the first page, a drag to the right may go to a navigator instead.
  public var dragClaim: DragClaim? {
    let roomToRight: Double = index == 0 && leaves.isEmpty ? 0 : .infinity
    return DragClaim(.horizontal, room: -.infinity...roomToRight).yieldingToTaps().decliningMomentum()
  }

  /// Turns to the next page or the previous page. At either end of the book, a page only lifts and falls back.
  public mutating func turn(forward: Bool = true, in context: Context) {
    guard hold == nil, !pages.isEmpty else { return }
    let page = forward ? index : index - 1
    let slot = slot(of: page, grip: Self.toss.grip)
    var velocity = leaves[slot].pull.velocity
    if leaves[slot].pull.isAtRest {
      velocity = canTurn(page) ? Point(0, -Self.toss.speed) : Point(forward ? -4 : 8, 0)
    }
    release(page, isTurned: forward, velocity: velocity, in: context)
  }

  /// Follows drags. Keys and taps turn a page unless a part inside handles them.
  public mutating func handle(_ event: Event, in context: inout Context) {
    if case .drag(let drag) = event {
      if !pages.isEmpty { follow(drag, in: context) }
      return
    }
    forwardToMembers(event, in: &context)
    guard !context.isHandled else { return }
    switch event {
    case .key(.right), .action("next-page", _): turn(in: context)
    case .key(.left), .action("previous-page", _): turn(forward: false, in: context)
    case .tap(let point) where abs(point.x / context.size.width - 0.5) > 1 / 6:
      turn(forward: point.x > context.size.width / 2, in: context)
    default: return
    }
    context.isHandled = true
  }

  private mutating func follow(_ drag: Drag, in context: Context) {
    func fraction(_ point: Point) -> Point { Point(point.x / context.size.width, point.y / context.size.height) }
    let way = fraction(drag.translation)
    if drag.phase == .began, let leaf = leaves.last(where: { isUnder(drag.start, $0, in: context) }) {
      take(leaf.page, by: drag, catchTime: context.time, in: context)
    } else if drag.axis == .horizontal, !drag.isOver, hold?.catchTime == nil {
      // The direction picks the page, so a hand that comes back past its start takes the other one.
      let page = way.x < 0 ? index : index - 1
      if page != hold?.page {
        letGoUndecided(in: context)
        take(page, by: drag, catchTime: nil, in: context)
      }
    }
    guard let hold, let slot = leaves.firstIndex(where: { $0.page == hold.page }) else {
      hold = nil
      return
    }
    let (pull, slope) = resisted(hold.origin + Point(hold.gain * way.x, way.y), of: hold)
    leaves[slot].pull.jump(to: pull)
    guard drag.isOver else { return }
    guard drag.phase == .ended, drag.axis != nil else {
      letGoUndecided(in: context)
      return
    }
    self.hold = nil
    let speed = fraction(drag.velocity)
    let velocity = Point(hold.gain * speed.x, speed.y) * slope
    let wasTurned = hold.page < index
    let isTurned = pull.x.projected(by: velocity.x) < -hold.gain / 2
    release(hold.page, isTurned: isTurned, velocity: velocity, in: context)
    let isFlick =
      abs(way.x.projected(by: speed.x)) > 0.5 && context.time - (hold.catchTime ?? -.infinity) < Self.longestFlick
    if isFlick, isTurned == wasTurned, isTurned == (way.x < 0) { turn(forward: isTurned, in: context) }
  }

  private mutating func take(_ page: Int, by drag: Drag, catchTime: Double?, in context: Context) {
    let slot = slot(of: page, grip: drag.start.y / context.size.height)
    var origin = leaves[slot].pull.value
    let gain: Double = origin.x < -1 || context.reducedMotion ? 2 : 1
    // A page that is still in the air must not jump by the distance that the hand has already come.
    if !leaves[slot].pull.isAtRest {
      origin = origin - Point(gain * drag.translation.x / context.size.width, drag.translation.y / context.size.height)
    }
    hold = Hold(page: page, origin: origin, gain: gain, catchTime: catchTime)
  }

  /// Whether a press at `point` catches the page. A page that has all but landed is left to land.
  private func isUnder(_ point: Point, _ leaf: Leaf, in context: Context) -> Bool {
    guard abs(leaf.pull.value.x - leaf.pull.target.x) * context.size.width > 8 else { return false }
    if context.reducedMotion { return point.x < context.size.width + leaf.slide(in: context.size).x }
    guard let outline = leaf.curl(in: context.size, radius: radius)?.outline else { return false }
    return [0, -Self.catchMargin, Self.catchMargin].contains { outline.contains(point + Point($0, 0)) }
  }

  /// The pull that a wanted one leads to, and its share of the hand's speed. The cover and the last page resist.
  private func resisted(_ wanted: Point, of hold: Hold) -> (pull: Point, slope: Double) {
    var pull = wanted
    var slope = 1.0
    if !canTurn(hold.page) {
      // The band's extent is in thousandths of the width.
      let band = RubberBand(extent: 600)
      let distance = 1000 * (wanted.x - hold.origin.x)
      pull = Point(hold.origin.x + band.offset(for: distance) / 1000, wanted.y)
      slope = band.slope(at: distance)
    }
    return (Point(pull.x.clamped(to: Leaf.turned...0), pull.y), slope)
  }

  private func canTurn(_ page: Int) -> Bool { page >= 0 && page < pages.count - 1 }

  /// Sends the held page, if any, to where it was going before.
  private mutating func letGoUndecided(in context: Context) {
    if let page = hold.take()?.page { fly(page, velocity: .zero, in: context) }
  }

  private mutating func release(_ page: Int, isTurned: Bool, velocity: Point, in context: Context) {
    if canTurn(page) { index = isTurned ? max(index, page + 1) : min(index, page) }
    // Pages cannot pass through each other, so one that changes its mind takes its neighbours along.
    for leaf in leaves where (leaf.pull.target.x == Leaf.turned) != (leaf.page < index) {
      fly(leaf.page, velocity: nil, in: context)
    }
    fly(page, velocity: velocity, in: context)
  }

  private mutating func fly(_ page: Int, velocity: Point?, in context: Context) {
    guard let slot = leaves.firstIndex(where: { $0.page == page }) else { return }
    let spring = Spring(response: response, dampingRatio: 1)
    leaves[slot].pull.spring(to: Point(page < index ? Leaf.turned : 0, 0), by: spring, velocity: velocity, in: context)
  }

  /// The page's position in `leaves`. A page that is lying still gets a leaf, which is taken at `grip`.
  private mutating func slot(of page: Int, grip: Double) -> Int {
    let slot = leaves.firstIndex { $0.page >= page } ?? leaves.count
    if slot == leaves.count || leaves[slot].page != page {
      leaves.insert(Leaf(page: page, grip: grip, isTurned: page < index), at: slot)
    }
    return slot
  }
}
