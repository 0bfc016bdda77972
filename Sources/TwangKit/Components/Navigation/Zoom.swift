/// The flight of a page between a member of the page below, its source, and its own place.
///
/// What flies is the page's member with the source's id, or else the whole page.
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

  var sourceID: AnyHashable?
  /// It has none while the page lies in its place.
  var animator: ItemAnimator?
  /// It is `nil` if there is none in view, and with reduced motion.
  private var sourceEnd: End?
  /// The page's own member with the source's id, if it has one.
  private var heroEnd: End?
  /// The end that it is heading for, and moves along with.
  private var anchor: (id: AnyHashable?, isSource: Bool, origin: Point)?
  private var course: Spring = opening
  /// The height of the source, which stays known when that has gone.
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
  private var home: Rect { hero?.frame ?? Rect(pageSize) }

  /// The spring for the way that it now takes.
  mutating func spring(isLeaving: Bool, isThrown: Bool) -> Spring {
    if isLeaving { course = Self.closing } else if isThrown || course == Self.closing { course = Self.returning }
    return course
  }

  mutating func land() {
    animator = nil
    sourceEnd = nil
    heroEnd = nil
    anchor = nil
  }

  /// Finds both ends anew.
  mutating func look(from opener: Page?, into page: any Part, in context: Context) {
    lift(page, in: context)
    let found = context.reducedMotion ? nil : match(in: opener, context: context)
    sourceEnd = found?.member.isVisible == true ? found : nil
    sourceHeight = source?.frame.height ?? sourceHeight
    moveWithAnchor()
  }

  /// Gives it an animator, where the page has its own end.
  mutating func lift(_ page: any Part, in context: Context) {
    heroEnd = match(in: page, context: context)
    pageSize = context.size
    lookTime = context.time
    animator = animator ?? ItemAnimator(home, placed: Placement())
  }

  mutating func setOut() {
    let start = source?.frame ?? home
    animator?.hold(start)
  }

  /// Follows the ends that it has found between two events.
  mutating func track(from opener: Page?, into page: any Part, in context: Context) {
    guard context.time != lookTime else { return }
    lookTime = context.time
    if sourceEnd?.mayMove == true, let found = match(in: opener, context: context) { sourceEnd?.member = found.member }
    if heroEnd?.mayMove == true, let found = match(in: page, context: context) { heroEnd?.member = found.member }
    moveWithAnchor()
  }

  /// With no source to leave for, it stays where it is.
  mutating func steer(isLeaving: Bool, velocity: Rect?, by spring: Spring, in context: Context) {
    guard let target = isLeaving ? source?.frame : home else {
      anchor = nil
      return
    }
    anchor = (sourceID, isLeaving, target.origin)
    animator?.send(to: target, velocity: velocity, by: spring, in: context)
  }

  /// Lists the page, with `content`, as it lies now.
  func list(absence: Double, members: inout Members, content: (inout Members) -> Void) {
    let frame = animator?.frame ?? home
    let presence = (1 - absence).clamped(to: 0...1)
    if let hero, let sourceID {
      let outer = members.canvas?.annotations.pagePresence ?? 1
      members.canvas?.annotations.pagePresence = outer * presence
      members.hiding([sourceID]) { $0.group(placed: Placement(opacity: presence), content) }
      members.canvas?.annotations.pagePresence = outer
      return members.draw { $0.undescribed { $0.draw(hero.part, in: frame) } }
    }
    let size = members.bounds.size
    let growth = frame.height.progress(from: sourceHeight, to: size.height)
    let outline = Path(frame, cornerRadius: Self.cornerRadius * min(8 * (1 - growth), 8 * growth, 1))
    members.draw { $0.fill($0.bounds, .black.opacity(0.3 * presence)) }
    members.group(placed: Placement(clip: .path(outline))) { members in
      let opacity = source == nil ? 1 : growth.progress(from: 0, to: 0.3)
      if let source, opacity < 1 {
        let place = ResolvedPlacement(
          Rect(source.frame.size), Self.placement(of: source.frame.size, covering: frame, opacity: 1))
        members.draw { $0.undescribed { $0.draw(at: place) { $0.draw(source.part) } } }
      }
      members.group(placed: Self.placement(of: size, covering: frame, opacity: opacity), content)
    }
  }

  /// It keeps its proportions, and its top in view.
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

  private func match(in page: (any Part)?, context: Context) -> End? {
    guard let sourceID, let snapshot = page?.layoutOfCopy(in: context, seeking: { $0.id == sourceID }),
      let member = snapshot.matches.first(where: \.isVisible) ?? snapshot.matches.first
    else { return nil }
    return End(member: member, mayMove: !snapshot.activity.isAtRest)
  }
}
