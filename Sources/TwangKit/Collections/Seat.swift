/// The place of one item, which it comes to, moves between and leaves by springs. Every change of course keeps its
/// position and its velocity.
struct Seat: Moving, Arriving {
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
  /// They lie in an array so that a seat is cheap to copy, as it is many times a frame.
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
  var isCrossing: Bool { !self[.crossing].isAtRest }
  var hasLeft: Bool { isLeaving && self[.leaving].isAtRest }
  var isAtRest: Bool { motions.allSatisfy(\.isAtRest) }
  var arrivalTime: Double? { motions.lazy.compactMap(\.arrivalTime).min() }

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

  /// Turns round, if it was leaving.
  mutating func stay(by spring: Spring, in context: Context) {
    if isLeaving { self[.leaving].spring(to: 0, by: spring, in: context) }
    isLeaving = false
  }

  /// Heads for a place, unless it does already.
  mutating func aim(at frame: Rect, placed placement: Placement, by spring: Spring, in context: Context) {
    rest = placement
    let frame = frame.moved(by: placement.offset).usable
    if context.reducedMotion, !isTravelling { cross(to: frame, in: context) }
    let targets = frame.components + [placement.scale, placement.turns, placement.opacity]
    // What rounding leaves after a shift starts nothing.
    for (index, target) in targets.enumerated() where !(abs(target - motions[index].target) < 1e-6) {
      motions[index].spring(to: target, by: spring, in: context)
    }
  }

  /// Puts its corner where a hand has it.
  mutating func hold(at origin: Point) {
    self[.x].jump(to: origin.x)
    self[.y].jump(to: origin.y)
  }

  /// Lets it go with the hand's velocity.
  mutating func release(toward origin: Point, velocity: Point, by spring: Spring, in context: Context) {
    self[.x].spring(to: origin.x, by: spring, velocity: velocity.x, in: context)
    self[.y].spring(to: origin.y, by: spring, velocity: velocity.y, in: context)
  }

  /// Moves it, and where it is heading, as the content around it has moved or widened.
  mutating func shift(down distance: Double, widen growth: Double) {
    self[.y].shift(by: distance)
    self[.width].shift(by: growth)
    formerFrame.y += distance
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

  private mutating func cross(to next: Rect, in context: Context) {
    if (next.origin - frame.origin).length >= Self.shortestCrossing {
      formerFrame = frame
      self[.crossing].jump(to: 1)
      self[.crossing].ease(to: 0, duration: Self.crossingTime, in: context)
    }
    hold(at: next.origin)
    self[.width].jump(to: next.width)
    self[.height].jump(to: next.height)
  }
}
