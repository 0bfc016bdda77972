/// Something that changes with time: a ``Motion``, a ``Scroller``, a ``Part``, or a struct of your own.
public protocol Moving {
  /// Brings it up to `time`, in seconds. The result must not depend on how often this is called.
  mutating func advance(to time: Double)

  /// Whether it will stay as it is until the next event.
  var isAtRest: Bool { get }
}

/// A piece of a screen. It lives in a frame that its parent gives it, and sees all sizes and points in that frame.
///
/// A part is a deterministic value. List what moves in it, and the parts inside it, once, in ``list(members:)``. By
/// default they are then advanced, drawn, given their events and asked whether they rest.
public protocol Part: Moving {
  /// What it tells its parent, with ``report(_:in:)``.
  associatedtype Report = Never

  /// Adds its motions, alarms and inner parts to `members`, back to front, and hears what those parts report.
  mutating func list(members: inout Members)

  /// Reacts to an event, at whose time it already is. Afterwards the event goes on to the inner parts, unless it was
  /// marked with ``Context/isHandled`` or given to ``forwardToMembers(_:in:)``.
  mutating func handle(_ event: Event, in context: inout Context)

  /// Fits it to its size and state. It is called after every event, and before that of its inner parts.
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

  /// Draws its inner parts.
  public func draw(in canvas: inout Canvas) { drawMembers(in: &canvas) }

  /// Whether its members rest.
  public var isAtRest: Bool { membersAreAtRest }

  /// Leaves each drag to the parts that claim it.
  public var dragClaim: DragClaim? { nil }

  /// Asks for none of the inputs that cost something.
  public var wantedInputs: InputKinds { [] }

  /// Leaves the pointer's look to the parts around.
  public var cursor: CursorShape? { nil }

  /// Passes an event to the inner parts that it concerns: a tap, a wheel or an action to the one under it, a key to each until one
  /// has handled it, and news such as a feed to all. Gestures and timed events find their parts by themselves.
  ///
  /// Call it to let the inner parts go first.
  public mutating func forwardToMembers(_ event: Event, in context: inout Context) {
    context.hasForwarded = true
    switch event {
    case .drag, .hover, .longPress, .pinch, .alarm, .motionEnded: break
    case .tap(let point):
      if let child = children(under: point, in: &context).front { run(.send(event, to: child.key), in: &context) }
    case .wheel, .action:
      let found = children(under: context.pointer, in: &context)
      if let child = found.front ?? found.only { run(.send(event, to: child.key), in: &context) }
    default: run(.send(event, to: nil), in: &context)
    }
  }

  /// Brings its members up to `time`.
  public mutating func advanceMembers(to time: Double) {
    var members = Members(.advance, context: Context.initial.at(time))
    list(members: &members)
  }

  /// Draws its inner parts, each in its frame.
  public func drawMembers(in canvas: inout Canvas) {
    var members = Members(.draw, context: Context(time: 0, size: canvas.size, appearance: canvas.appearance))
    members.context.measurer = canvas.measurer
    members.canvas = Canvas(size: canvas.size)
    // Swapping leaves the canvas's list one owner, so that it is changed in place.
    members.swapCanvas(with: &canvas)
    var copy = self
    copy.list(members: &members)
    members.swapCanvas(with: &canvas)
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
  }

  /// A copy with some properties changed, such as the defaults of its parameters.
  public func configured(_ change: (inout Self) -> Void) -> Self {
    var copy = self
    change(&copy)
    return copy
  }
}

extension Canvas {
  /// Draws a part in `frame`, without clipping it.
  public mutating func draw(_ part: some Part, in frame: Rect) {
    let outer = (size: size, background: background)
    if !frame.isFinite { noteBadGeometry() }
    let frame = frame.usable
    size = frame.size
    translated(by: frame.origin) { part.draw(in: &$0) }
    size = outer.size
    background = outer.background
  }
}
