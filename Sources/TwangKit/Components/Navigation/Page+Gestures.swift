/// A page's state at the moment when a gesture took hold of it.
struct PageHold {
  let absence: Double
  /// The frame of the page's zoom, or zero without a zoom.
  let frame: Rect
  /// Whether the page was moving. If so, a release without a drag lets it continue on its way.
  let isCaught: Bool
  /// Whether the navigator's back swipe holds the page. The page also receives the start and the end of that drag.
  let isBySwipe: Bool
  /// How far to the right the back swipe has taken the page, in pixels, before any clamping.
  var distance: Double = 0
}

/// The gestures on a page: catching it in motion, swiping it back, and dismissing a zoom by a drag or a pinch.
extension Page {
  /// A zoom is dismissed by a drag whose projected travel exceeds this many pixels, or by a pinch below this scale.
  private static let dismissingTravel: Double = 132
  private static let dismissingScale: Double = 0.8
  /// The length of drag, in pixels, over which the page beneath is fully revealed.
  private static let revealingTravel: Double = 320

  /// The area in which a press catches a moving zoom at once, without waiting for a drag.
  var catchArea: Rect? {
    guard let animator = zoom?.animator, hold?.isCaught ?? animator.isVisiblyMoving else { return nil }
    return animator.frame
  }

  var swipedDistance: Double { max(hold?.distance ?? 0, 0) }

  var dragClaim: DragClaim? {
    guard zoom != nil else { return nil }
    guard catchArea == nil else { return .exclusive }
    guard hold == nil else { return DragClaim(.vertical, firstRoom: -.infinity ... .infinity) }
    return DragClaim(.vertical, room: 0 ... .infinity).yieldingToTaps()
  }

  var wantedInputs: InputKinds { zoom == nil ? [] : .pinch }

  mutating func handle(_ event: Event, in context: inout Context) {
    switch event {
    case .drag(let drag) where zoom != nil:
      if drag.phase == .began { isGestureSpent = false }
      let isTaking = drag.phase == .began ? catchArea != nil : drag.phase == .moved && drag.axis == .vertical
      if isTaking { beginHold(isCaught: drag.phase == .began, isBySwipe: false, in: context) }
      if hold?.isBySwipe == false { carry(drag, by: \.y, in: context) }
    case .pinch(let pinch): follow(pinch, in: context)
    default: break
    }
  }

  /// Catches a sliding page if the press at `point` hits it, and returns whether it did.
  mutating func catchSlide(at point: Point, in context: Context) -> Bool {
    guard zoom == nil, (0.01..<0.99).contains(absence.value), opacity.target == 1 else { return false }
    let place = ResolvedPlacement(Rect(context.size), transition.placement(absence: absence.value, in: context.size))
    guard place.isHit(at: point, hitArea: nil) else { return false }
    beginHold(isCaught: true, isBySwipe: true, in: context)
    return true
  }

  /// Moves the page with one step of the navigator's back swipe, and decides on release whether the page leaves.
  mutating func followSwipe(_ drag: Drag, in context: Context) {
    if drag.phase == .began { isGestureSpent = false }
    if drag.phase == .moved, drag.axis == .horizontal, drag.translation.x > 0 {
      beginHold(isCaught: false, isBySwipe: true, in: context)
    }
    guard var hold, hold.isBySwipe else { return }
    guard zoom == nil else {
      hold.distance = drag.translation.x
      grip = .held(hold)
      carry(drag, by: \.x, in: context)
      return
    }
    let width = max(context.size.width, 1)
    let isSideways = drag.axis == .horizontal
    let distance = hold.absence * width + (isSideways ? drag.translation.x : 0)
    hold.distance = distance
    grip = .held(hold)
    absence.jump(to: (distance / width).clamped(to: 0...1))
    guard drag.isOver else { return }
    let velocity = isSideways && distance > 0 ? drag.velocity.x : 0
    if isSideways, drag.phase == .ended { finishGesture(dismissing: distance.projected(by: velocity) > width / 2) }
    // A page that is thrown back must not pass the edge and open a gap.
    grip = .released(absence: max(velocity / width, -transition.spring.frequency * absence.value), frame: .zero)
  }

  private mutating func beginHold(isCaught: Bool, isBySwipe: Bool, in context: Context) {
    guard hold == nil, !isCovered, isCaught || !isGestureSpent && !isLeaving else { return }
    zoom?.lift(part, in: context)
    absence.jump(to: absence.value)
    let frame = zoom?.animator?.frame ?? .zero
    grip = .held(PageHold(absence: absence.value, frame: frame, isCaught: isCaught, isBySwipe: isBySwipe))
  }

  /// Moves the zoom with a drag, and shrinks it as the drag advances along `axis`.
  private mutating func carry(_ drag: Drag, by axis: KeyPath<Point, Double>, in context: Context) {
    let length = max(context.size.height, 1)
    move(around: drag.start, isOver: drag.isOver) { seconds in
      let way = drag.translation + drag.velocity * seconds
      let travel = max(way[keyPath: axis], 0)
      return (way, 1 / (1 + travel / length), travel / Self.revealingTravel)
    }
    guard drag.phase == .ended, drag.axis != nil, releaseVelocity != nil else { return }
    finishGesture(dismissing: drag.translation.projected(by: drag.velocity)[keyPath: axis] > Self.dismissingTravel)
  }

  private mutating func follow(_ pinch: Pinch, in context: Context) {
    if pinch.phase == .began {
      isGestureSpent = false
      beginHold(isCaught: catchArea != nil, isBySwipe: false, in: context)
    }
    move(around: pinch.start, isOver: pinch.isOver) { seconds in
      let scale = pinch.scale + pinch.scaleVelocity * seconds
      return (pinch.translation + pinch.velocity * seconds, scale > 1 ? pow(scale, 0.4) : scale, 2 * (1 - scale))
    }
    if pinch.phase == .ended, pinch.scale != 1, releaseVelocity != nil {
      finishGesture(dismissing: pinch.scale < Self.dismissingScale)
    }
  }

  /// Applies a gesture to the held zoom. `pose` returns the gesture's effect `seconds` from now. On release it is
  /// sampled twice to find the velocity.
  private mutating func move(
    around center: Point, isOver: Bool, pose: (_ seconds: Double) -> (way: Point, scale: Double, absence: Double)
  ) {
    guard let hold else { return }
    func state(after seconds: Double) -> (frame: Rect, absence: Double) {
      let (way, scale, absence) = pose(seconds)
      let frame = Transform(scaleX: scale, scaleY: scale).around(center).bounds(of: hold.frame).moved(by: way)
      return (frame, hold.absence.mixed(with: 1, by: absence.clamped(to: 0...1)))
    }
    let now = state(after: 0)
    zoom?.animator?.hold(now.frame)
    absence.jump(to: now.absence)
    guard isOver else { return }
    let moment = 1e-4
    let next = state(after: moment)
    let speeds = zip(next.frame.components, now.frame.components).map { ($0 - $1) / moment }
    grip = .released(absence: (next.absence - now.absence) / moment, frame: Rect(components: speeds))
  }
}
