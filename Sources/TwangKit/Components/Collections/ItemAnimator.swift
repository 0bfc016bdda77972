/// Animates one item of a collection: its entry, its moves between frames, and its exit.
///
/// Everything runs on springs, so a change of course keeps the item's position and velocity.
struct ItemAnimator: Moving {
  private struct Removal: Hashable, Comparable {
    let time: Double
    let gesture: Int

    static func < (left: Removal, right: Removal) -> Bool { (left.time, left.gesture) < (right.time, right.gesture) }
  }

  /// Items that leave from one spot hide each other, so only those of this many changes play their exits to the end.
  private static let mostRemovalsInOneSpot: Int = 4
  /// With reduced motion, a move shorter than this many pixels is made without a cross-fade.
  private static let shortestCrossFade: Double = 12
  private static let crossFadeSeconds: Double = 0.2
  private static let raisingSeconds: Double = 0.08

  /// While the item leaves, the change that removed it: its time, and the number of its gesture.
  private var removal: Removal?
  private var x: Motion
  private var y: Motion
  private var width: Motion
  private var height: Motion
  private var scale: Motion
  private var turns: Motion
  private var opacity: Motion
  /// The absence of the entry transition, from 1 to 0. The exit has its own, so that it can start during the entry.
  private var entering = Motion()
  /// The absence of the exit transition, from 0 to 1.
  private var leaving = Motion()
  /// With reduced motion, the opacity of the item's afterimage in its former frame.
  private var crossFade = Motion()
  /// How far a carried item has come in front of the others, from 0 to 1.
  private(set) var rise = Motion()
  /// The collection's size when the latest transition began. A later resize must not make the transition jump.
  private var containerSize: Size = .zero
  private var formerFrame: Rect = .zero
  /// Holds the properties of the placement that are not animated, such as the clip and the elevation.
  private var basePlacement: Placement

  init(_ frame: Rect, placed placement: Placement) {
    let frame = frame.moved(by: placement.offset).usable
    x = Motion(frame.x)
    y = Motion(frame.y)
    width = Motion(frame.width)
    height = Motion(frame.height)
    scale = Motion(placement.scale)
    turns = Motion(placement.turns)
    opacity = Motion(placement.opacity)
    basePlacement = placement
  }

  var frame: Rect { Rect(x: x.value, y: y.value, width: width.value, height: height.value) }
  /// The velocity of the item's origin, apart from any movement of its target.
  var velocity: Point { Point(x.velocity, y.velocity) }
  var isLeaving: Bool { removal != nil }
  var isTravelling: Bool { !x.isAtRest || !y.isAtRest }
  var isCrossing: Bool { !crossFade.isAtRest }
  /// Whether the entry transition has hardly begun, so that the user has not seen the item yet.
  var isYetToAppear: Bool { entering.value > 0.9 }
  var hasLeft: Bool { isLeaving && leaving.isAtRest }

  /// Whether a side of the frame is more than 4 px from its target, or moves faster than 200 px/s.
  var isVisiblyMoving: Bool {
    [x, y, width, height].contains { (side: Motion) -> Bool in
      let distance = side.value - side.target
      return distance.magnitude > 4 || side.velocity.magnitude > 200
    }
  }

  var isAtRest: Bool {
    !isTravelling && width.isAtRest && height.isAtRest && scale.isAtRest && turns.isAtRest && opacity.isAtRest
      && entering.isAtRest && leaving.isAtRest && crossFade.isAtRest && rise.isAtRest
  }

  var nextLayoutTime: Double? {
    guard !isAtRest else { return nil }
    let motions = [x, y, width, height, scale, turns, opacity, entering, leaving, crossFade, rise]
    return motions.lazy.compactMap(\.nextLayoutTime).min()
  }

  mutating func advance(to time: Double) {
    func advance(_ motion: inout Motion) {
      if !motion.isAtRest { motion.advance(to: time) }
    }
    advance(&x)
    advance(&y)
    advance(&width)
    advance(&height)
    advance(&scale)
    advance(&turns)
    advance(&opacity)
    advance(&entering)
    advance(&leaving)
    advance(&crossFade)
    advance(&rise)
  }

