/// A piece of a screen. Its parent gives it a frame, and all its sizes and points are relative to that frame.
///
/// A part is a deterministic value. List its moving values and inner parts once, in ``list(members:)``. By default
/// Twang then advances them, draws them, gives them their events and checks whether they are at rest.
public protocol Part {
  /// The type of the values that the part sends to its parent with ``report(_:in:)``, usually an enum.
  associatedtype Report = Never
  /// Inferred. Do not declare it.
  @_documentation(visibility: internal)
  associatedtype _Advance = NoOwnClock

  /// Adds the part's motions, alarms and inner parts to `members`. Add inner parts back to front, each with its frame,
  /// and react here to the reports that `members.add` returns.
  mutating func list(members: inout Members)

  /// Reacts to an event. The part has already been advanced to the event's time.
  ///
  /// Afterwards the event goes on to the inner parts, unless you have set ``Context/isHandled`` or already called
  /// ``forwardToMembers(_:in:)``.
  mutating func handle(_ event: Event, in context: inout Context)

  /// Updates whatever depends on the part's size and state, such as the target of a spring.
  ///
  /// Twang calls this after every event, and may call it between events. A part is updated before its inner parts.
  mutating func updateLayout(in context: inout Context)

  /// Draws the whole part, including its inner parts. The default calls ``drawMembers(in:)``.
  func draw(in canvas: inout Canvas)

  /// The drags that the part can follow, such as `DragClaim(.vertical)`. With `nil`, the default, the part gets only
  /// the drags that no part under the pointer claims.
  var dragClaim: DragClaim? { get }

  /// The optional inputs that the part receives: hover, long press, pinch and text. The default is none. Inputs that no
  /// part wants cost nothing.
  var wantedInputs: InputKinds { get }

  /// The cursor to show while the pointer is over the part, unless an inner part chooses one. The default is `nil`.
  var cursor: CursorShape? { get }

  /// Do not declare it. State with a clock of its own belongs in a listed ``Moving``.
  @_documentation(visibility: internal)
  mutating func advance(to time: Double) -> _Advance

  /// Do not declare it. It makes a part that has an `advance(to:)` fail to compile.
  @_documentation(visibility: internal)
  static func requireNoOwnClock(_ advance: _Advance.Type)
}

extension Part {
  /// Lists nothing, which suits a part without moving values or inner parts.
  public mutating func list(members: inout Members) {}

  /// Forwards the event to the inner parts.
  public mutating func handle(_ event: Event, in context: inout Context) { forwardToMembers(event, in: &context) }

  /// Does nothing, which suits a part that only draws.
  public mutating func updateLayout(in context: inout Context) {}

  /// Draws the members that ``list(members:)`` adds.
  public func draw(in canvas: inout Canvas) { drawMembers(in: &canvas) }

  /// Claims no drag by default.
  public var dragClaim: DragClaim? { nil }

  /// Asks for no hover, long press, pinch or text by default.
  public var wantedInputs: InputKinds { [] }

  /// Lets the part's ancestors choose the cursor by default.
  public var cursor: CursorShape? { nil }

  /// Draws the inner parts where they are placed, and whatever the listing draws between them. Call it from your own
  /// ``draw(in:)``.
  public func drawMembers(in canvas: inout Canvas) {
    var members = Members(.draw, context: Context(drawingOn: canvas))
    members.canvas = Canvas(size: .zero)
    var copy = self
    members.draw(on: &canvas) { copy.list(members: &$0) }
  }

  /// Sends a report to the parent. Pass the context of ``handle(_:in:)``, ``updateLayout(in:)`` or ``Members``.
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
