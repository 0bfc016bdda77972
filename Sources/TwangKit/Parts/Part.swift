/// Something that changes with time: a ``Motion``, a ``Scroller``, a ``Part``, or a struct of your own.
public protocol Moving {
  /// Brings it up to `time`, in seconds. The result must not depend on how often this is called.
  mutating func advance(to time: Double)

  /// Whether it will stay as it is until the next event.
  var isAtRest: Bool { get }
}

/// Something that moves, after whose arrival the tree is laid out again.
protocol Arriving {
  var arrivalTime: Double? { get }
}

/// A piece of a screen. It lives in a frame that its parent gives it, and sees all sizes and points in that frame.
///
/// A part is a deterministic value. List what moves in it, and the parts inside it, once, in ``list(members:)``. By
/// default they are then advanced, drawn, given their events and asked whether they rest.
public protocol Part: Moving {
  /// What it tells its parent, with ``report(_:in:)``.
  associatedtype Report = Never

  /// Adds its motions, alarms and inner parts to `members`, back to front and each in its place, and hears their reports.
  mutating func list(members: inout Members)

  /// Reacts to an event, at whose time it already is. Afterwards the event goes on to the inner parts, unless it was
  /// marked with ``Context/isHandled`` or given to ``forwardToMembers(_:in:)``.
  mutating func handle(_ event: Event, in context: inout Context)

  /// Fits it to its size and state. It is called after every event and perhaps in between, before that of its inner parts.
  mutating func updateLayout(in context: inout Context)

  /// Describes its whole picture. The default calls ``drawMembers(in:)``.
  func draw(in canvas: inout Canvas)

  /// The drags that it can follow. With `nil`, the default, it gets only those that no part under the hand claims.
  var dragClaim: DragClaim? { get }

  /// Which of hover, long press, pinch and text it gets. By default none, and they then cost nothing.
  var wantedInputs: InputKinds { get }

  /// The pointer's look while it is over the part, unless a part inside chooses one. The default is `nil`.
  var cursor: CursorShape? { get }
}

extension Part {
  /// A part in which nothing moves need list nothing.
  public mutating func list(members: inout Members) {}

  /// Leaves the event to the inner parts.
  public mutating func handle(_ event: Event, in context: inout Context) { forwardToMembers(event, in: &context) }

  /// A part that only draws has nothing to fit.
  public mutating func updateLayout(in context: inout Context) {}

  /// Advances its members.
  public mutating func advance(to time: Double) { advanceMembers(to: time) }

  /// Draws its listing.
  public func draw(in canvas: inout Canvas) { drawMembers(in: &canvas) }

  /// Whether its members rest.
  public var isAtRest: Bool { membersAreAtRest }

  /// Leaves each drag to the parts that claim it.
  public var dragClaim: DragClaim? { nil }

  /// Asks for none of the inputs that cost something.
  public var wantedInputs: InputKinds { [] }

  /// Leaves the pointer's look to the parts around.
  public var cursor: CursorShape? { nil }

  /// Passes an event to the inner parts that it concerns: a tap or a wheel to the one under it, a key to each until one
  /// has handled it, and news such as a feed to all. Gestures and timed events find their parts by themselves.
  ///
  /// Call it to let the inner parts go first.
  public mutating func forwardToMembers(_ event: Event, in context: inout Context) {
    context.hasForwarded = true
    switch event {
    case .drag, .hover, .longPress, .pinch, .alarm, .motionEnded: break
    case .tap(let point):
      if let hit = children(under: point, in: &context).front { run(.send(event, to: .only(hit.key)), in: &context) }
    case .action where !context.actionOwners.isEmpty: forward(action: event, in: &context)
    case .wheel, .action:
      let found = children(under: context.pointer, in: &context)
      if let key = found.front?.key ?? found.only { run(.send(event, to: .only(key)), in: &context) }
    case .key, .chord:
      let first = context.isHandled ? nil : memberWithFocusedControl(in: context)
      if let first { run(.send(event, to: .only(first)), in: &context) }
      run(.send(event, to: .all(but: first)), in: &context)
    default: run(.send(event, to: .all(but: nil)), in: &context)
    }
  }

  /// Brings its members up to `time`.
  public mutating func advanceMembers(to time: Double) {
    var members = Members(.advance, context: Context.initial.at(time))
    list(members: &members)
  }

  /// Draws its listing: the inner parts where they are placed, and what is drawn between them.
  public func drawMembers(in canvas: inout Canvas) {
    var members = Members(.draw, context: Context(time: 0, size: canvas.size, appearance: canvas.appearance))
    members.context.viewpoint = canvas.viewpoint
    members.context.measurer = canvas.measurer
    members.canvas = Canvas(size: .zero)
    var copy = self
    members.draw(on: &canvas) { copy.list(members: &$0) }
  }

  /// Whether none of its members moves.
  public var membersAreAtRest: Bool {
    var members = Members(.askRest, context: .initial)
    var copy = self
    copy.list(members: &members)
    return members.findings.isAtRest
  }

  /// Tells its parent something. Call it with the context of ``handle(_:in:)``, ``updateLayout(in:)`` or ``Members``.
  public func report(_ report: Report, in context: inout Context) {
    context.outbox.reports.append(report)
    context.outbox.deepReports.append((ObjectIdentifier(Self.self), report))
  }

  /// A copy with some properties changed, such as the defaults of its parameters.
  public func configured(_ change: (inout Self) -> Void) -> Self {
    var copy = self
    change(&copy)
    return copy
  }
}
