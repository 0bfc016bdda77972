/// The place of one item, which it comes to, moves between and leaves by springs. Every change of course keeps its
/// position and its velocity.
struct ItemAnimator: Moving {
  /// With reduced motion, a step that is shorter than this is not worth a cross-fade.
  private static let shortestCrossing: Double = 12
  private static let crossingTime: Double = 0.2

  private enum Track: Int {
    case x, y, width, height, scale, turns, opacity
    /// The entry and the exit each have their own absence, so that one can begin before the other is over.
    case entering, leaving
    /// With reduced motion, how much of it still shows in its former frame.
    case crossing
  }

  private(set) var isLeaving: Bool = false
  /// They lie in an array so that an animator is cheap to copy, as it is many times a frame.
  private var motions: [Motion]
  /// The collection's size when it last began to come or go. A transition must not jump when that changes.
  private var room: Size = .zero
  private var formerFrame: Rect = .zero
  /// What of its placement does not spring.
  private var rest: Placement

  init(_ frame: Rect, placed placement: Placement) {
    let frame = frame.moved(by: placement.offset).usable
    motions = (frame.components + [placement.scale, placement.turns, placement.opacity, 0, 0, 0]).map(Motion.init)
    rest = placement
  }

  var frame: Rect { Rect(x: self[.x].value, y: self[.y].value, width: self[.width].value, height: self[.height].value) }
  var isTravelling: Bool { !self[.x].isAtRest || !self[.y].isAtRest }
  var isVisiblyMoving: Bool { motions.prefix(4).contains { abs($0.value - $0.target) > 4 || abs($0.velocity) > 200 } }
  var isCrossing: Bool { !self[.crossing].isAtRest }
  var hasLeft: Bool { isLeaving && self[.leaving].isAtRest }
  var isAtRest: Bool { motions.allSatisfy(\.isAtRest) }
  var nextLayoutTime: Double? { motions.lazy.compactMap(\.nextLayoutTime).min() }

  mutating func advance(to time: Double) {
    for index in motions.indices where !motions[index].isAtRest { motions[index].advance(to: time) }
  }

  /// Has it come in, as the `turn`th of a change.
  mutating func enter(turn: Int, by style: Choreography, in context: Context) {
    room = context.size
    self[.entering].jump(to: 1)
    self[.entering].spring(to: 0, by: style.spring, after: Double(turn) * style.stagger, in: context)
  }

  mutating func leave(turn: Int, by style: Choreography, in context: Context) {
    if self[.entering].isAtRest, self[.leaving].isAtRest { room = context.size }
    isLeaving = true
    // An overshoot would bring it back into sight.
    self[.leaving].spring(to: 1, by: style.spring.withoutOvershoot, after: Double(turn) * style.stagger, in: context)
  }

  /// Keeps a transition from taking it out of a hand.
  mutating func pauseEntry() {
    self[.entering].jump(to: self[.entering].value)
    self[.leaving].jump(to: self[.leaving].value)
  }

  mutating func coast(at velocity: Point, in context: Context) {
    self[.x].coast(velocity: velocity.x, in: context)
    self[.y].coast(velocity: velocity.y, in: context)
  }

  /// Turns round if it was leaving, and goes on with an entry that was paused.
  mutating func stay(by spring: Spring, in context: Context) {
    self[.entering].aim(at: 0, by: spring, in: context)
    self[.leaving].aim(at: 0, by: spring, in: context)
    isLeaving = false
  }

  /// Heads for a place, unless it does already.
  mutating func aim(at frame: Rect, placed placement: Placement, by spring: Spring, in context: Context) {
    rest = placement
    let frame = frame.moved(by: placement.offset).usable
    if context.reducedMotion, !isTravelling { cross(to: frame, in: context) }
    steer(to: frame.components + [placement.scale, placement.turns, placement.opacity], by: spring, in: context)
  }

  /// Springs to a frame, even with reduced motion. A hand that lets it go gives the velocity of each of its numbers.
  mutating func send(to frame: Rect, velocity: Rect?, by spring: Spring, in context: Context) {
    guard let velocity else { return steer(to: frame.components, by: spring, in: context) }
    for (index, (target, speed)) in zip(frame.components, velocity.components).enumerated() {
      motions[index].spring(to: target, by: spring, velocity: speed, in: context)
    }
  }

  /// Lets it go from a hand that has moved only its corner.
  mutating func release(to frame: Rect, velocity: Point, by spring: Spring, in context: Context) {
    send(to: frame, velocity: Rect.zero.moved(by: velocity), by: spring, in: context)
  }

  /// Stops it in a frame, as a hand does.
  mutating func hold(_ frame: Rect) {
    for (index, value) in frame.components.enumerated() { motions[index].jump(to: value) }
  }

  /// Stops only its corner.
  mutating func hold(at origin: Point) {
    self[.x].jump(to: origin.x)
    self[.y].jump(to: origin.y)
  }

  /// Moves it, and where it is heading, as the content around it has moved or widened.
  mutating func shift(by way: Point, widen growth: Double = 0) {
    self[.x].shift(by: way.x)
    self[.y].shift(by: way.y)
    self[.width].shift(by: growth)
    formerFrame = formerFrame.moved(by: way)
  }

  /// The placements that it lies in, the outermost first, if it has `frame`.
  func placements(of frame: Rect, by style: Choreography, reducedMotion: Bool) -> [Placement] {
    var own = rest
    (own.offset, own.scale, own.turns) = (.zero, self[.scale].value, self[.turns].value)
    own.opacity = self[.opacity].value * (1 - self[.crossing].value)
    guard self[.entering].value != 0 || self[.leaving].value != 0 else { return [own] }
    var all: [Placement] = []
    for (transition, absence) in [(style.exit, self[.leaving].value), (style.entry, self[.entering].value)]
    where absence != 0 {
      all += (reducedMotion ? .fade : transition).placings.map { $0(absence, frame, Rect(room)) }
    }
    all[0].elevation = own.elevation
    return all + [own]
  }

  /// Where it is fading out, while it fades in at its ``frame``.
  var afterimage: (frame: Rect, opacity: Double)? { isCrossing ? (formerFrame, self[.crossing].value) : nil }

  private subscript(track: Track) -> Motion {
    get { motions[track.rawValue] }
    set { motions[track.rawValue] = newValue }
  }

  private mutating func steer(to targets: [Double], by spring: Spring, in context: Context) {
    // What rounding leaves after a shift starts nothing.
    for (index, target) in targets.enumerated() where !(abs(target - motions[index].target) < 1e-6) {
      motions[index].spring(to: target, by: spring, in: context)
    }
  }

  private mutating func cross(to next: Rect, in context: Context) {
    if (next.origin - frame.origin).length >= Self.shortestCrossing {
      formerFrame = frame
      self[.crossing].jump(to: 1)
      self[.crossing].ease(to: 0, duration: Self.crossingTime, in: context)
    }
    hold(next)
  }
}
