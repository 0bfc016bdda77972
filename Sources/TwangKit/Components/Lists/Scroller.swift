/// The vertical scrolling of a list: drag, fling, rubber band, wheel and keys, with its indicator.
public struct Scroller: Moving, Sendable {
  /// The screen reader actions that the scroller handles.
  static let actions: [String] = ["scroll-down", "scroll-up"]
  private static let rebound = Spring(duration: 0.4, dampingRatio: 1)
  private static let indicatorDelay: Double = 0.3
  private static let indicatorFade: Double = 0.25
  /// The tallest new content that slides in, in pixels: twelve standard rows. More would rush by.
  private static let longestArrival: Double = 768
  /// Slower than this, in pixels a second, content looks still.
  private static let visibleSpeed: Double = 30

  /// Whether the latest press stopped moving content. If so, ignore the tap that follows.
  public private(set) var wasStoppedByPress: Bool = false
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
  /// Whether a ``Refreshable`` takes the drags, and gives them to this scroller itself.
  var isDriven: Bool = false
  /// How far new content still lies hidden above the old.
  private var arrival = Motion()
  private(set) var moment = ContextSnapshot()
  private(set) var content: Double = 0
  private(set) var viewport: Double = 0
  private var hasBadGeometry: Bool = false
  /// The geometry of the latest fit. A fit with the same geometry is skipped.
  private var fitted: (length: Double, viewport: Double, window: Size)?
  /// After a resize has pushed the offset back from `wanted`, until anything else moves it from `offset`.
  private var displaced: (wanted: Double, offset: Double)?
  /// During a drag, the offset at the press and the pointer's vertical travel since then.
  private var hold: (origin: Double, travel: Double)?
  /// The speed of the fling that the press has caught.
  private var caughtVelocity: Double = 0
  private var indicatorShownUntil: Double = -.infinity

  /// Creates a scroller at the top of empty content.
  public init() {}

  /// How far the content is scrolled; negative while it is pulled past its top.
  public var offset: Double { motion.value }
  /// The y at which to draw the content's top. It leaves room for the header of a ``Refreshable`` around it.
  public var contentTop: Double { inset.value - offset - arrival.value }
  /// Whether nothing moves or fades.
  public var isAtRest: Bool { !isScrolling && (indicatorOpacity == 0 || isDragging) }

  /// The drag claim that the part which owns this scroller should return.
  public var dragClaim: DragClaim? { isDriven ? nil : yieldingIfNothingScrolls(DragClaim(.vertical, room: room)) }

  /// Content that fits only springs back from a short drag, so a click on it may slip.
  func yieldingIfNothingScrolls(_ claim: DragClaim) -> DragClaim { end > 0 ? claim : claim.yieldingToTaps() }

  /// How far the pointer can drag the content before the rubber band stretches.
  var room: ClosedRange<Double> { min(unresistedOffset - end, 0)...max(unresistedOffset, 0) }
  /// How far the pointer has dragged past the top (negative) or the end.
  var stretch: Double { isDragging ? excess : 0 }

  /// The time at which the motion ends, or at which a fling hits an end of the content.
  public var nextLayoutTime: Double? {
    guard !motion.isStill, !isDragging else { return nil }
    return impactTime ?? motion.endTime
  }

  var isScrolling: Bool { !motion.isAtRest || !inset.isAtRest || !arrival.isAtRest }
  var isDragging: Bool { hold != nil }
  /// The largest offset at which the content can rest.
  var end: Double { max(length - viewport, 0) }

  private var length: Double { content + inset.target + footer }
  private var band: RubberBand { RubberBand(extent: moment.windowSize.height, reaching: reach) }

  /// When a fling will hit the top or the end of the content, if it does.
  private var impactTime: Double? {
    let stop = motion.target.clamped(to: 0...end)
    return motion.isCoasting && stop != motion.target ? motion.coastingTime(at: stop) : nil
  }

  private var indicatorOpacity: Double {
    let fadeStart = indicatorShownUntil + Self.indicatorDelay
    guard fadeStart.isFinite else { return fadeStart > 0 ? 1 : 0 }
    return 1 - moment.time.progress(from: fadeStart, to: fadeStart + Self.indicatorFade)
  }

