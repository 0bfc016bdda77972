/// Following changes of the content's length and of the viewport.
extension Scroller {
  /// What a scroller knows of its content and its viewport.
  struct Geometry: Sendable {
    fileprivate(set) var content: Double = 0
    fileprivate(set) var viewport: Double = 0
    fileprivate(set) var hasBadNumbers: Bool = false
    /// An offset to go to at once, when the content's length is next known.
    var wantedOffset: Double?
    /// The viewport in the current frame, if a parent has changed it since the latest fit.
    fileprivate var liveViewport: Double?
    /// The geometry of the latest fit.
    fileprivate var fitted: (length: Double, viewport: Double, window: Size)?
    /// The offset of the end at the latest fit, moved along with any shifts since.
    fileprivate var knownEnd: Double = 0
    /// After a resize has pushed the offset back from `wanted`, until anything else moves it from `offset`.
    fileprivate var displaced: (wanted: Double, offset: Double)?

    var isKnown: Bool { fitted != nil }
  }

  /// The tallest new content that slides in, in pixels: twelve standard rows. More would rush by.
  private static let longestArrival: Double = 768

  var content: Double { geometry.content }
  var viewport: Double { geometry.viewport }
  var length: Double { content + inset.target + footer }
  /// The smallest offset at which the content can rest.
  var start: Double { start(inViewport: viewport) }
  /// The largest offset at which the content can rest.
  var end: Double { max(length - viewport, start) }
  var range: ClosedRange<Double> { start...end }

  /// How far the next fit will shift the offset, to keep the content at the end of a viewport that has changed.
  var pendingShift: Double { geometry.liveViewport.map(shift(forViewport:)) ?? 0 }

  /// Sets the lengths of the content and of its viewport, in pixels. Call it whenever either may have changed.
  public mutating func fit(content: Double, viewport: Double, in context: Context) {
    let former = geometry
    let wasAtEnd = !isDragging && !motion.isCoasting && motion.target >= former.knownEnd - 1
    if isAnchoredAtEnd, former.isKnown { move(by: shift(forViewport: viewport.usableLength)) }
    geometry.hasBadNumbers = !content.isFinite || !viewport.isFinite
    geometry.content = content.usableLength
    geometry.viewport = viewport.usableLength
    geometry.liveViewport = nil
    geometry.fitted = (length, self.viewport, context.windowSize)
    geometry.knownEnd = end
    moment = context.moment
    let isResized = former.fitted.map { $0.viewport != self.viewport || $0.window != context.windowSize } ?? false

    if let wanted = geometry.wantedOffset.take(), !isDragging {
      if isPaging { page = page(at: wanted) }
      leap(to: isPaging ? offset(ofPage: page) : wanted.clamped(to: range))
    } else if isPaging {
      fitPages(formerViewport: former.viewport)
    } else if isAnchoredAtEnd, wasAtEnd {
      stayAtEnd(isInstant: former.content == 0 || former.fitted?.window != context.windowSize)
    } else if isResized || former.fitted?.length != length {
      keepWithinContent(isResized: isResized && !isAnchoredAtEnd)
    }
  }

  /// Keeps the reading position still on the screen after it has moved down the content by `distance` pixels, as when
  /// rows are added above it. Content that is scrolled to its top stays at the top instead, unless it is anchored at
  /// its end.
  public mutating func keepPlace(afterMoveBy distance: Double) {
    let distance = distance.usableLength
    if isScrolled(past: inset.value) || isAnchoredAtEnd && !isDriven {
      shift(by: distance)
    } else if let arrivalDuration, distance > 0, distance < Self.longestArrival {
      arrival.jump(to: arrival.value + distance)
      arrival.ease(to: 0, duration: arrivalDuration, in: moment.context)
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

  /// Tells the scroller its part's size in the current frame, which a parent may change between two events.
  mutating func track(size: Size) {
    if isAnchoredAtEnd, geometry.isKnown { geometry.liveViewport = size[axis].usableLength }
  }

  /// Moves the offset without disturbing a fling or a drag. It does not move content that starts at the top past the top.
  mutating func shift(by distance: Double) {
    let least = -(motion.isCoasting ? offset : min(offset, motion.target))
    move(by: isAnchoredAtEnd && !isDriven ? distance : max(distance, least))
  }

  /// Keeps the picture still after the content at the offset has moved by `present`. A glide goes on to the content that
  /// it was heading for, which has moved by `goal`.
  mutating func remap(present: Double, goal: Double) {
    let target = motion.target + goal
    move(by: present)
    guard abs(goal - present) > 1e-6, case .spring(let spring) = motion.timing else { return }
    geometry.knownEnd += goal - present
    motion.spring(to: target, by: spring, in: moment.context)
  }

  mutating func refit(in context: Context) {
    fit(content: content, viewport: viewport, in: context)
  }

  private func start(inViewport viewport: Double) -> Double {
    // A negative offset would open the header of a `Refreshable`.
    isAnchoredAtEnd && !isDriven ? min(length - viewport, 0) : 0
  }

  /// The shift that keeps the content still against the end of a new viewport, for as long as there is content to show.
  private func shift(forViewport new: Double) -> Double {
    max(viewport - new, min(start(inViewport: new) - motion.value, 0))
  }

  private mutating func move(by distance: Double) {
    guard distance != 0 else { return }
    motion.shift(by: distance)
    lagFilter.ignore(distance)
    hold?.origin += distance
    geometry.knownEnd += distance
    // Even content of the same length may now end too early.
    geometry.fitted?.length = .nan
  }

  private mutating func stayAtEnd(isInstant: Bool) {
    guard abs(motion.target - end) > 1e-6 else { return }
    if isInstant { leap(to: end) } else { settle(at: end) }
  }

  private mutating func keepWithinContent(isResized: Bool) {
    let wanted = geometry.displaced.take().flatMap { $0.offset == motion.target ? $0.wanted : nil } ?? motion.target
    let returnsToPlace = isResized && !isDragging && !motion.isCoasting && (wanted > end || wanted != motion.target)
    // Content that shrank by more than a screen would be too far to spring back from.
    if offset > end + viewport { leap(to: end) }
    if let origin = hold?.origin {
      let limited = min(origin, end)
      hold?.origin = limited
      motion.grab(at: heldOffset, in: moment.context)
    } else if returnsToPlace {
      if motion.target != min(wanted, end) { settle(at: min(wanted, end)) }
      if wanted > end { geometry.displaced = (wanted, end) }
    } else if motion.isCoasting ? offset > end : motion.target > end {
      settle(at: end)
    } else if isAnchoredAtEnd, !isDriven, motion.isCoasting ? offset < start : motion.target < start {
      settle(at: start)
    }
  }
}
