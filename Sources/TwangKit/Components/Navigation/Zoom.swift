/// Animates a page between its own place and its source, which is a member of the page below.
///
/// If the page has a member with the source's id, the hero, only that member flies. Otherwise the whole page does.
struct Zoom {
  /// A member at one end of the flight.
  private struct End {
    var member: MatchedGeometry
    /// Whether anything was moving in the member's page. If not, frames need not look for the member again.
    let mayMove: Bool
  }

  private static let opening = Spring(response: 0.32, dampingRatio: 1)
  private static let closing = Spring(response: 0.45, dampingRatio: 0.81)
  private static let returning = Spring(response: 0.28, dampingRatio: 0.93)
  private static let cornerRadius: Double = 14
  /// The clip of an end starts to apply when the flight is this many pixels from it, or one height of that end.
  private static let leastClipReach: Double = 100

  var sourceID: AnyHashable?
  /// It is `nil` while the page rests in its place.
  var animator: ItemAnimator?
  /// The source. It is `nil` if the source is missing or out of view, and with reduced motion.
  private var sourceEnd: End?
  /// The page's own member with the source's id, if it has one.
  private var heroEnd: End?
  /// The end that the zoom is heading for. When that end moves, the zoom shifts with it.
  private var anchor: (id: AnyHashable?, isSource: Bool, origin: Point)?
  private var course: Spring = opening
  /// The source's last known height, which is kept after the source has gone.
  private var sourceHeight: Double = 0
  private var pageSize: Size = .zero
  /// When the ends were last looked for.
  private var lookTime: Double = 0

  init(sourceID: AnyHashable) {
    self.sourceID = sourceID
  }

  var isAtRest: Bool { animator?.isAtRest ?? true }
  /// Whether the page fades around a member that flies alone.
  var fadesPage: Bool { hero != nil }

  var source: MatchedGeometry? { sourceEnd?.member }

  private var hero: MatchedGeometry? { heroEnd?.member }
  /// The page's end of the flight: the hero's frame, or else the whole page.
  private var home: Rect { hero?.frame ?? Rect(pageSize) }

  /// Chooses the spring for opening, for closing, or for returning after a gesture or an interrupted close.
  mutating func spring(isLeaving: Bool, isThrown: Bool) -> Spring {
    if isLeaving { course = Self.closing } else if isThrown || course == Self.closing { course = Self.returning }
    return course
  }

  /// Ends the flight, once the page rests in its place.
  mutating func land() {
    animator = nil
    sourceEnd = nil
    heroEnd = nil
    anchor = nil
  }

  /// Searches both pages again for the source and the hero.
  mutating func look(from opener: Page?, into page: any Part, in context: Context) {
    lift(page, in: context)
    let found = context.reducedMotion ? nil : match(in: opener, context: context)
    sourceEnd = found?.member.isVisible == true ? found : nil
    sourceHeight = source?.frame.height ?? sourceHeight
    moveWithAnchor()
  }

  /// Finds the hero. If there is no animator yet, creates one at the page's end of the flight.
  mutating func lift(_ page: any Part, in context: Context) {
    heroEnd = match(in: page, context: context)
    pageSize = context.size
    lookTime = context.time
    animator = animator ?? ItemAnimator(home, placed: Placement())
  }

  /// Puts the zoom at its source, ready to open.
  mutating func setOut() {
    let start = source?.frame ?? home
    animator?.hold(start)
  }

  /// Follows the source and the hero as they move in the frames between two events.
  mutating func track(from opener: Page?, into page: any Part, in context: Context) {
    guard context.time != lookTime else { return }
    lookTime = context.time
    if sourceEnd?.mayMove == true, let found = match(in: opener, context: context) { sourceEnd?.member = found.member }
    if heroEnd?.mayMove == true, let found = match(in: page, context: context) { heroEnd?.member = found.member }
    moveWithAnchor()
  }