  /// Sets the heights of the content and of its viewport, in pixels. Call it whenever either may have changed.
  public mutating func fit(content: Double, viewport: Double, in context: Context) {
    hasBadGeometry = !content.isFinite || !viewport.isFinite
    let viewport = viewport.usableLength
    self.content = content.usableLength
    self.viewport = viewport
    moment = context.moment
    if let fitted, fitted == (length, viewport, context.windowSize) { return }
    let isResized = fitted.map { $0.viewport != viewport || $0.window != context.windowSize } ?? false
    fitted = (length, viewport, context.windowSize)
    let wanted = displaced.flatMap { $0.offset == motion.target ? $0.wanted : nil } ?? motion.target
    displaced = nil
    let returnsToPlace = isResized && !isDragging && !motion.isCoasting && (wanted > end || wanted != motion.target)
    // Content that shrank by more than a screen would be too far to spring back from.
    if offset > end + viewport { motion.jump(to: end) }
    if let hold {
      self.hold = (min(hold.origin, end), hold.travel)
      motion.grab(at: heldOffset, in: context)
    } else if returnsToPlace {
      if motion.target != min(wanted, end) { settle(at: min(wanted, end)) }
      if wanted > end { displaced = (wanted, end) }
    } else if motion.isCoasting ? offset > end : motion.target > end {
      settle(at: end)
    }
  }

  /// Glides to `offset`, or as near as the content allows. A drag takes precedence.
  public mutating func scroll(to offset: Double, in context: Context) {
    let target = offset.usableLength.clamped(to: 0...end)
    // A key that is held at the end of the list must let it come to rest.
    guard !isDragging, target != motion.target || motion.isCoasting else { return }
    moment = context.moment
    motion.spring(to: target, by: .handover, velocity: motion.isCoasting ? 0 : nil, in: context)
    if !motion.isAtRest { indicatorShownUntil = motion.endTime }
  }

  /// Brings the scrolling up to `time`.
  public mutating func advance(to time: Double) {
    if let impact = impactTime, impact <= time {
      let stop = motion.target.clamped(to: 0...end)
      motion.advance(to: impact)
      moment.time = impact
      settle(at: stop)
      indicatorShownUntil = max(motion.endTime, impact)
    }
    motion.advance(to: time)
    inset.advance(to: time)
    arrival.advance(to: time)
    moment.time = time
  }

  /// Draws the scroll indicator along the right side of `frame`.
  public func drawIndicator(within frame: Rect, in canvas: inout Canvas) {
    if hasBadGeometry { canvas.noteBadGeometry() }
    let opacity = keepsIndicator ? 1 : indicatorOpacity
    guard end > 0, opacity > 0 else { return }
    let track = frame.height - 8
    let overshoot = abs(offset - offset.clamped(to: 0...end))
    let length = max(max(track * viewport / self.length, 32) - overshoot, 8)
    let top = frame.y + 4 + (track - length) * offset.progress(from: 0, to: end)
    let thumb = Path(Rect(x: 0, y: 0, width: 3, height: length), cornerRadius: 1.5)
    canvas.pixelAligned(at: Point(frame.maxX - 6, top)) {
      $0.fill(thumb, $0.palette.shade.opacity(0.35 * opacity))
    }
  }

  /// The area in which content is visible, including the overhang, for a part of `size`.
  func visibleArea(in size: Size) -> Rect {
    Rect(x: 0, y: -overhang, width: size.width, height: size.height + overhang)
  }

  /// Whether the content is scrolled at least `distance` from the top, and is not springing back to the top.
  func isScrolled(past distance: Double) -> Bool {
    offset > 0 && offset >= distance && (motion.isCoasting || motion.target > 0)
  }

  /// Keeps the reading position still on the screen after it has moved down the content by `distance` pixels, as when
  /// rows are added above it. Content that is scrolled to its top stays at the top instead.
  public mutating func keepPlace(afterMoveBy distance: Double) {
    let distance = distance.usableLength
    if isScrolled(past: inset.value) {
      shift(by: distance)
    } else if let arrivalDuration, distance > 0, distance < Self.longestArrival {
      arrival.jump(to: arrival.value + distance)
      arrival.ease(to: 0, duration: arrivalDuration, in: moment.context)
    }
  }

  /// Scrolls by drags, the wheel, and the arrow, page, Home and End keys. Give it every event of its part.
  ///
  /// A key or wheel event is marked as handled only if it moved the content.
  public mutating func take(_ event: Event, in context: inout Context) {
    if case .drag = event {
      scroll(by: event, in: context)
      return
    }
    guard !context.isHandled else { return }
    let before = motion.target
    scroll(by: event, in: context)
    context.isHandled = motion.target != before
    switch event {
    case .key("End"): context.reveal(y: min(length, viewport))
    case .key where context.isHandled, .action where context.isHandled:
      context.reveal(y: motion.target > before ? viewport : 0)
    default: break
    }
  }

  /// Scrolls just far enough to show a range of y in the content, and asks the enclosing parts to reveal it too.
  mutating func reveal(from top: Double, to bottom: Double, in context: inout Context) {
    // Revealing the content's start also reveals any open refresh header.
    let highest = top <= 0 ? 0 : top + inset.target
    scroll(to: min(max(offset, bottom + inset.target - viewport), highest), in: context)
    let y = top + inset.target - motion.target
    context.reveal(y: y, height: min(bottom - top, max(viewport - y, 0)))
  }

