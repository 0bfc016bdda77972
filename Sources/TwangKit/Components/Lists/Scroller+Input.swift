/// Scrolling by drags, the wheel and keys.
extension Scroller {
  /// Slower than this, in pixels a second, content looks still.
  private static let visibleSpeed: Double = 30
  /// After this many seconds without a step, the hand counts as resting.
  private static let restingTime: Double = 0.04

  /// The drag claim that the part which owns this scroller should return.
  public var dragClaim: DragClaim? { isDriven ? nil : claim(room: room, firstRoom: 0...0) }

  /// How far the pointer can drag the content before the rubber band stretches.
  var room: ClosedRange<Double> { min(unresistedOffset - end, 0)...max(unresistedOffset - start, 0) }
  /// How far the pointer has dragged past the start (negative) or the end.
  var overshoot: Double { isDragging ? excess : 0 }
  /// The offset during a drag, with the rubber band applied.
  var heldOffset: Double { isStretching ? unresistedOffset : unresistedOffset - excess + band.offset(for: excess) }

  /// The offset that the drag would give without the rubber band.
  private var unresistedOffset: Double { hold.map { $0.origin - $0.travel } ?? offset }
  /// How far `unresistedOffset` is past the start (negative) or the end.
  private var excess: Double { unresistedOffset - unresistedOffset.clamped(to: range) }
  private var band: RubberBand { RubberBand(extent: moment.windowSize[axis], reaching: reach) }

  /// Scrolls by drags, the wheel, and the arrow, page, Home and End keys. Give it every event of its part.
  ///
  /// A key or wheel event is marked as handled only if it moved the content.
  public mutating func take(_ event: Event, in context: inout Context) {
    if case .drag(let drag) = event {
      moment = context.moment
      if !isDriven { follow(drag) }
      return
    }
    if case .wheel = event, context.isHandled, context.wheel.unused[axis] != 0 {
      // A scroller inside this one has reached its end.
      context.isHandled = false
      take(.wheel(context.wheel.unused), in: &context)
      context.isHandled = true
    }
    guard !context.isHandled else { return }
    let before = motion.target
    let origin = motion.isCoasting ? offset : before
    scroll(by: event, in: context)
    context.isHandled = motion.target != before
    switch event {
    case .wheel(let distance) where context.isHandled:
      let unused = distance[axis] - (motion.target - origin)
      context.wheel.unused = Point(isPaging || abs(unused) < 1e-6 ? 0 : unused, along: axis)
    case .key("End"): reveal(at: min(length, viewport), in: &context)
    case .key where context.isHandled, .action where context.isHandled:
      reveal(at: motion.target > before ? viewport : 0, in: &context)
    default: break
    }
  }

  /// A claim along the scroller's axis. A fling only ever scrolls, whatever room the claim gives to the hand.
  func claim(room handRoom: ClosedRange<Double>, firstRoom: ClosedRange<Double>) -> DragClaim {
    let claim = DragClaim(axis, room: handRoom, firstRoom: firstRoom).scrolling(within: room)
    // A short drag only springs back from a page or from content that fits, so a click there may slip.
    if isPaging { return claim.decliningMomentum().yieldingToTaps() }
    return end > start ? claim : claim.yieldingToTaps()
  }

  /// The rate of change of the offset while the pointer moves at `velocity`, allowing for the rubber band.
  func contentVelocity(forHand velocity: Double) -> Double {
    -velocity * (excess == 0 || isStretching ? 1 : band.slope(at: excess))
  }

  mutating func follow(_ drag: Drag) {
    if drag.phase == .began {
      // A glide after a key or a wheel is over so soon that nobody means to stop it.
      wasStoppedByPress = abs(motion.velocity) > Self.visibleSpeed && motion.timing != .spring(.handover)
      caughtVelocity = motion.isCoasting ? motion.velocity : 0
      hold = Hold(origin: offset.clamped(to: range))
      if indicatorOpacity > 0 { indicatorShownUntil = .infinity }
      motion.grab(at: heldOffset, in: moment.context)
      return
    }
    guard let origin = hold?.origin else { return }
    hold?.travel = drag.translation[axis]
    let velocity = contentVelocity(forHand: drag.velocity[axis])
    hold = Hold(
      origin: origin, travel: drag.translation[axis], velocity: velocity, restTime: moment.time + Self.restingTime,
      isMomentum: drag.isMomentum)
    motion.follow(heldOffset)
    if motion.target > start, drag.axis != nil { indicatorShownUntil = .infinity }
    guard drag.isOver else { return }
    hold = nil
    if isPaging, drag.phase == .cancelled || drag.axis == nil {
      turn(toPage: page, velocity: 0)
    } else {
      release(velocity: velocity, boost: carriedOver(to: velocity, by: drag))
    }
    if indicatorShownUntil == .infinity { indicatorShownUntil = motion.isAtRest ? moment.time : motion.endTime }
  }

  /// Lets the content go at `velocity`. If it is free to coast, `boost` is added to that.
  mutating func release(velocity: Double, boost: Double = 0) {
    let stop = motion.target.clamped(to: range)
    if isPaging {
      releasePage(velocity: velocity)
    } else if range.contains(offset), stop == motion.target || motion.isCoasting {
      motion.coast(velocity: velocity + boost, in: moment.context)
    } else {
      settle(at: stop, velocity: velocity)
    }
  }

  /// The extra speed for a fling that follows a caught fling, by Flutter's curve fit to iOS. It is zero if the pointer
  /// has rested, reversed or slowed, and for a fling that is already under way.
  private func carriedOver(to velocity: Double, by drag: Drag) -> Double {
    let speed = min(0.000816 * pow(abs(caughtVelocity), 1.967), 40000)
    let goesOn = !drag.hasRested && !drag.isMomentum && velocity * caughtVelocity > 0 && abs(velocity) >= speed / 2
    return goesOn ? Double(signOf: velocity, magnitudeOf: speed) : 0
  }

  private mutating func scroll(by event: Event, in context: Context) {
    moment = context.moment
    let (forward, back): (Key, Key) = axis == .vertical ? (.down, .up) : (.right, .left)
    let line = isPaging ? viewport : RowStyle.height
    let screen = isPaging ? viewport : max(viewport - line, line)
    switch event {
    case .wheel(let distance) where distance[axis] != 0 && !isDragging:
      if isPaging { turnPage(byWheel: distance[axis]) } else { scroll(by: distance[axis]) }
    case .key(forward): scroll(by: line)
    case .key(back): scroll(by: -line)
    case .key("Page_Down"), .action(actions[0], _): scroll(by: screen)
    case .key("Page_Up"), .action(actions[1], _): scroll(by: -screen)
    case .key("Home"): scroll(to: start, in: context)
    case .key("End"): scroll(to: end, in: context)
    default: break
    }
  }

  private mutating func scroll(by distance: Double) {
    scroll(to: (motion.isCoasting ? offset : motion.target) + distance, in: moment.context)
  }
}
