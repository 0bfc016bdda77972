/// What a ``Part`` lists its moving values and inner parts in. The listing is also its layout.
///
///     mutating func list(members: inout Members) {
///       members.add(&lift)
///       var area = members.bounds
///       members.add(&bar, in: area.cut(.top, 50))
///       for report in members.add(&list, in: area, placed: Placement(scale: 1 - lift.value)) { … }
///     }
///
/// The listing runs many times a frame, so it should change nothing, except in answer to a report.
public struct Members {
  /// The circumstances, for acting on a report. While the listing is only drawn, they have no time.
  public var context: Context
  /// What the part or group that was added last has just asked to have in view, such as a row that a key has selected.
  ///
  /// A part that may hide some of another acts on it, as on a report.
  public internal(set) var areaToReveal: Rect?
  var pass: Pass
  var findings = Findings()
  var canvas: Canvas?
  /// What the members with an elevation have drawn, to go in front when their part or group is done.
  var raised: [(elevation: Double, commands: DisplayList)] = []
  /// How many reports had been made anywhere when the last part was added.
  var earlierReportCount: Int = .max
  /// How many parts of each name have been listed, and of the one name that a pass is after.
  var counts = [MemberName: Int]()
  var namesakeCount: Int = 0
  /// What the groups that are being listed allow their members.
  var allowed: (input: Bool, keys: Bool) = (true, true)
  /// Whether the parts that are being listed are only drawn, so that a gesture on them is cancelled.
  var isWithdrawn: Bool = false
  /// Whether they are on their way out besides, so that nobody hears their reports.
  var isLeaving: Bool = false

  init(_ pass: Pass, context: Context) {
    self.pass = pass
    self.context = context
  }

  /// The area of the listing part, or of the group that is being listed.
  ///
  /// Use it to place members, and not to decide which there are: ``Moving/advance(to:)`` and ``Moving/isAtRest`` list
  /// them too, and know no size. `twang check` fails a listing that does. Decide in ``Part/updateLayout(in:)``.
  public var bounds: Rect { Rect(context.size) }

  /// Adds a motion. The part gets ``Event/motionEnded`` whenever it arrives.
  public mutating func add(_ motion: inout Motion) {
    switch pass {
    case .advance: motion.advance(to: context.time)
    case .askRest: findings.isAtRest = findings.isAtRest && motion.isStill
    case .layOut: findings.wishes.wake(at: motion.dueTime)
    case .announce: findings.hasEndedMotion = motion.ending.announce() || findings.hasEndedMotion
    case .forgetAnnounced: motion.ending.forget()
    case .callRoll: findings.roll.append(motion)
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
    case .callRoll: findings.roll.append(alarm)
    default: break
    }
  }

  /// Adds another value that moves, such as a ``Scroller`` or an ``ElasticEdge``.
  @_disfavoredOverload  // A part moves too, but must be added as a part.
  public mutating func add(_ value: inout some Moving) {
    switch pass {
    case .advance: value.advance(to: context.time)
    case .askRest: findings.isAtRest = findings.isAtRest && value.isAtRest
    // What lies under the pointer, and what is visible, have changed by then.
    case .layOut: findings.wishes.wake(at: (value as? any Arriving)?.arrivalTime)
    case .callRoll: findings.roll.append(value)
    default: break
    }
  }

  /// Adds an inner part, and returns what it has just reported.
  ///
  /// - Parameters:
  ///   - part: The part.
  ///   - id: What tells it from the others of its type while they come, go and move; by default its own, if it is
  ///     `Identifiable`. A gesture follows it, and ends when the part is no longer listed.
  ///   - frame: Where it lives. By default that is everywhere, and its background is then that of the later members.
  ///   - placement: How it is moved, scaled, turned, faded, clipped or raised.
  ///   - hitArea: Where a press or a wheel finds it, in place of its frame and its clip. It is given and placed as the frame is.
  ///   - isEnabled: Whether it takes input. If not, a press finds what lies behind it.
  ///   - takesKeys: Whether that includes keys and the focus.
  ///   - isDescribed: Whether a screen reader knows of it. One that is covered should not be.
  ///   - line: What tells it from the others without an id.
  /// - Returns: Its reports, of which there are usually none.
  @discardableResult
  public mutating func add<Child: Part, ID: Hashable>(
    _ part: inout Child, id: ID? = Never?.none, in frame: Rect? = nil, placed placement: Placement? = nil,
    hitArea: Rect? = nil, isEnabled: Bool = true, takesKeys: Bool = true, isDescribed: Bool = true, line: Int = #line
  ) -> [Child.Report] {
    areaToReveal = nil
    earlierReportCount = context.outbox.deepReports.count
    switch pass {
    case .advance: part.advance(to: context.time)
    case .askRest: findings.isAtRest = findings.isAtRest && part.isAtRest
    case .callRoll: findings.roll.append((MemberName(of: part, id: id, line: line), part))
    case .forgetAnnounced: break
    default:
      let isEnabled = isEnabled && !isWithdrawn
      let entry = Entry(
        id: id, line: line, place: Place(frame ?? bounds, placement), hitArea: hitArea,
        isEnabled: isEnabled && allowed.input, takesKeys: isEnabled && takesKeys && allowed.keys,
        isDescribed: isDescribed && !isWithdrawn, isBackdrop: frame == nil && placement == nil)
      return take(&part, as: entry)
    }
    return []
  }

  /// What the parts of one type have just reported, however deep they lie in the part or group that was added last.
  ///
  ///     members.add(&menu)
  ///     for case .chose(let message) in members.reports(of: List<Message>.self) { … }
  public func reports<Sender: Part>(of sender: Sender.Type) -> [Sender.Report] {
    context.outbox.reports(of: sender, after: earlierReportCount)
  }
}