  /// Scrolls at a constant `speed`, in px/s, until the content ends. Positive is down.
  mutating func drift(at speed: Double, in context: Context) {
    let stop = speed > 0 ? end : 0
    guard !isDragging, speed != 0, offset != stop else { return }
    motion.ease(to: stop, duration: abs((stop - offset) / speed), curve: .linear, in: context)
    indicatorShownUntil = context.time
  }

  mutating func stopDrifting() {
    if case .curve(.linear, _) = motion.timing { motion.jump(to: offset) }
  }

  /// Moves the offset without disturbing a fling or a drag.
  mutating func shift(by distance: Double) {
    let distance = max(distance, -(motion.isCoasting ? offset : min(offset, motion.target)))
    motion.shift(by: distance)
    hold?.origin += distance
    // Even content of the same length may now end too early.
    fitted?.length = .nan
  }

  mutating func refit(in context: Context) {
    fit(content: content, viewport: viewport, in: context)
  }

  /// The rate of change of the offset while the pointer moves down at `velocity`, allowing for the rubber band.
  func contentVelocity(forHand velocity: Double) -> Double {
    -velocity * (excess == 0 ? 1 : band.slope(at: excess))
  }

  /// The offset that the drag would give without the rubber band.
  private var unresistedOffset: Double { hold.map { $0.origin - $0.travel } ?? offset }
  /// How far `unresistedOffset` is past the top (negative) or the end.
  private var excess: Double { unresistedOffset - unresistedOffset.clamped(to: 0...end) }
  /// The offset during a drag, with the rubber band applied.
  private var heldOffset: Double { unresistedOffset - excess + band.offset(for: excess) }

  mutating func follow(_ drag: Drag) {
    if drag.phase == .began {
      // A glide after a key or a wheel is over so soon that nobody means to stop it.
      wasStoppedByPress = abs(motion.velocity) > Self.visibleSpeed && motion.timing != .spring(.handover)
      caughtVelocity = motion.isCoasting ? motion.velocity : 0
      hold = (offset.clamped(to: 0...end), 0)
      if indicatorOpacity > 0 { indicatorShownUntil = .infinity }
      motion.grab(at: heldOffset, in: moment.context)
      return
    }
    guard isDragging else { return }
    hold?.travel = drag.translation.y
    motion.follow(heldOffset)
    if motion.target > 0, drag.axis != nil { indicatorShownUntil = .infinity }
    guard drag.isOver else { return }
    let velocity = contentVelocity(forHand: drag.velocity.y)
    let stop = motion.target.clamped(to: 0...end)
    let isInside = stop == motion.target && (0...end).contains(offset)
    hold = nil
    if isInside {
      motion.coast(velocity: velocity + carriedOver(to: velocity, by: drag), in: moment.context)
    } else {
      settle(at: stop, velocity: velocity)
    }
    if indicatorShownUntil == .infinity { indicatorShownUntil = motion.isAtRest ? moment.time : motion.endTime }
  }

  /// The extra speed for a fling that follows a caught fling, by Flutter's curve fit to iOS. It is zero if the pointer
  /// has rested, reversed or slowed.
  private func carriedOver(to velocity: Double, by drag: Drag) -> Double {
    let speed = min(0.000816 * pow(abs(caughtVelocity), 1.967), 40000)
    let goesOn = !drag.hasRested && velocity * caughtVelocity > 0 && abs(velocity) >= speed / 2
    return goesOn ? Double(signOf: velocity, magnitudeOf: speed) : 0
  }

  private mutating func scroll(by event: Event, in context: Context) {
    moment = context.moment
    switch event {
    case .drag(let drag): if !isDriven { follow(drag) }
    case .wheel(let distance) where distance.y != 0: scroll(by: distance.y)
    case .key(.down): scroll(by: RowStyle.height)
    case .key(.up): scroll(by: -RowStyle.height)
    case .key("Page_Down"), .action("scroll-down", _): scroll(by: max(viewport - RowStyle.height, RowStyle.height))
    case .key("Page_Up"), .action("scroll-up", _): scroll(by: -max(viewport - RowStyle.height, RowStyle.height))
    case .key("Home"): scroll(to: 0, in: context)
    case .key("End"): scroll(to: end, in: context)
    default: break
    }
  }

  private mutating func scroll(by distance: Double) {
    scroll(to: (motion.isCoasting ? offset : motion.target) + distance, in: moment.context)
  }

  private mutating func settle(at stop: Double, velocity: Double? = nil) {
    motion.spring(to: stop, by: Self.rebound, velocity: velocity, in: moment.context)
  }
}
