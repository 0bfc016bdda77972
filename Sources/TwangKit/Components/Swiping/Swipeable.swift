/// Wraps any part, and adds actions that a horizontal drag uncovers.
///
///     var row = Swipeable(MessageRow(message), trailing: [.delete])
///     …
///     for case .acted(.delete) in members.add(&row, in: frame) { … }
///
/// After a short swipe the actions stay uncovered, until a press elsewhere, a wheel event or a key. A full swipe
/// triggers the outermost action: it passes 60% of the part's width, and goes at least 64 px beyond all the actions.
/// The content then slides away if its item is removed, and otherwise slides back.
public struct Swipeable<Content: Part>: Part {
  /// What a swipeable reports to its parent.
  @nonexhaustive
  public enum Report {
    /// The action was triggered, by a full swipe, a tap, a key or a screen reader.
    case acted(SwipeAction)
    /// A report from the content, passed on unchanged.
    case content(Content.Report)
  }

  private static var widestAction: Double { 80 }
  /// In a narrow part, the actions shrink so that this many pixels of the content stay visible.
  private static var leastContentWidth: Double { 40 }
  private static var fullSwipeShare: Double { 0.6 }
  /// How many pixels a full swipe must go beyond the actions, and how far the pointer itself must move.
  private static var fullSwipeMargin: Double { 64 }
  private static var spring: Spring { Spring(response: 0.3, dampingRatio: 1) }
  private static var flipping: Spring { Spring(response: 0.25, dampingRatio: 0.85) }

  /// The part that slides.
  public var content: Content
  /// The actions that a swipe to the right uncovers, the outermost first.
  public var leading: [SwipeAction]
  /// The actions that a swipe to the left uncovers, the outermost first.
  public var trailing: [SwipeAction]

  private var slide = Motion()
  /// 1 for the leading actions and −1 for the trailing actions. A spring that overshoots zero does not change the side,
  /// so it never uncovers the opposite actions.
  private var side: Double = 1
  /// Goes from 0 to 1 as the outermost action expands to fill the uncovered area.
  private var arming = Motion()
  /// During a drag: the offset at the drag's start, the offset that the drag asks for before clamping, and the part's
  /// greatest width since the start.
  private var hold: (origin: Double, wanted: Double, width: Double)?
  /// Whether the current drag has become a long press, after which no tap comes.
  private var isLongPress: Bool = false
  /// The environment's `gestureCount` at this part's last drag. Any later gesture closes the actions.
  private var gestureCount: Int = 0
  private var hasActed: Bool = false

  /// Creates a swipeable with its actions covered.
  public init(_ content: Content, leading: [SwipeAction] = [], trailing: [SwipeAction] = []) {
    self.content = content
    self.leading = leading
    self.trailing = trailing
  }

  /// Whether any of the actions shows.
  public var isUncovered: Bool { offset != 0 }

  /// Claims horizontal drags, in the directions that have actions to uncover.
  public var dragClaim: DragClaim? {
    let now = hold?.wanted ?? offset
    return DragClaim(.horizontal, room: min(range.lowerBound - now, 0)...max(range.upperBound - now, 0))
      .yieldingToTaps().decliningMomentum()
  }

  /// A press that rests on an uncovered action belongs to that action, so it must not lift the row around it.
  public var wantedInputs: InputKinds { slide.target == 0 ? [] : .longPress }

  /// Lists the content at its current offset, and the actions beside it.
  public mutating func list(members: inout Members) {
    members.add(&slide)
    members.add(&arming)
    guard offset != 0 else {
      listContent(placed: nil, members: &members)
      return
    }
    members.group(placed: Placement(clip: .frame)) { members in
      listContent(placed: Placement(offset: Point(offset, 0), isPixelAligned: true), members: &members)
      members.draw { $0.undescribed(drawActions) }
    }
  }

  /// Draws the members, and offers the actions to a screen reader.
  public func draw(in canvas: inout Canvas) {
    canvas.offer((leading + trailing).map(\.spokenName)) { canvas in
      if offset == 0 { canvas.draw(content) } else { drawMembers(in: &canvas) }
    }
  }

  /// Follows drags, and triggers an action on a tap, a key or a screen reader's request.
  public mutating func handle(_ event: Event, in context: inout Context) {
    switch event {
    case .drag(let drag) where isLongPress && drag.phase == .ended && !drag.isAxisFinal:
      follow(drag.asClick, in: &context)
      tap(at: drag.start, in: &context)
    case .drag(let drag): follow(drag, in: &context)
    case .longPress: isLongPress = true
    case .tap(let point) where slide.target != 0: tap(at: point, in: &context)
    case .key(.escape) where slide.target != 0:
      context.isHandled = true
      close(in: context)
    case .key(let key) where context.isInSelectedItem:
      forwardToMembers(event, in: &context)
      if !context.isHandled { act(where: { $0.key == key }, in: &context) }
    case .action(let name, _): act(where: { $0.spokenName == name }, in: &context)
    default: break
    }
  }

