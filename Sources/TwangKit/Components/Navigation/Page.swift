/// Marks a type that holds an `any Part`. Two such values may have different parameters, so the search for parameters
/// inspects each value.
package protocol HoldsAnyPart {}

/// Wraps each page of a ``Navigator``, and holds its state in the stack and the progress of its transition.
struct Page: Part, Identifiable, HoldsAnyPart {
  /// A page's id. It has its own type, so that it cannot collide with an author's ids.
  struct Serial: Hashable, CustomStringConvertible {
    let number: Int

    var description: String { "page \(number)" }
  }

  /// Where the page is in its life. A page that is caught on its way out can become `present` again.
  enum Phase {
    /// It has been pushed, and its entry starts with the next layout.
    case pushed
    case present
    case leaving
    /// It was popped before its first layout, and so is never shown.
    case withdrawn
  }

  /// How far the pages above cover this page.
  enum Exposure {
    case top
    /// Another page takes the input, but this one may still show.
    case covered
    case hidden
  }

  /// What the pointer is doing to the page.
  enum Grip {
    case free
    case held(PageHold)
    /// The page has just been released with these velocities. The next layout starts the springs.
    case released(absence: Double, frame: Rect)
  }

  private static let fading = Spring(response: 0.25, dampingRatio: 1)

  let id: Serial
  var part: any Part
  /// The page on which this page was pushed.
  var opener: Serial?
  let transition: any PageTransition
  /// A page with a zoom does not use its transition.
  var zoom: Zoom?
  var dormancy = Dormancy()
  var wantsToGoBack: Bool = false
  private(set) var phase: Phase = .pushed
  private var exposure: Exposure = .top
  /// How far the page is from its place: 0 in place, 1 away.
  var absence = Motion()
  /// Fades the page under reduced motion, or when its zoom has no source.
  private(set) var opacity = Motion(1)
  var grip: Grip = .free
  /// Whether a key or code has taken the page away from the current gesture, which must not take it back.
  var isGestureSpent: Bool = false
  private let label: String
  private let isOpaque: Bool
  private var hasBeenCovered: Bool = false

  init(_ part: some Part, number: Int, opener: Serial?, label: String, transition: any PageTransition, isOpaque: Bool) {
    self.isOpaque = isOpaque
    id = Serial(number: number)
    self.part = part
    self.opener = opener
    self.label = label
    self.transition = transition
  }

  var isLeaving: Bool { phase == .leaving || phase == .withdrawn }
  var isCovered: Bool { exposure != .top && !isLeaving }
  var isHidden: Bool { exposure == .hidden }
  var isZooming: Bool { zoom?.animator != nil }
  var hasLeft: Bool {
    phase == .withdrawn || phase == .leaving && isStill && (absence.value == 1 || opacity.value == 0)
  }
  /// Whether the page rests in its place.
  var isSettled: Bool { phase == .present && isStill && absence.value == 0 && opacity.value == 1 }
  /// The id of the zoom's source, which is hidden while the page flies from it or to it.
  var hiddenSource: AnyHashable? { zoom?.source == nil ? nil : zoom?.sourceID }

  var hold: PageHold? {
    if case .held(let hold) = grip { hold } else { nil }
  }

  var releaseVelocity: (absence: Double, frame: Rect)? {
    if case .released(let absence, let frame) = grip { (absence, frame) } else { nil }
  }

  private var isStill: Bool {
    guard case .free = grip else { return false }
    return absence.isAtRest && opacity.isAtRest && zoom?.isAtRest != false
  }

  func hidesPagesBeneath(in size: Size) -> Bool { isSettled && fillsNavigator(of: size) }

  func placementBeneath(in context: Context) -> Placement? {
    zoom != nil || context.reducedMotion ? nil : transition.placementBeneath(absence: absence.value, in: context.size)
  }

  mutating func setExposure(_ exposure: Exposure) {
    self.exposure = exposure
    if exposure != .top { dropHold() }
    if isCovered { hasBeenCovered = true }
    if isSettled { zoom?.land() }
  }

  /// Marks a page that was pushed before the navigator's first layout as present, so that no transition starts.
  mutating func skipEntry() {
    if phase == .pushed { phase = .present }
  }

  /// Puts the page in its place at once.
  mutating func finishEntry() {
    phase = .present
    grip = .free
    absence.jump(to: 0)
    opacity.jump(to: 1)
    zoom?.land()
  }

  mutating func replacePart(with new: some Part) {
    part = new
    dormancy.invalidate()
  }

  mutating func leave() {
    phase = phase == .pushed ? .withdrawn : .leaving
    wantsToGoBack = false
    dropHold()
  }

  /// Applies the outcome of a gesture that has ended.
  mutating func finishGesture(dismissing isDismissed: Bool) {
    phase = isDismissed ? .leaving : .present
  }