  /// Starts the entry transition, delayed by `staggerIndex` steps.
  mutating func enter(staggerIndex: Int, by style: Choreography, in context: Context) {
    containerSize = context.size
    entering.jump(to: 1)
    entering.spring(to: 0, by: style.spring, after: Double(staggerIndex) * style.stagger, in: context)
  }

  /// Starts the exit transition, delayed by `staggerIndex` steps.
  mutating func leave(staggerIndex: Int, by style: Choreography, in context: Context) {
    if entering.isAtRest, leaving.isAtRest { containerSize = context.size }
    removal = Removal(time: context.time, gesture: context.environment.gestureCount)
    // An overshoot would bring the item back into sight.
    leaving.spring(to: 1, by: style.spring.withoutOvershoot, after: Double(staggerIndex) * style.stagger, in: context)
  }

  /// The positions in `items` of those that have left, or whose exit is hidden by later exits from the same spot.
  /// Dropping those keeps a burst of removals from piling up. `leaving` returns the animator of an item that leaves.
  static func finishedExits<Item>(in items: [Item], leaving: (Item) -> ItemAnimator?) -> Set<Int> {
    var finished: Set<Int> = []
    var exits: [Point: [(position: Int, removal: Removal)]] = [:]
    for position in items.indices {
      guard let animator = leaving(items[position]), let removal = animator.removal else { continue }
      if animator.hasLeft { finished.insert(position) }
      exits[Point(animator.x.target.rounded(), animator.y.target.rounded()), default: []].append((position, removal))
    }
    for pile in exits.values where pile.count > mostRemovalsInOneSpot {
      let latest = Set(pile.map(\.removal)).sorted().suffix(mostRemovalsInOneSpot)
      finished.formUnion(pile.filter { !latest.contains($0.removal) }.map(\.position))
    }
    return finished
  }

  /// Freezes both transitions, which would otherwise move a dragged item away from the pointer.
  mutating func pauseEntry() {
    entering.jump(to: entering.value)
    leaving.jump(to: leaving.value)
  }

  /// Brings the item in front of the others, as it starts to move with a drag.
  mutating func raise(in context: Context) {
    rise.ease(to: 1, duration: Self.raisingSeconds, in: context)
  }

  /// Returns the item to its place in the drawing order, while `spring` still moves it visibly.
  mutating func lower(during spring: Spring, in context: Context) {
    let period = min(2 * .pi / spring.frequency, 1)
    rise.ease(to: 0, duration: 0.3 * period, after: 0.2 * period, in: context)
  }

  /// Lets the item glide on at `velocity`, in px/s, and slow down.
  mutating func coast(at velocity: Point, in context: Context) {
    x.coast(velocity: velocity.x, in: context)
    y.coast(velocity: velocity.y, in: context)
  }

  /// Reverses an exit, and resumes a paused entry.
  mutating func stay(by spring: Spring, in context: Context) {
    entering.aim(at: 0, by: spring, in: context)
    leaving.aim(at: 0, by: spring, in: context)
    removal = nil
  }

  /// Springs to a frame and a placement. A spring that already has the right target is left alone.
  mutating func aim(at frame: Rect, placed placement: Placement, by spring: Spring, in context: Context) {
    basePlacement = placement
    let frame = frame.moved(by: placement.offset).usable
    if context.reducedMotion, !isTravelling { crossFade(to: frame, in: context) }
    send(to: frame, velocity: nil, by: spring, in: context)
    scale.retarget(to: placement.scale, by: spring, in: context)
    turns.retarget(to: placement.turns, by: spring, in: context)
    opacity.retarget(to: placement.opacity, by: spring, in: context)
  }

