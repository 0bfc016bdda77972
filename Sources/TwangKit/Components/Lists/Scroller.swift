/// The scrolling of content along one axis: drag, fling, rubber band, pages, wheel and keys, with its indicator.
public struct Scroller: Moving, Sendable {
  /// The ways to answer a pull past the end.
  public enum Overscroll: Sendable {
    /// The content follows the hand with resistance, as on iOS.
    case rubberBand
    /// The content stays in place and stretches, as on Android. With reduced motion it only stops. A ``Refreshable``
    /// needs the content to move, and so ignores this.
    case stretch
  }

  /// The state of a drag.
  struct Hold: Sendable {
    /// The offset at the press.
    var origin: Double
    /// How far the pointer has moved along the axis since then.
    var travel: Double = 0
    /// The content's velocity at the latest step, and the time at which that counts as over.
    var velocity: Double = 0
    var restTime: Double = -.infinity
    var isMomentum: Bool = false
  }

  static let rebound = Spring(duration: 0.4, dampingRatio: 1)

  /// The direction of scrolling. A ``List``, ``LazyItems`` and a ``Refreshable`` need a vertical scroller.
  public let axis: Drag.Axis
  /// Whether the content rests only at whole pages, each as long as the viewport.
  public let isPaging: Bool
  /// The page at which a paging scroller rests, or to which it is moving. Set it to turn to another page.
  public var page: Int
  /// Whether the content opens at its end, and stays there when it grows or the viewport changes, as in a chat. Short
  /// content then lies at the end of the viewport.
  public var isAnchoredAtEnd: Bool = false
  /// How many seconds ``lag`` trails behind the scrolling. With 0, the default, there is no lag.
  public var lagTime: Double = 0
  /// How the content answers a pull past either end.
  public var overscroll: Overscroll = .rubberBand
  /// Whether the latest press stopped moving content. If so, ignore the tap that follows.
  public internal(set) var wasStoppedByPress: Bool = false
  /// How far above its frame the content may still show, as it does through a translucent bar.
  public var overhang: Double = 0
  /// Whether the indicator stays visible at rest, for places where it is the only sign of more content.
  package var keepsIndicator: Bool = false

  var motion = Motion()
  /// A pull distance, in pixels, that the rubber band must allow however small the window is.
  var reach: Double = 0
  /// `inset` is the space that a refresh keeps open above the content. `footer` is the space below for loading more.
  var inset = Motion()
  var footer: Double = 0
  /// If set, content that is added at the top slides in over this many seconds.
  var arrivalDuration: Double?
  /// How far new content still lies hidden above the old.
  var arrival = Motion()
  /// Whether a ``Refreshable`` takes the drags, and gives them to this scroller itself.
  var isDriven: Bool = false
  var moment = ContextSnapshot()
  var geometry = Geometry()
  var hold: Hold?
  /// The speed of the fling that the press has caught.
  var caughtVelocity: Double = 0
  /// The distance from a high-resolution wheel that has not yet added up to the turn of a page.
  var wheelTurn: Double = 0
  var indicatorShownUntil: Double = -.infinity
  var lagFilter = LagFilter()

  /// Creates a scroller at the start of empty content.
  public init(_ axis: Drag.Axis = .vertical) {
    self.axis = axis
    isPaging = false
    page = 0
  }

  /// Creates a scroller that moves by whole pages, and starts at `page`.
  public init(paging axis: Drag.Axis, page: Int = 0) {
    self.axis = axis
    isPaging = true
    self.page = page
  }

  /// How far the content is scrolled. It is negative while the content is pulled past its start.
  public var offset: Double { motion.value + pendingShift }
  /// How fast ``offset`` is changing, in pixels a second, whether by a drag or by itself.
  public var velocity: Double { motion.velocity + (hold.map { moment.time < $0.restTime ? $0.velocity : 0 } ?? 0) }
  /// How many pixels behind the content something would be that follows it softly, by ``lagTime``. Unlike ``velocity``,
  /// it never jumps, so use it for a look that depends on speed. It is 0 with reduced motion.
  public var lag: Double { lagFilter.value }
  /// The y at which to draw the content's top. It leaves room for the header of a ``Refreshable`` around it.
  public var contentTop: Double { inset.value - shownOffset - arrival.value }
  /// Where to draw the content's top left corner, for either axis.
  public var contentOrigin: Point { Point(contentTop, along: axis) }
  /// The offset in pages. It has a fraction while two pages show.
  public var pagePosition: Double { viewport > 0 ? shownOffset / viewport : Double(page) }
  /// Whether nothing moves or fades.
  public var isAtRest: Bool { !isScrolling && (indicatorOpacity == 0 || isDragging) && lagFilter.isAtRest }

  /// The pages that show: one at rest, and two on the way.
  public var visiblePages: ClosedRange<Int> {
    let position = pagePosition.usableLength.clamped(to: 0...Double(geometry.isKnown ? lastPage : max(page, 0)))
    return Int((position + 1e-9).rounded(.down))...Int((position - 1e-9).rounded(.up))
  }