  /// Continues the zoom of a page that is leaving for the same source.
  mutating func takeOver(from former: Page) {
    zoom = former.zoom
    absence = former.absence
    opacity = former.opacity
    phase = former.phase == .withdrawn ? .pushed : .present
  }

  /// Aims the springs at the page's place, or away if it is leaving. A held page stays where it is.
  mutating func steer(over opener: Page?, in context: Context) {
    let isEntering = phase == .pushed
    if isEntering { phase = .present }
    guard isEntering || !isSettled else { return }
    zoom?.look(from: opener, into: part, in: context)
    let fades = zoom.map { $0.source == nil } ?? context.reducedMotion
    if isEntering {
      zoom?.setOut()
      if fades { opacity.jump(to: 0) } else { absence.jump(to: 1) }
    }
    guard hold == nil else {
      opacity.aim(at: 1, by: Self.fading, in: context)
      return
    }
    let thrown = releaseVelocity
    let isLeaving = isLeaving
    grip = .free
    let spring = zoom?.spring(isLeaving: isLeaving, isThrown: thrown != nil) ?? transition.spring
    opacity.aim(at: isLeaving && fades ? 0 : 1, by: Self.fading, in: context)
    zoom?.steer(isLeaving: isLeaving, velocity: thrown?.frame, by: spring, in: context)
    let awayTarget = fades ? absence.target : 1
    let target = isLeaving ? awayTarget : 0
    guard thrown != nil || target != absence.target else { return }
    absence.spring(to: target, by: spring, velocity: thrown?.absence, in: context)
  }

  mutating func track(over opener: Page?, in context: Context) {
    zoom?.track(from: opener, into: part, in: context)
  }

  /// Blocks presses wherever this leaving page still hides the page beneath.
  func stopPresses(in members: inout Members) {
    // A fading page blocks presses only while it is more than half opaque.
    guard opacity.value > 0.5 else { return }
    guard let zoom, let animator = zoom.animator else {
      let placement = transition.placement(absence: absence.value, in: members.bounds.size)
      members.group(in: members.bounds, placed: placement) { _ in }
      return
    }
    if zoom.fadesPage, absence.value < 0.5 { members.group(in: members.bounds) { _ in } }
    if animator.isVisiblyMoving { members.group(in: animator.frame) { _ in } }
  }

  mutating func list(members: inout Members) {
    members.add(&absence)
    members.add(&opacity)
    if var animator = zoom?.animator {
      members.add(&animator)
      zoom?.animator = animator
    }
    members.leaving(if: isLeaving) { listPlaced(members: &$0) }
  }

  private mutating func listPlaced(members: inout Members) {
    let state: Element.State = hasBeenCovered ? [] : .focused
    let element = opener == nil || isLeaving ? nil : Element(.group, label, state: state, actions: ["go-back"])
    members.group(placed: opacity.value == 1 ? nil : Placement(opacity: opacity.value), describedAs: element) {
      members in
      if let zoom, zoom.animator != nil {
        zoom.list(absence: absence.value, members: &members) { listContent(members: &$0) }
      } else if absence.value != 0 || !fillsNavigator(of: members.bounds.size) {
        members.draw { transition.drawBetween(absence: absence.value, in: &$0) }
        let placement = transition.placement(absence: absence.value, in: members.bounds.size)
        members.group(placed: placement) { listContent(members: &$0) }
      } else {
        listContent(members: &members)
      }
    }
  }

  private mutating func listContent(members: inout Members) {
    func add(_ content: inout some Part, id: Serial) { members.add(&content, id: id) }
    if isOpaque { members.draw { $0.fillBackground($0.appearance.page) } }
    add(&part, id: id)
  }

  /// Whether the page, once it is in its place, leaves nothing beneath it visible.
  private func fillsNavigator(of size: Size) -> Bool {
    let resting = transition.placement(absence: 0, in: size)
    guard isOpaque, resting.opacity >= 1, resting.offset == .zero, resting.scale >= 1, resting.turns == 0 else {
      return false
    }
    if let warp = resting.warp.map({ ResolvedWarp($0, frame: Rect(size)) }) {
      guard warp.mesh == nil, warp.flatTransform == Transform() else { return false }
    }
    switch resting.clip {
    case nil, .frame: return true
    case .rounded(let radius): return radius <= 0
    case .rect(let rect): return rect.intersection(Rect(size)) == Rect(size)
    case .path(let path):
      let corners = [
        Point(1, 1), Point(size.width - 1, 1), Point(1, size.height - 1), Point(size.width - 1, size.height - 1),
      ]
      return corners.allSatisfy(path.contains)
    }
  }

  /// Releases the page from the current gesture, with no velocity.
  private mutating func dropHold() {
    guard hold != nil else { return }
    grip = .released(absence: 0, frame: .zero)
    isGestureSpent = true
  }
}
