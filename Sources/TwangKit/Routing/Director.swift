/// Runs a tree of parts: it routes gestures, lays the tree out after each event, and raises timed events at their times.
package struct Director {
  package static let longPressTime: Double = 0.5
  /// Parts that answer each other for ever, or at no delay, are stopped after this many rounds.
  private static let mostRounds: Int = 64

  /// Its wake time is when an alarm will ring, a listed motion will start or end, or a press will count as long.
  package private(set) var wishes: Wishes = .init()
  /// It sees the tree before each layout, when parts may have joined it.
  package var tuner: (any Tuner)?
  private var gestures = GestureRouter()
  private var hover = HoverTracker()
  private var focus = FocusKeeper()
  private var ticketCount: Int = 0
  private var gestureCount: Int = 0

  package init() {}

  package mutating func handle(_ event: Event, in root: inout some Part, context: inout Context) {
    if event.beginsGesture { gestureCount += 1 }
    prepare(&context)
    switch event {
    case .drag(let drag): gestures.handle(drag, wanted: wishes.inputs, in: &root, context: &context)
    case .longPress: gestures.recognizeLongPress(in: &root, context: &context)
    case .pinch(let pinch): gestures.handle(pinch, in: &root, context: &context)
    case .hover(let point): hover.pointer = point
    case .tap(let point): gestures.tap(at: point, in: &root, context: &context)
    default: root.receive(event, in: &context)
    }
    if !context.isHandled, context.focusSteps == 0 { context.focusSteps = FocusKeeper.steps(for: event) }
    layOut(&root, context: &context, isByHand: event.isStepOfGesture)
  }

  /// Lets something other than an event change the tree.
  package mutating func change<Root: Part>(
    _ root: inout Root, context: inout Context, _ body: (inout Root, inout Context) -> Void
  ) {
    prepare(&context)
    body(&root, &context)
    layOut(&root, context: &context)
  }

  /// Advances to the next timed event, and raises it. `context` has its time.
  package mutating func raiseDueEvents(in root: inout some Part, context: inout Context) {
    for _ in 0..<Self.mostRounds {
      root.advance(to: context.time)
      prepare(&context)
      root.announceWhatIsDue(in: &context)
      if let due = gestures.longPressDueTime, due <= context.time {
        gestures.recognizeLongPress(in: &root, context: &context)
      }
      layOut(&root, context: &context)
      guard let due = wishes.wakeTime, due <= context.time else { return }
    }
    wishes.wakeTime = nil
  }

  private func prepare(_ context: inout Context) {
    context.ticketCount = max(context.ticketCount, ticketCount)
    context.gestureCount = gestureCount
  }

  /// A parent that hears a report may change parts that are already laid out, so that takes another round.
  private mutating func layOut(_ root: inout some Part, context: inout Context, isByHand: Bool = false) {
    let hadPassedReport = context.hasPassedReport
    for _ in 0..<Self.mostRounds {
      context.hasPassedReport = false
      tuner?.tune(&root)
      wishes = root.layOutTree(in: &context)
      // A hand changes the part under it at every step, so only other events leave that the same to compare.
      let hasLostGesture = gestures.dropLostParts(in: &root, context: &context, isThorough: !isByHand)
      let hasLostHover = hover.dropLostParts(in: &root, context: &context, isThorough: !isByHand)
      let hasMovedFocus = wishes.hasFocusableParts && focus.update(&root, context: &context)
      // A window sends no moves that are not wanted, so the pointer's place would go stale.
      if !wishes.inputs.contains(.hover) { hover.pointer = nil }
      // During a gesture the pointer stays with the parts on which it began.
      let hasHovered = !hover.isIdle && !gestures.isBusy && hover.update(&root, context: &context)
      guard context.hasPassedReport || hasLostGesture || hasLostHover || hasMovedFocus || hasHovered else { break }
    }
    wishes.wake(at: gestures.longPressDueTime)
    wishes.wakeTime = wishes.wakeTime.map { max($0, context.time) }
    wishes.cursor = hover.cursor(in: &root, context: &context)
    context.hasPassedReport = hadPassedReport
    ticketCount = context.ticketCount
  }
}

extension Event {
  fileprivate var beginsGesture: Bool {
    switch self {
    case .drag(let drag): drag.phase == .began
    case .wheel, .key, .chord: true
    default: false
    }
  }

  fileprivate var isStepOfGesture: Bool {
    switch self {
    case .drag, .pinch, .longPress, .hover: true
    default: false
    }
  }
}
