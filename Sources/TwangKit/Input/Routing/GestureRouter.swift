/// Routes drags, taps, long presses and pinches to their parts. Only one gesture is active at a time.
struct GestureRouter {
  /// About how many pixels a pinch moves its content's edges when its scale grows by 1.
  private static let usualPinchSpan: Double = 200

  /// The path to the part on which the gesture began. It is kept until no tap can follow.
  private(set) var capture: TrackedPath?
  /// The number of the latest gesture.
  private(set) var gesture: Int = 0
  private var arbiter = DragArbiter()
  /// A press that becomes a long press at `dueTime`, unless the pointer moves. `point` is in window coordinates.
  private var press: (part: PartAddress, point: Point, dueTime: Double)?
  private var pinch: (part: PartAddress, latest: Pinch)?
  /// Whether the latest press has become something else, or has lost its part, and so ends in no tap.
  private var isPressSpent: Bool = false
  /// Whether the drag goes to a part that is no control and claims nothing. Twang cannot know whether such a part
  /// follows the drag, so a short flick stays a flick there.
  private var mayFollowUnclaimed: Bool = false
  private var clicks = ClickTracker()

  var isBusy: Bool { arbiter.isActive || pinch != nil }
  var longPressDueTime: Double? { press?.dueTime }
  /// When the momentum of a released drag takes its next step.
  var momentumDueTime: Double? { arbiter.momentum?.nextStepTime }

  /// Whether `drag` is the release of a plain press, as opposed to the end of a drag that a part has claimed.
  func isReleasingPress(_ drag: Drag) -> Bool {
    drag.phase == .ended && arbiter.isActive && (!arbiter.isClaimed || drag.endsInTap && !arbiter.isAwarded)
  }

  /// Whether `drag` is the release of a click that has slipped a little, which no part needs as a drag.
  func isSlippedClick(_ drag: Drag) -> Bool {
    guard drag.isSlip, !isPressSpent, !arbiter.keepsShortDrag else { return false }
    return !mayFollowUnclaimed || drag.velocity == .zero
  }

  /// Notes a tap. If it is the second click of a double click, returns the time of the first.
  mutating func noteTap(at point: Point, time: Double) -> Double? { clicks.noteTap(at: point, time: time) }

  mutating func handle(_ drag: Drag, on snapshot: LayoutSnapshot, in root: inout some Part, context: inout Context) {
    if drag.phase != .moved || drag.axis != nil { press = nil }
    guard drag.phase != .began else {
      begin(drag, on: snapshot, in: &root, context: &context)
      return
    }
    if isReleasingPress(drag) { dropCoveredParts(at: drag.start, on: snapshot, in: &root, context: &context) }
    arbiter.go(on: drag, snapshot: snapshot, in: &root, context: &context)
    if drag.isOver, !drag.endsInTap, !isBusy { capture = nil }
  }

  /// Moves the parts by a released drag's momentum, up to the context's time. With `isEnding`, the drag then ends.
  mutating func carryMomentum(
    on snapshot: LayoutSnapshot, isEnding: Bool, in root: inout some Part, context: inout Context
  ) {
    arbiter.carryMomentum(snapshot: snapshot, isEnding: isEnding, in: &root, context: &context)
    if !isBusy { capture = nil }
  }

  /// Ends the gesture for a tap, and returns the innermost part that the tap may reach.
  mutating func takePressedNode(in snapshot: LayoutSnapshot) -> Int? {
    guard let pressed = capture.take(), !isPressSpent else { return nil }
    return pressed.node(in: snapshot)
  }

  mutating func recognizeLongPress(on snapshot: LayoutSnapshot, in root: inout some Part, context: inout Context) {
    if let press { dropCoveredParts(at: press.point, on: snapshot, in: &root, context: &context) }
    guard let (part, point, _) = press.take() else { return }
    isPressSpent = true
    arbiter.award(to: part, in: &root, context: &context)
    root.send(.longPress(part.toLocal.apply(to: point)), to: part, in: &context)
  }