  /// The time at which the motion ends, a fling hits an end of the content, or a hand counts as resting.
  public var nextLayoutTime: Double? {
    if let hold { return hold.velocity == 0 ? nil : hold.restTime }
    return motion.isStill ? nil : impactTime ?? motion.endTime
  }

  /// The screen reader actions that the scroller handles: the one that scrolls forward, and the one that scrolls back.
  var actions: [String] { axis == .vertical ? ["scroll-down", "scroll-up"] : ["scroll-right", "scroll-left"] }
  var isScrolling: Bool { !motion.isAtRest || !inset.isAtRest || !arrival.isAtRest }
  var isDragging: Bool { hold != nil }

  /// When a fling will hit the start or the end of the content, if it does.
  private var impactTime: Double? {
    let stop = motion.target.clamped(to: range)
    return motion.isCoasting && stop != motion.target ? motion.coastingTime(at: stop) : nil
  }

  /// Glides to `offset`, or as near as the content allows. A drag takes precedence.
  public mutating func scroll(to offset: Double, in context: Context) {
    guard takeOverFromMomentum() else { return }
    moment = context.moment
    let target = offset.usableLength.clamped(to: range)
    guard !isPaging else {
      turn(toPage: page(at: target), velocity: nil)
      return
    }
    // A key that is held at the end of the list must let it come to rest.
    guard target != motion.target || motion.isCoasting else { return }
    motion.spring(to: target, by: .handover, velocity: motion.isCoasting ? 0 : nil, in: context)
    if !motion.isAtRest { indicatorShownUntil = motion.endTime }
  }

  /// Goes to `offset` at once, or as near as the content allows. A drag takes precedence.
  ///
  /// The offset is limited at the next layout, so you can call this before the content's length is known.
  public mutating func jump(to offset: Double) {
    guard takeOverFromMomentum() else { return }
    geometry.wantedOffset = offset.usableLength
    leap(to: geometry.isKnown ? offset.usableLength.clamped(to: range) : 0)
  }

  /// Lets the content coast from `velocity`, in pixels a second, and bounce at its end. A positive velocity
  /// increases ``offset``. A drag takes precedence.
  public mutating func fling(velocity: Double, in context: Context) {
    guard takeOverFromMomentum() else { return }
    moment = context.moment
    release(velocity: velocity.usableLength)
    if !motion.isAtRest { indicatorShownUntil = motion.endTime }
  }

  /// Brings the scrolling up to `time`.
  public mutating func advance(to time: Double) {
    let lagTime = moment.appearance.reducedMotion ? 0 : lagTime
    lagFilter.noteJumps(of: motion, lagTime: lagTime)
    if let impact = impactTime, impact <= time {
      let stop = motion.target.clamped(to: range)
      motion.advance(to: impact)
      moment.time = impact
      settle(at: stop, velocity: isStretching ? Self.stretchImpactGain * motion.velocity : nil)
      indicatorShownUntil = max(motion.endTime, impact)
    }
    motion.advance(to: time)
    inset.advance(to: time)
    arrival.advance(to: time)
    moment.time = time
    lagFilter.advance(to: time, following: motion, lagTime: lagTime)
  }

  /// Scrolls just far enough to show a range of the content, and asks the enclosing parts to reveal it too.
  mutating func reveal(from first: Double, to last: Double, in context: inout Context) {
    // Revealing the content's start also reveals any open refresh header.
    let highest = first <= 0 ? 0 : first + inset.target
    scroll(to: min(max(offset, last + inset.target - viewport), highest), in: context)
    let place = first + inset.target - motion.target
    reveal(at: place, length: min(last - first, max(viewport - place, 0)), in: &context)
  }

  /// Asks the enclosing parts to reveal a stretch of the viewport.
  func reveal(at place: Double, length: Double = 0, in context: inout Context) {
    if axis == .vertical {
      context.reveal(y: place, height: length)
    } else {
      context.reveal(Rect(x: place, y: 0, width: length, height: context.size.height))
    }
  }

  /// Scrolls at a constant `speed`, in px/s, until the content ends. Positive is down.
  mutating func drift(at speed: Double, in context: Context) {
    let stop = speed > 0 ? end : start
    guard !isDragging, speed != 0, offset != stop else { return }
    motion.ease(to: stop, duration: abs((stop - offset) / speed), curve: .linear, in: context)
    indicatorShownUntil = context.time
  }

  mutating func stopDrifting() {
    if case .curve(.linear, _) = motion.timing { motion.jump(to: offset) }
  }

  mutating func settle(at stop: Double, velocity: Double? = nil) {
    motion.spring(
      to: stop,
      by: isStretching && !range.contains(offset + (velocity ?? 0) / 1000) ? Self.stretchRebound : Self.rebound,
      velocity: velocity, in: moment.context)
  }

  /// Sets the offset at once. This is no movement, so it causes no lag.
  mutating func leap(to offset: Double) {
    lagFilter.ignore(offset - motion.value)
    motion.jump(to: offset)
  }

  /// Stops following a fling that is passing through. Returns false if a hand holds the content.
  private mutating func takeOverFromMomentum() -> Bool {
    if hold?.isMomentum == true {
      hold = nil
      indicatorShownUntil = moment.time
    }
    return !isDragging
  }
}
