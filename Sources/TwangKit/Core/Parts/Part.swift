/// A piece of a screen. It lives in a frame that its parent gives it, and sees all sizes and points in that frame.
///
/// A part is a deterministic value. List what moves in it, and the parts inside it, once, in ``list(members:)``. By
/// default they are then advanced, drawn, given their events and asked whether they rest.
public protocol Part {
  /// What it tells its parent, with ``report(_:in:)``.
  associatedtype Report = Never
  /// Inferred. Do not declare it.
  @_documentation(visibility: internal)
  associatedtype _Advance = NoOwnClock

  /// Adds its motions, alarms and inner parts to `members`, back to front and each in its place, and hears their
  /// reports.
  mutating func list(members: inout Members)

  /// Reacts to an event, at whose time it already is. Afterwards the event goes on to the inner parts, unless it was
  /// marked with ``Context/isHandled`` or given to ``forwardToMembers(_:in:)``.
  mutating func handle(_ event: Event, in context: inout Context)

  /// Fits it to its size and state. It is called after every event and perhaps in between, before that of its inner
  /// parts.
  mutating func updateLayout(in context: inout Context)

  /// Describes its whole picture. The default calls ``drawMembers(in:)``.
  func draw(in canvas: inout Canvas)

  /// The drags that it can follow. With `nil`, the default, it gets only those that no part under the hand claims.
  var dragClaim: DragClaim? { get }

  /// Which of hover, long press, pinch and text it gets. By default none, and they then cost nothing.
  var wantedInputs: InputKinds { get }

  /// The pointer's look while it is over the part, unless a part inside chooses one. The default is `nil`.
  var cursor: CursorShape? { get }

  /// Do not declare it. State with a clock of its own belongs in a listed ``Moving``.
  @_documentation(visibility: internal)
  mutating func advance(to time: Double) -> _Advance

  /// Do not declare it. It refuses a part that has an `advance(to:)`.
  @_documentation(visibility: internal)
  static func requireNoOwnClock(_ advance: _Advance.Type)
}

extension Part {
  /// A part in which nothing moves need list nothing.
  public mutating func list(members: inout Members) {}

  /// Leaves the event to the inner parts.
  public mutating func handle(_ event: Event, in context: inout Context) { forwardToMembers(event, in: &context) }

  /// A part that only draws has nothing to fit.
  public mutating func updateLayout(in context: inout Context) {}

  /// Draws its listing.
  public func draw(in canvas: inout Canvas) { drawMembers(in: &canvas) }

  /// Leaves each drag to the parts that claim it.
  public var dragClaim: DragClaim? { nil }

  /// Asks for none of the inputs that cost something.
  public var wantedInputs: InputKinds { [] }

  /// Leaves the pointer's look to the parts around.
  public var cursor: CursorShape? { nil }

  /// Draws its listing: the inner parts where they are placed, and what is drawn between them.
  public func drawMembers(in canvas: inout Canvas) {
    var members = Members(.draw, context: Context(drawingOn: canvas))
    members.canvas = Canvas(size: .zero)
    var copy = self
    members.draw(on: &canvas) { copy.list(members: &$0) }
  }

  /// Tells its parent something. Call it with the context of ``handle(_:in:)``, ``updateLayout(in:)`` or ``Members``.
  public func report(_ report: Report, in context: inout Context) {
    context.outbox.send(.report(report, sender: Self.self, isDelivered: false))
  }

  /// A copy with some properties changed, such as the defaults of its parameters.
  public func configured(_ change: (inout Self) -> Void) -> Self {
    var copy = self
    change(&copy)
    return copy
  }
}