  mutating func handle(_ step: Pinch, on snapshot: LayoutSnapshot, in root: inout some Part, context: inout Context) {
    if step.phase == .began,
      let part = snapshot.firstPart(wanting: .pinch, among: snapshot.reachable(snapshot.parts(under: step.start)))
    {
      press = nil
      isPressSpent = true
      arbiter.cancel(in: &root, context: &context)
      capture = TrackedPath(part.path, in: snapshot)
      gesture = context.environment.gestureCount
      pinch = (part, step)
    }
    guard let (part, previous) = pinch else { return }
    context.environment.handStep =
      (step.location - previous.location).length + Self.usualPinchSpan * abs(step.scale - previous.scale)
    pinch = step.isOver ? nil : (part, step)
    if step.isOver { capture = nil }
    root.send(.pinch(step.seen(through: part.toLocal)), to: part, in: &context)
  }

  /// Cancels the gesture for the parts that are lost. The parts around them go on with it.
  mutating func drop(_ loss: TrackedPath.Loss, in root: inout some Part, context: inout Context) {
    capture?.truncate(to: loss.depth)
    isPressSpent = true
    arbiter.drop(loss, in: &root, context: &context)
    if let part = press?.part, loss.includes(part) { press = nil }
    guard let (part, latest) = pinch, loss.includes(part) else { return }
    pinch = nil
    root.send(.pinch(latest.cancelled.seen(through: part.toLocal)), to: loss.whereabouts(of: part), in: &context)
  }

  private mutating func begin(
    _ drag: Drag, on snapshot: LayoutSnapshot, in root: inout some Part, context: inout Context
  ) {
    isPressSpent = false
    if let pinch { handle(pinch.latest.cancelled, on: snapshot, in: &root, context: &context) }
    arbiter.cancel(in: &root, context: &context)
    let hit = snapshot.parts(under: drag.start)
    let parts = snapshot.reachable(hit)
    capture = TrackedPath(hit[0].address.path, in: snapshot)
    gesture = context.environment.gestureCount
    clicks.notePress(time: context.time)
    // A press that begins on a control belongs to that control, however long it rests there.
    let control = parts.firstIndex { snapshot.nodes[$0.node].focusState != nil } ?? parts.count
    mayFollowUnclaimed = control == parts.count && parts.allSatisfy { snapshot.nodes[$0.node].claim == nil }
    if !drag.isByTouchpad, let part = snapshot.firstPart(wanting: .longPress, among: Array(parts.prefix(control + 1))) {
      press = (part, drag.start, context.time + EventDispatcher.longPressTime)
    }
    arbiter.begin(drag, on: parts.map { ($0.address, snapshot.nodes[$0.node].claim) }, in: &root, context: &context)
  }

  /// Cancels the press for parts that were covered after it began, for example by a dialog.
  private mutating func dropCoveredParts(
    at point: Point, on snapshot: LayoutSnapshot, in root: inout some Part, context: inout Context
  ) {
    guard let path = capture?.path, let depth = snapshot.coveredDepth(along: path, at: point) else { return }
    drop(TrackedPath.Loss(depth: depth, isExact: true), in: &root, context: &context)
  }
}

extension LayoutSnapshot {
  fileprivate typealias HitPart = (node: Int, address: PartAddress)

  /// The parts under a gesture, without those inside one that has an exclusive claim.
  fileprivate func reachable(_ parts: [HitPart]) -> [HitPart] {
    Array(parts[(parts.lastIndex { nodes[$0.node].claim?.isExclusive == true } ?? 0)...])
  }

  fileprivate func firstPart(wanting kind: InputKinds, among parts: [HitPart]) -> PartAddress? {
    parts.first { nodes[$0.node].inputs.contains(kind) }?.address
  }
}
