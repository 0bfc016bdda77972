/// Runs a tree of parts: it routes events, lays the tree out after each, and raises timed events at their times.
package struct EventDispatcher {
  /// How many seconds a press must stay in place to become a long press.
  package static let longPressTime: Double = 0.5
  /// Layouts or timed events that keep triggering each other at one instant are stopped after this many rounds.
  static let mostRounds: Int = 64

  /// What the tree needs from its window. The wake time is when an alarm will next ring, a listed motion will start or
  /// end, or a press will become a long press.
  package private(set) var hostRequests: HostRequests = .init()
  package private(set) var diagnostics: Diagnostics = .init()
  package private(set) var snapshot: LayoutSnapshot = .init()
  /// Runs before each layout, to set the parameters of parts that may have been added to the tree.
  package var tuner: (any Tuner)?
  /// What moves, as of the latest layout or advance.
  private var activity = Activity()
  private var snapshotTime: Double?
  private var gestures = GestureRouter()
  private var hover = HoverTracker()
  private var focus = FocusManager()
  private var wheel = WheelRun()
  private var ticketCount: Int = 0
  private var gestureCount: Int = 0
  private var feed: Feed?

  package init() {}

  /// Whether the tree needs no frames.
  package var isAtRest: Bool { isSettled && loopPeriod == 0 }
  /// Whether nothing moves, apart from loops.
  package var isSettled: Bool { activity.isSettled && !hasMomentum }
  /// The longest period of the running loops, or 0 if there is none.
  package var loopPeriod: Double { activity.loopPeriod }
  /// Whether a released drag is still being passed from part to part.
  package var hasMomentum: Bool { gestures.momentumDueTime != nil }

  /// Brings the tree to the context's time. No timed event may be due before that.
  package mutating func advance(_ root: inout some Part, context: Context, isForFrame: Bool) {
    activity = root.runAdvancePass(in: context, isForFrame: isForFrame)
    // A spot may depend on a motion that is listed after it. For a frame, the draw pass makes up for that.
    if activity.hasSpots, !isForFrame { activity = root.runAdvancePass(in: context, isForFrame: false) }
  }

  /// Brings a drag's momentum from its latest step to the context's time. Use it on a copy, to draw a frame.
  package mutating func carryMomentum(in root: inout some Part, context: inout Context) {
    prepare(&context)
    gestures.carryMomentum(on: snapshot, isEnding: false, in: &root, context: &context)
    layOut(&root, context: &context)
  }

  /// Handles an event. The tree must already be advanced to the event's time. For a screen reader's action, `owners`
  /// names the parts with ids around the action's element.
  package mutating func handle(
    _ event: Event, owners: [String], in root: inout some Part, context: inout Context
  ) {
    if case .drag(let drag) = event, gestures.isSlippedClick(drag) {
      handle(.drag(drag.asClick), owners: [], in: &root, context: &context)
      handle(.tap(drag.start), owners: [], in: &root, context: &context)
      return
    }
    if case .feed(let latest) = event { feed = latest }
    prepare(&context)
    if event.isFromUser { focus.isStarting = false }
    if event.beginsGesture, !event.isFromKeyboard, hasMomentum {
      // The part that is moving takes the velocity over, so that a press can catch it as usual.
      gestures.carryMomentum(on: snapshot, isEnding: true, in: &root, context: &context)
      layOut(&root, context: &context)
    }
    if isAimedByLayout(event) { layOutIfMoved(of: &root, context: &context) }
    if event.beginsGesture { gestureCount += 1 }
    context.environment.gestureCount = gestureCount
    switch event {
    case .drag(let drag): gestures.handle(drag, on: snapshot, in: &root, context: &context)
    case .longPress: gestures.recognizeLongPress(on: snapshot, in: &root, context: &context)
    case .pinch(let pinch): gestures.handle(pinch, on: snapshot, in: &root, context: &context)
    case .hover(let point): hover.pointer = point
    case .tap(let point):
      guard let pressed = gestures.takePressedNode(in: snapshot) else { break }
      let firstClickTime = gestures.noteTap(at: point, time: context.time)
      let way = Route(snapshot: snapshot, pressedNode: pressed, firstClickTime: firstClickTime)
      route(event, by: way, in: &root, context: &context)
    default:
      if case .wheel(let distance) = event { wheel.begin(with: distance) }
      context.wheel = wheel
      defer { wheel = context.wheel }
      changeFromOutside(&root, context: &context, byKey: event.isFromKeyboard) { dispatcher, root, context in
        let route = Route(snapshot: dispatcher.snapshot, actionOwners: owners[...])
        dispatcher.route(event, by: route, in: &root, context: &context)
        if !context.isHandled { context.moveFocus(by: FocusManager.steps(for: event)) }
      }
      return
    }
    layOut(&root, context: &context)
  }

  /// Lets something other than an event change the tree.
  package mutating func change<Root: Part>(
    _ root: inout Root, context: inout Context, _ body: (inout Root, inout Context) -> Void
  ) {
    prepare(&context)
    changeFromOutside(&root, context: &context, byKey: false) { _, root, context in body(&root, &context) }
  }

  /// Raises the timed events that are due. The tree has been advanced to their time.
  package mutating func raiseDueEvents(in root: inout some Part, context: inout Context) {
    prepare(&context)
    if let due = gestures.momentumDueTime, due <= context.time {
      gestures.carryMomentum(on: snapshot, isEnding: false, in: &root, context: &context)
    }
    for _ in 0..<Self.mostRounds {
      raiseAlarmsAndMotionEnds(in: &root, context: &context)
      if let due = gestures.longPressDueTime, due <= context.time {
        gestures.recognizeLongPress(on: snapshot, in: &root, context: &context)
        layOut(&root, context: &context)
      }
      guard let due = hostRequests.wakeTime, due <= context.time else { return }
    }
    let culprit = snapshot.nodes.first { $0.nextEvent?.time ?? .infinity <= context.time } ?? snapshot.nodes[0]
    diagnostics.note(.endlessEvents(part: culprit.name?.typeName ?? ""))
    // The other parts' timed events go on.
    let later =
      snapshot.nodes.compactMap(\.nextEvent?.time)
      + [gestures.longPressDueTime, gestures.momentumDueTime].compactMap(\.self)
    hostRequests.wakeTime = later.filter { $0 > context.time }.min()
  }

  private mutating func prepare(_ context: inout Context) {
    if context.time != snapshotTime ?? context.time { focus.isStarting = false }
    context.outbox.ticketCount = ticketCount
    context.environment.gestureCount = gestureCount
    context.environment.feed = feed
  }

  /// Whether the event's recipient is looked up in the snapshot, which must therefore be up to date.
  private func isAimedByLayout(_ event: Event) -> Bool {
    switch event {
    case .drag(let drag): drag.phase == .began || gestures.isReleasingPress(drag)
    case .pinch(let pinch): pinch.phase == .began
    default: event.isForOnePart
    }
  }

  /// Lays out again if anything has moved since the latest layout. It runs before each event whose recipient is looked
  /// up in the snapshot, so that a press hits a moving part where the user sees it.
  private mutating func layOutIfMoved(of root: inout some Part, context: inout Context) {
    if !snapshot.activity.isAtRest, snapshotTime != context.time { layOut(&root, context: &context) }
  }

  private func route(_ event: Event, by route: Route, in root: inout some Part, context: inout Context) {
    context.isHandled = false
    context.route = route
    root.receive(event, node: snapshot.nodes.isEmpty ? nil : 0, isSelected: nil, in: &context)
    context.route = Route()
  }

  // MARK: Members without ids

  /// Makes a change that does not come from the current gesture. Such a change reaches the root, and so may reorder any
  /// members without ids.
  private mutating func changeFromOutside<Root: Part>(
    _ root: inout Root, context: inout Context, byKey: Bool,
    _ body: (EventDispatcher, inout Root, inout Context) -> Void
  ) {
    if let depth = gestures.capture?.ambiguousDepth(disturbedBy: [0], in: snapshot) {
      dropGesture(TrackedPath.Loss(depth: depth, isExact: true), in: &root, context: &context)
      layOut(&root, context: &context)
    }
    let hoverDepth = hover.capture?.ambiguousDepth(disturbedBy: [0], in: snapshot)
    body(self, &root, &context)
    // A key may be meant for the hovered part, so that part loses its hover only after the change.
    if let hoverDepth { hover.drop(TrackedPath.Loss(depth: hoverDepth, isExact: false), in: &root, context: &context) }
    layOut(&root, context: &context, revealsFocus: byKey)
  }

  /// Raises the alarms and motion ends that are due. An alarm, or a motion from before the gesture, may make a parent
  /// reorder its members without ids, directly or through a report. A gesture on such a member is cancelled.
  private mutating func raiseAlarmsAndMotionEnds(in root: inout some Part, context: inout Context) {
    var reportDepth: Int?
    if let capture = gestures.capture {
      let due = snapshot.nodes.indices.filter { snapshot.nodes[$0].nextEvent?.time ?? .infinity <= context.time }
      let foreign = due.filter { snapshot.nodes[$0].nextEvent?.gesture ?? .max < gestures.gesture }
      let above = foreign.filter(snapshot.nodes(along: capture.path).contains)
      if let depth = capture.ambiguousDepth(disturbedBy: above, in: snapshot) {
        dropGesture(TrackedPath.Loss(depth: depth, isExact: true), in: &root, context: &context)
      }
      // A dormant page is in no snapshot, so its reports could come from anywhere.
      reportDepth = gestures.capture?.ambiguousDepth(disturbedBy: due.isEmpty ? [0] : foreign, in: snapshot)
    }
    let earlierReports = context.outbox.reportCount
    root.raiseTimedEvents(in: &context)
    layOut(&root, context: &context)
    guard let reportDepth, context.outbox.reportCount > earlierReports, reportDepth < gestures.capture?.path.count ?? 0
    else { return }
    dropGesture(TrackedPath.Loss(depth: reportDepth, isExact: false), in: &root, context: &context)
    layOut(&root, context: &context)
  }

  /// Cancels the gesture for the lost parts, and records a diagnostic if they are siblings without ids.
  private mutating func dropGesture(_ loss: TrackedPath.Loss, in root: inout some Part, context: inout Context) {
    if let capture = gestures.capture, capture.isAmbiguous(at: loss.depth) {
      diagnostics.membersWithoutIDs = capture.path[loss.depth].name.description
    }
    gestures.drop(loss, in: &root, context: &context)
  }

  // MARK: Layout

  /// Lays the tree out until nothing more changes. A report, a cancelled gesture, the focus or the pointer may each
  /// change parts that are laid out already, and so take another round.
  private mutating func layOut(_ root: inout some Part, context: inout Context, revealsFocus: Bool = false) {
    var focusChanges: [FocusChange] = []
    var isDone = false
    for _ in 0..<Self.mostRounds where !isDone {
      tuner?.tune(&root)
      context.outbox.layoutCause = nil
      snapshot = root.runLayoutPass(in: &context)
      isDone =
        context.outbox.layoutCause == nil && !dropLostParts(in: &root, context: &context)
        && !settleFocus(in: &root, context: &context, after: &focusChanges, reveals: revealsFocus)
        && !updateHover(in: &root, context: &context)
    }
    if !isDone { diagnostics.note(.endlessLayout(part: typeName(of: context.outbox.layoutCause ?? type(of: root)))) }
    snapshotTime = context.time
    context.environment.handStep = 0
    activity = snapshot.activity
    hostRequests = HostRequests(of: snapshot)
    hostRequests.wake(at: gestures.longPressDueTime)
    hostRequests.wake(at: gestures.momentumDueTime)
    hostRequests.wakeTime = hostRequests.wakeTime.map { max($0, context.time) }
    hostRequests.cursor = hover.cursor(in: snapshot)
    ticketCount = context.outbox.ticketCount
  }

  /// Ends the gesture or the hover of parts that have gone, shifted or been disabled. Returns whether there were any.
  private mutating func dropLostParts(in root: inout some Part, context: inout Context) -> Bool {
    if let loss = gestures.capture?.loss(in: snapshot) {
      // A disabled part would have lost the gesture with an id too.
      if loss.isExact {
        gestures.drop(loss, in: &root, context: &context)
      } else {
        dropGesture(loss, in: &root, context: &context)
      }
      return true
    }
    guard let loss = hover.capture?.loss(in: snapshot) else { return false }
    hover.drop(loss, in: &root, context: &context)
    return true
  }

  /// Updates the focus, and returns whether any part was sent a change. `earlier` holds the previous round's changes.
  private mutating func settleFocus(
    in root: inout some Part, context: inout Context, after earlier: inout [FocusChange], reveals: Bool
  ) -> Bool {
    let changes = focus.settle(in: &snapshot, steps: context.outbox.takeFocusSteps(), reveals: reveals)
    guard changes != earlier else {
      // A parent sets `isFocused` in every layout, or a part ignores it. Telling them again would change nothing.
      let stubborn = changes.filter { $0.kind == .lose }.compactMap { snapshot.nodes(along: $0.path).last }
      if let node = stubborn.first(where: { snapshot.nodes[$0].access.takesKeys }) {
        diagnostics.note(.secondFocus(part: snapshot.nodes[node].name?.typeName ?? ""))
      }
      return false
    }
    earlier = changes
    for change in changes { root.send(.focus(change.kind), along: change.path, in: &context) }
    return !changes.isEmpty
  }

  private mutating func updateHover(in root: inout some Part, context: inout Context) -> Bool {
    // A window sends no pointer moves while no part wants hover, so the stored position would go stale.
    if hover.pointer != nil, !HostRequests(of: snapshot).inputs.contains(.hover) { hover.pointer = nil }
    // During a gesture, the hover stays with the parts on which the gesture began.
    return !gestures.isBusy && hover.update(on: snapshot, in: &root, context: &context)
  }
}

extension Event {
  fileprivate var beginsGesture: Bool {
    switch self {
    case .drag(let drag): drag.phase == .began
    case .pinch(let pinch): pinch.phase == .began
    case .wheel, .key, .chord: true
    default: false
    }
  }

  fileprivate var isFromUser: Bool { beginsGesture || isForOnePart }
}