  /// Springs to the source if leaving, or else into place. A leaving zoom without a source gets no new target.
  mutating func steer(isLeaving: Bool, velocity: Rect?, by spring: Spring, in context: Context) {
    guard let target = isLeaving ? source?.frame : home else {
      anchor = nil
      return
    }
    anchor = (sourceID, isLeaving, target.origin)
    animator?.send(to: target, velocity: velocity, by: spring, in: context)
  }

  /// Lists the page's `content` at the zoom's current position.
  func list(absence: Double, members: inout Members, content: (inout Members) -> Void) {
    let frame = animator?.frame ?? home
    let presence = (1 - absence).clamped(to: 0...1)
    if let hero, let sourceID {
      let outer = members.canvas?.annotations.pagePresence ?? 1
      members.canvas?.annotations.pagePresence = outer * presence
      members.hiding([sourceID]) { $0.group(placed: Placement(opacity: presence), content) }
      members.canvas?.annotations.pagePresence = outer
      members.draw { $0.clipped(to: clip(around: frame)) { $0.undescribed { $0.draw(hero.part, in: frame) } } }
      return
    }
    let size = members.bounds.size
    let growth = frame.height.progress(from: sourceHeight, to: size.height)
    let outline = Path(frame, cornerRadius: Self.cornerRadius * min(8 * (1 - growth), 8 * growth, 1))
    members.draw { $0.fill($0.bounds, .black.opacity(0.3 * presence)) }
    let clips = [Placement(clip: .rect(clip(around: frame))), Placement(clip: .path(outline))]
    members.nest(in: members.bounds, placed: clips[...]) { members, _ in
      let opacity = source == nil ? 1 : growth.progress(from: 0, to: 0.3)
      if let source, opacity < 1 {
        let place = ResolvedPlacement(
          Rect(source.frame.size), Self.placement(of: source.frame.size, covering: frame, opacity: 1))
        members.draw { $0.undescribed { $0.draw(at: place) { $0.draw(source.part) } } }
      }
      members.group(placed: Self.placement(of: size, covering: frame, opacity: opacity), content)
    }
  }

  /// The area in which the flying member shows. Near either end of the flight this narrows to the clip of that end, so
  /// that the member slides under any bar that covers its place.
  private func clip(around frame: Rect) -> Rect {
    func distance(_ first: Rect, _ second: Rect) -> Double {
      zip(first.components, second.components).map { abs($0 - $1) }.max() ?? 0
    }
    let flight = source.map { distance($0.frame, home) } ?? .infinity
    var clip = Rect(pageSize)
    for case let end? in [hero, source] {
      let reach = min(flight, max(end.frame.height, Self.leastClipReach))
      clip = end.clip.mixed(with: clip, by: distance(frame, end.frame).progress(from: 0, to: max(reach, 1e-6)))
    }
    return clip
  }

  /// Scales content of `size` to cover `frame`, keeping its aspect ratio and aligning the top edges.
  private static func placement(of size: Size, covering frame: Rect, opacity: Double) -> Placement {
    let scale = max(frame.width / max(size.width, 1), frame.height / max(size.height, 1))
    return Placement(
      offset: Point(frame.midX - size.width * scale / 2, frame.y), scale: scale, anchor: .zero, opacity: opacity)
  }

  private mutating func moveWithAnchor() {
    guard let (id, isSource, origin) = anchor, id == sourceID, let now = isSource ? source?.frame : home else { return }
    animator?.shift(by: now.origin - origin)
    anchor?.origin = now.origin
  }

  /// Lays out a copy of `page` to find the member with the source's id. A visible match is preferred.
  private func match(in page: (any Part)?, context: Context) -> End? {
    guard let sourceID, let snapshot = page?.layoutOfCopy(in: context, seeking: { $0.id == sourceID }),
      let member = snapshot.matches.first(where: \.isVisible) ?? snapshot.matches.first
    else { return nil }
    return End(member: member, mayMove: !snapshot.activity.isAtRest)
  }
}