  /// Closes the actions after a gesture elsewhere, or after an action that did not remove this part.
  public mutating func updateLayout(in context: inout Context) {
    guard context.isEnabled || !hasActed else { return }
    let isOvertaken =
      hold == nil && slide.target != 0 && (gestureCount != context.environment.gestureCount || actions.isEmpty)
    if hasActed || isOvertaken {
      close(in: context)
    } else if hold == nil, slide.target != 0 {
      slide.aim(at: side * openWidth(in: context.size.width), by: Self.spring, in: context)
    }
  }

  private var offset: Double { side * max(side * slide.value, 0) }
  private var actions: [SwipeAction] { side > 0 ? leading : trailing }
  private var range: ClosedRange<Double> { (trailing.isEmpty ? 0 : -.infinity)...(leading.isEmpty ? 0 : .infinity) }

  private func actionWidth(in width: Double) -> Double {
    ((width - Self.leastContentWidth) / Double(max(actions.count, 1))).clamped(to: 1...Self.widestAction)
  }

  private func openWidth(in width: Double) -> Double { actionWidth(in: width) * Double(actions.count) }

  private func isFullSwipe(_ drag: Drag, width: Double) -> Bool {
    let threshold = max(Self.fullSwipeShare * width, openWidth(in: width) + Self.fullSwipeMargin)
    return abs(slide.value) >= threshold && side * drag.translation.x >= Self.fullSwipeMargin
  }

  private mutating func tap(at point: Point, in context: inout Context) {
    context.isHandled = true
    let tapped = zip(actions, frames(in: context.size)).first { $0.1.contains(point) }?.0
    if let tapped { act(tapped, in: &context) } else { close(in: context) }
  }

  private mutating func listContent(placed placement: Placement?, members: inout Members) {
    for news in members.add(&content, placed: placement, hitArea: slide.target == 0 ? nil : .zero) {
      report(.content(news), in: &members.context)
    }
  }

  private mutating func follow(_ drag: Drag, in context: inout Context) {
    if drag.phase == .began {
      hold = (offset, offset, 0)
      isLongPress = false
      gestureCount = context.environment.gestureCount
    }
    guard let (origin, _, formerWidth) = hold else { return }
    guard drag.phase != .cancelled else {
      close(in: context)
      return
    }
    let wanted = origin + drag.translation.x
    // A part that narrows under the pointer must not bring the threshold nearer.
    let width = max(formerWidth, context.size.width)
    hold = (origin, wanted, width)
    slide.jump(to: wanted.clamped(to: range))
    if slide.value != 0 { side = slide.value > 0 ? 1 : -1 }
    let isArmed = isFullSwipe(drag, width: width)
    arming.aim(at: isArmed ? 1 : 0, by: Self.flipping, in: context)
    guard drag.isOver else { return }
    hold = nil
    let velocity = slide.value == 0 ? 0 : drag.velocity.x
    let open = openWidth(in: context.size.width)
    let staysOpen = side * slide.value.projected(by: velocity) > open / 2
    slide.spring(to: staysOpen ? side * open : 0, by: Self.spring, velocity: velocity, in: context)
    if isArmed, let action = actions.first { act(action, in: &context) }
  }

  private mutating func act(where isMeant: (SwipeAction) -> Bool, in context: inout Context) {
    if let action = (leading + trailing).first(where: isMeant) { act(action, in: &context) }
  }

  private mutating func act(_ action: SwipeAction, in context: inout Context) {
    context.isHandled = true
    hold = nil
    hasActed = true
    if offset == 0 { side = leading.contains(action) ? 1 : -1 }
    if actions.contains(action), !context.reducedMotion {
      slide.spring(to: side * context.size.width, by: Self.spring, in: context)
      if action == actions.first { arming.aim(at: 1, by: Self.flipping, in: context) }
    }
    report(.acted(action), in: &context)
  }

  private mutating func close(in context: Context) {
    hold = nil
    hasActed = false
    slide.aim(at: 0, by: Self.spring, in: context)
    arming.aim(at: 0, by: Self.flipping, in: context)
  }

  /// The actions' frames. They share the uncovered area equally, until a full swipe gives it all to the outermost.
  private func frames(in size: Size) -> [Rect] {
    var gap = Rect(size)
    gap = gap.cut(side > 0 ? .left : .right, abs(offset))
    let share = gap.width / Double(max(actions.count, 1)) * (1 - arming.value.clamped(to: 0...1))
    let inner = actions.dropFirst().map { _ in gap.cut(side > 0 ? .right : .left, share) }
    return [gap] + inner.reversed()
  }

  private func drawActions(in canvas: inout Canvas) {
    let width = actionWidth(in: canvas.size.width)
    for (index, (action, frame)) in zip(actions, frames(in: canvas.size)).enumerated() {
      // A label enters at the content's edge. The outermost label then stays at the outer edge, until a full swipe
      // moves it back to the content's edge.
      let slack = max(frame.width - width, 0) * (index == 0 ? 1 - arming.value : 0.5)
      let x = (side > 0 ? frame.maxX : frame.x) - side * (width / 2 + slack)
      canvas.clipped(to: frame) { canvas in
        canvas.fill(frame.inset(x: -1, y: -1), action.color)
        action.drawLabel(at: Point(x, frame.midY), width: width, in: &canvas)
      }
    }
  }
}

extension Swipeable: ItemPart where Content: ItemPart {
  /// The content's item.
  public var item: Content.Item {
    get { content.item }
    set { content.item = newValue }
  }
}