  /// Moves the targets, and the item with them. A spring that is running keeps its distance from its target.
  mutating func follow(_ frame: Rect, placed placement: Placement) {
    basePlacement = placement
    let frame = frame.usable
    x.follow(frame.x)
    y.follow(frame.y)
    width.follow(frame.width)
    height.follow(frame.height)
    scale.follow(placement.scale)
    turns.follow(placement.turns)
    opacity.follow(placement.opacity)
  }

  /// About how many pixels the item would move if its targets were these. A whole fade counts as much as its radius.
  func distance(to frame: Rect, placed placement: Placement) -> Double {
    let radius = hypot(frame.width, frame.height) / 2
    let changes = [
      frame.x - x.target, frame.y - y.target, frame.width - width.target, frame.height - height.target,
      (placement.scale - scale.target) * radius, (placement.turns - turns.target) * 2 * .pi * radius,
      (placement.opacity - opacity.target) * radius,
    ]
    return changes.map(abs).max() ?? 0
  }

  /// Springs to a frame, even with reduced motion. `velocity` has the starting speed of each of the frame's numbers.
  mutating func send(to frame: Rect, velocity: Rect?, by spring: Spring, in context: Context) {
    x.retarget(to: frame.x, velocity: velocity?.x, by: spring, in: context)
    y.retarget(to: frame.y, velocity: velocity?.y, by: spring, in: context)
    width.retarget(to: frame.width, velocity: velocity?.width, by: spring, in: context)
    height.retarget(to: frame.height, velocity: velocity?.height, by: spring, in: context)
  }

  /// Springs to a frame after a drag that moved the item without resizing it.
  mutating func release(to frame: Rect, velocity: Point, by spring: Spring, in context: Context) {
    send(to: frame, velocity: Rect.zero.moved(by: velocity), by: spring, in: context)
  }

  /// Stops the item in a frame.
  mutating func hold(_ frame: Rect) {
    hold(at: frame.origin)
    width.jump(to: frame.width)
    height.jump(to: frame.height)
  }

  /// Stops the item's origin. Its size goes on animating.
  mutating func hold(at origin: Point) {
    x.jump(to: origin.x)
    y.jump(to: origin.y)
  }

  /// Moves the item and its target together, after the content around it has moved or widened.
  mutating func shift(by offset: Point, widen growth: Double = 0) {
    x.shift(by: offset.x)
    y.shift(by: offset.y)
    width.shift(by: growth)
    formerFrame = formerFrame.moved(by: offset)
  }

  /// The placements around an item that has `frame`: those of running transitions, outermost first, and then its own.
  func placements(of frame: Rect, by style: Choreography, reducedMotion: Bool) -> [Placement] {
    var own = basePlacement
    own.offset = .zero
    own.scale = scale.value
    own.turns = turns.value
    own.opacity = opacity.value * (1 - crossFade.value)
    guard entering.value != 0 || leaving.value != 0 else { return [own] }
    var all: [Placement] = []
    for (transition, absence) in [(style.exit, leaving.value), (style.entry, entering.value)] where absence != 0 {
      all += (reducedMotion ? .fade : transition).placings.map { $0(absence, frame, Rect(containerSize)) }
    }
    all[0].elevation = own.elevation
    return all + [own]
  }

  /// With reduced motion, where the item is fading out while it fades in at ``frame``.
  var afterimage: (frame: Rect, opacity: Double)? { isCrossing ? (formerFrame, crossFade.value) : nil }

  private mutating func crossFade(to next: Rect, in context: Context) {
    if (next.origin - frame.origin).length >= Self.shortestCrossFade {
      formerFrame = frame
      crossFade.jump(to: 1)
      crossFade.ease(to: 0, duration: Self.crossFadeSeconds, in: context)
    }
    hold(next)
  }
}

extension Motion {
  /// Starts a spring if there is a velocity or a new target. A rounding error after a shift is no new target.
  fileprivate mutating func retarget(to new: Double, velocity: Double? = nil, by spring: Spring, in context: Context) {
    if velocity == nil, abs(new - target) < 1e-6 { return }
    self.spring(to: new, by: spring, velocity: velocity, in: context)
  }
}
