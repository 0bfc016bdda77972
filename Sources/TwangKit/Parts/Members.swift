/// What a ``Part`` lists its moving values and inner parts in.
///
///     mutating func list(members: inout Members) {
///       members.add(&lift)
///       for report in members.add(&list, in: members.bounds.inset(by: 8)) { … }
///     }
///
/// The listing runs many times a frame, so it should change nothing, except in answer to a report.
public struct Members {
  /// The circumstances, for acting on a report.
  public var context: Context
  /// What the part that was added last has just asked to have in view, such as a row that a key has selected.
  ///
  /// A part that may hide some of another acts on it, as on a report.
  public private(set) var areaToReveal: Rect?
  let pass: Pass
  var findings = Findings()
  var canvas: Canvas?
  private var lastKey = MemberKey(line: 0, ordinal: 0)

  init(_ pass: Pass, context: Context) {
    self.pass = pass
    self.context = context
  }

  /// The listing part's own area.
  public var bounds: Rect { Rect(context.size) }

  /// Adds a motion. The part gets ``Event/motionEnded`` whenever it arrives.
  public mutating func add(_ motion: inout Motion) {
    switch pass {
    case .advance: motion.advance(to: context.time)
    case .askRest: findings.isAtRest = findings.isAtRest && motion.isStill
    case .layOut: findings.wishes.wake(at: motion.dueTime)
    case .announce: findings.hasEndedMotion = motion.ending.announce() || findings.hasEndedMotion
    case .forgetAnnounced: motion.ending.forget()
    default: break
    }
  }

  /// Adds some motions, such as those of a stagger.
  public mutating func add(_ motions: inout [Motion]) {
    for index in motions.indices { add(&motions[index]) }
  }

  /// Adds a motion of a point or the like. The part gets ``Event/motionEnded`` when all its numbers have arrived.
  public mutating func add<Value>(_ motion: inout MotionOf<Value>) {
    let hadEnded = findings.hasEndedMotion
    add(&motion.components)
    if case .announce = pass { findings.hasEndedMotion = hadEnded || motion.hasJustEnded }
  }

  /// Adds an alarm. The part gets ``Event/alarm`` whenever it rings.
  public mutating func add(_ alarm: inout Alarm) {
    switch pass {
    case .layOut: findings.wishes.wake(at: alarm.dueTime)
    case .announce: findings.hasRingingAlarm = alarm.ring(at: context.time) || findings.hasRingingAlarm
    case .forgetAnnounced: alarm.ringing.forget()
    default: break
    }
  }

  /// Adds another value that moves, such as a ``Scroller`` or an ``ElasticEdge``.
  @_disfavoredOverload  // A part moves too, but must be added as a part.
  public mutating func add(_ value: inout some Moving) {
    switch pass {
    case .advance: value.advance(to: context.time)
    case .askRest: findings.isAtRest = findings.isAtRest && value.isAtRest
    default: break
    }
  }

  /// Adds an inner part, and returns what it has just reported.
  ///
  /// - Parameters:
  ///   - part: The part. Keep listing it for as long as a drag on it may last.
  ///   - frame: Where it lives; by default everywhere.
  ///   - hitArea: Where a press or a wheel finds it, if that is not just its frame.
  ///   - isEnabled: Whether it takes input.
  ///   - takesKeys: Whether that includes keys.
  ///   - line: What tells it from the others, while they come and go.
  /// - Returns: Its reports, of which there are usually none.
  @discardableResult
  public mutating func add<Child: Part>(
    _ part: inout Child, in frame: Rect? = nil, hitArea: Rect? = nil, isEnabled: Bool = true, takesKeys: Bool = true,
    line: Int = #line
  ) -> [Child.Report] {
    let given = frame ?? bounds
    let frame = given.usable
    let key = MemberKey(line: line, ordinal: lastKey.line == line ? lastKey.ordinal + 1 : 0)
    lastKey = key
    areaToReveal = nil
    switch pass {
    case .advance: part.advance(to: context.time)
    case .askRest: findings.isAtRest = findings.isAtRest && part.isAtRest
    case .draw: canvas?.draw(part, in: given)
    case .find(let point):
      if isEnabled { findings.note(ChildPlace(key: key, frame: frame), isHit: (hitArea ?? frame).contains(point)) }
    case .forgetAnnounced: break
    case .send(let event, let target):
      guard target == nil ? wants(event, isFocused: isEnabled && takesKeys) : target == key else { break }
      return visit(&part, in: frame) { $0.receive(event.inFrame(frame), in: &$1) }
    case .layOut:
      var wishes = Wishes()
      let reports = visit(&part, in: frame) { wishes = $0.layOutTree(in: &$1) }
      findings.wishes.wake(at: wishes.wakeTime)
      if isEnabled { findings.wishes.inputs.formUnion(takesKeys ? wishes.inputs : wishes.inputs.subtracting(.text)) }
      return reports
    case .announce: return visit(&part, in: frame) { $0.announceWhatIsDue(in: &$1) }
    case .reach(let path, let errand):
      guard path.first == key else { break }
      var result = Findings()
      let reports = visit(&part, in: frame) { result = $0.perform(errand, at: path.dropFirst(), in: &$1) }
      findings = result
      return reports
    }
    return []
  }

  mutating func swapCanvas(with other: inout Canvas) {
    guard var own = canvas.take() else { return }
    swap(&own, &other)
    canvas = own
  }

  private func wants(_ event: Event, isFocused: Bool) -> Bool {
    switch event {
    case .key, .chord, .text, .composing: isFocused && !context.isHandled
    default: true
    }
  }

  /// Calls into a part with its own view of the context, and takes what it reported meanwhile.
  private mutating func visit<Child: Part>(
    _ part: inout Child, in frame: Rect, _ call: (inout Child, inout Context) -> Void
  )
    -> [Child.Report]
  {
    let size = context.size
    let pointer = context.pointer
    let earlier = context.outbox.reports.count
    context.size = frame.size
    context.pointer = pointer - frame.origin
    let ownArea = context.areaToReveal.take()
    call(&part, &context)
    areaToReveal = context.areaToReveal?.moved(by: frame.origin)
    context.areaToReveal = areaToReveal ?? ownArea
    if areaToReveal != nil { context.hasPassedReport = true }
    context.size = size
    context.pointer = pointer
    guard context.outbox.reports.count > earlier else { return [] }
    context.hasPassedReport = true
    defer { context.outbox.reports.removeSubrange(earlier...) }
    return context.outbox.reports[earlier...].compactMap { $0 as? Child.Report }
  }
}

extension Event {
  fileprivate func inFrame(_ frame: Rect) -> Event {
    switch self {
    case .tap(let point): .tap(point - frame.origin)
    case .resize: .resize(frame.size)
    default: self
    }
  }
}
