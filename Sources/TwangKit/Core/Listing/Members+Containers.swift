/// What a layout has found out about some members. See ``Members/summarize(_:)``.
public struct LayoutSummary: Sendable {
  /// Whether nothing in the members moves. If so, they stay unchanged until the next layout.
  public let isAtRest: Bool
  /// Whether one of the members, at any depth, has the focus.
  public let holdsFocus: Bool
  let wakeTime: Double?
  /// Whether a report has passed between the members, so that they need another layout.
  let isUnsettled: Bool
}

/// What Twang remembers of members that it skips. Keep one for each use of ``Members/dormant(if:_:_:)``.
public struct Dormancy: Equatable, Sendable {
  fileprivate var needsLayout: Bool = true
  fileprivate var wakeTime: Double?
  /// Whether the members were dormant when they were last laid out.
  fileprivate var wasDormant: Bool = false
  /// Whether the latest layout listed the members. It may do so even while they are dormant.
  fileprivate var isInSnapshot: Bool = false

  /// Creates the state of members that have not been laid out yet.
  public init() {}

  /// Requests another layout of the members. Call this when you change them while they are dormant.
  public mutating func invalidate() {
    needsLayout = true
  }
}

/// What a container of many items or pages needs. The kit's collections and its navigator are built on these.
extension Members {
  /// Lists members that may be leaving, such as a removed row that is still fading out.
  ///
  /// Leaving members are drawn and stop presses. They take no input, their reports are discarded, and they are hidden
  /// from screen readers.
  public mutating func leaving(if isLeaving: Bool, _ content: (inout Members) -> Void) {
    guard isLeaving else {
      content(&self)
      return
    }
    let access = context.access
    let wasLeaving = scope.isLeaving
    context.access = InputAccess(isEnabled: false, takesKeys: false, isLeaving: true, isDormant: access.isDormant)
    scope.isLeaving = true
    content(&self)
    context.access = access
    scope.isLeaving = wasLeaving
  }

  /// Lists one item of a collection. An item that is not selected gets no key but Escape, unless the focus is in it.
  public mutating func item(isSelected: Bool, _ content: (inout Members) -> Void) {
    let outer = scope.isSelected
    scope.isSelected = isSelected
    content(&self)
    scope.isSelected = outer
  }

  /// Lists `content`, and returns a summary of its members during the layout pass. Other passes return `nil`.
  public mutating func summarize(_ content: (inout Members) -> Void) -> LayoutSummary? {
    guard pass == .layout else {
      content(&self)
      return nil
    }
    let outer = activity
    let firstNode = snapshot.nodes.count
    let earlierCause = context.outbox.layoutCause.take()
    activity = Activity()
    content(&self)
    let summary = LayoutSummary(
      isAtRest: activity.isAtRest, holdsFocus: snapshot.hasFocusedNode(from: firstNode), wakeTime: activity.wakeTime,
      isUnsettled: context.outbox.layoutCause != nil)
    activity.include(outer)
    context.outbox.layoutCause = context.outbox.layoutCause ?? earlierCause
    return summary
  }

  /// Lists members that the latest ``summarize(_:)`` found at rest. A frame skips them, and calls `drawing` instead.
  ///
  /// That keeps the frames of a long list cheap. Events still reach the members.
  public mutating func still(drawing: (inout Canvas) -> Void, _ content: (inout Members) -> Void) {
    if pass == .advance, isForFrame { return }
    if canvas?.annotations.needsEveryMember == false { draw(drawing) } else { content(&self) }
  }

  /// Lists members that may be out of sight for long, such as a covered page.
  ///
  /// Dormant members are not drawn, request no frames, and neither take nor stop input. They still get their
  /// alarms on time, and broadcast events such as a resize or a feed.
  public mutating func dormant(if isDormant: Bool, _ state: inout Dormancy, _ content: (inout Members) -> Void) {
    guard !isDormant || hasWork(forDormant: state) else {
      activity.wake(at: state.wakeTime)
      if pass == .layout { state.isInSnapshot = false }
      return
    }
    let outer = activity
    let access = context.access
    defer { context.access = access }
    if isDormant {
      context.access = InputAccess(isEnabled: false, takesKeys: false, isLeaving: access.isLeaving, isDormant: true)
    }
    if state.wasDormant, pass == .layout || pass == .dispatch { catchUp(content) }
    let earlierDeliveries = deliveryCount
    if let summary = summarize(content) {
      state.needsLayout = summary.isUnsettled
      state.wakeTime = summary.wakeTime
      state.wasDormant = isDormant
      state.isInSnapshot = true
    }
    if deliveryCount > earlierDeliveries { state.needsLayout = true }
    guard isDormant else { return }
    activity.isSettled = outer.isSettled
    activity.loopPeriod = outer.loopPeriod
  }

  /// Whether the current pass has to visit members although they are dormant.
  private func hasWork(forDormant state: Dormancy) -> Bool {
    let isDue = state.wakeTime ?? .infinity <= context.time
    switch (pass, dispatch) {
    case (.advance, _), (.draw, _): return false
    case (.layout, _): return isDue || state.needsLayout || !state.wasDormant
    case (.dispatch, .timedEvents): return isDue
    case (.dispatch, .broadcast(let event, _)): return !event.isForOnePart
    case (.dispatch, .send), (.dispatch, .forward): return state.isInSnapshot
    }
  }

  /// Advances members that the advance pass has skipped.
  private mutating func catchUp(_ content: (inout Members) -> Void) {
    var advancing = Members(.advance, context: context)
    content(&advancing)
  }
}
