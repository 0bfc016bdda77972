/// Why a part is asked to list its members. The first three have no event, and so no real context.
enum Pass {
  case advance
  case askRest
  case draw
  /// Looks for the inner parts that take input, and for those at a point.
  case find(Point)
  /// Gives an event to one inner part, or to all that it concerns.
  case send(Event, to: Recipients)
  /// Lays out the whole tree, and learns its wishes.
  case layOut
  /// Tells each part in the tree of its alarms and motions that are due.
  case announce
  case forgetAnnounced
  /// Runs an errand at the end of a path.
  case reach(ArraySlice<MemberKey>, Errand)
  /// Copies the inner parts, or those of one name.
  case collect(MemberName?)
  /// Copies all that is listed.
  case callRoll

  /// Whether a part may be changed in it, and so must be at the context's time.
  var hasEvent: Bool {
    switch self {
    case .send, .layOut, .announce, .reach: true
    default: false
    }
  }
}

enum Recipients {
  case only(MemberKey)
  case all(but: MemberKey?)
}

/// What the director wants of one part.
enum Errand {
  case findChild(at: Point)
  case askClaim
  case askWishes
  case handle(Event)
  case setFocus(Bool)
}

/// A part that a press finds.
struct Hit {
  let key: MemberKey
  /// From the listing part's frame to its own.
  var inward: Transform
  var elevation: Double
}

/// What a pass has learnt.
struct Findings {
  var isAtRest: Bool = true
  var hasRingingAlarm: Bool = false
  var hasEndedMotion: Bool = false
  var claim: DragClaim?
  var wishes = Wishes()
  var members: [Member] = []
  /// They are only portrayed.
  var roll: [Any] = []
  /// The frontmost part that is hit.
  var front: Hit?
  /// The part that takes input, if there is just one.
  private(set) var only: MemberKey?
  private var enabledCount: Int = 0

  mutating func noteEnabled(_ key: MemberKey) {
    enabledCount += 1
    only = enabledCount == 1 ? key : nil
  }

  mutating func note(_ hit: Hit) {
    if hit.elevation >= front?.elevation ?? 0 { front = hit }
  }
}

extension Part {
  @discardableResult
  mutating func run(_ pass: Pass, in context: inout Context) -> Findings {
    var members = Members(pass, context: context)
    list(members: &members)
    context = members.context
    return members.findings
  }

  /// Has the part handle an event, and passes on what it has neither used nor passed on itself.
  mutating func receive(_ event: Event, in context: inout Context) {
    let outer = context.hasForwarded
    context.hasForwarded = false
    handle(event, in: &context)
    if !context.hasForwarded, !(context.isHandled && event.isForOnePart) { forwardToMembers(event, in: &context) }
    context.hasForwarded = outer
  }

  mutating func children(under point: Point, in context: inout Context) -> Findings {
    run(.find(point), in: &context)
  }

  mutating func layOutTree(in context: inout Context) -> Wishes {
    updateLayout(in: &context)
    var wishes = run(.layOut, in: &context).wishes
    wishes.inputs.formUnion(wantedInputs)
    if cursor != nil { wishes.inputs.insert(.hover) }
    if Self.self is any Focusable.Type { wishes.hasFocusableParts = true }
    return wishes
  }

  mutating func announceWhatIsDue(in context: inout Context) {
    let findings = run(.announce, in: &context)
    guard findings.hasEndedMotion || findings.hasRingingAlarm else { return }
    if findings.hasEndedMotion { handle(.motionEnded, in: &context) }
    if findings.hasRingingAlarm { handle(.alarm, in: &context) }
    run(.forgetAnnounced, in: &context)
  }

  mutating func perform(_ errand: Errand, at path: ArraySlice<MemberKey>, in context: inout Context) -> Findings {
    guard path.isEmpty else { return run(.reach(path, errand), in: &context) }
    var findings = Findings()
    switch errand {
    case .findChild(let point): findings = children(under: point, in: &context)
    case .askClaim: findings.claim = dragClaim
    case .askWishes:
      findings.wishes.inputs = wantedInputs
      findings.wishes.cursor = cursor
    case .handle(let event): handle(event, in: &context)
    case .setFocus(let isFocused): setFocus(isFocused, in: &context)
    }
    return findings
  }
}
