/// What is the same for every part at one moment. A context and a canvas both carry it.
struct Environment {
  var time: Double = 0
  var appearance = Appearance()
  var measurer: (any Measurer)?
  var windowSize: Size
  /// How many presses, pinches, wheel turns and keys the tree has had. It numbers the present gesture.
  var gestureCount: Int = 0
}

/// The circumstances of a part, and the way to ask something of the parts around it or of the host.
public struct Context {
  /// Timed events that each bring about the next must get somewhere.
  static let shortestWait: Double = 0.001

  /// Set it after using a tap, a key or a wheel, so that no other part uses it too.
  public var isHandled: Bool = false
  package var outbox: Outbox = .init()
  var environment: Environment
  var viewpoint: Viewpoint
  var access = InputAccess()
  var route = Route()

  /// The context of a root, with the pointer by default in the middle of the window.
  package init(
    time: Double, size: Size, appearance: Appearance = Appearance(), measurer: (any Measurer)? = nil,
    pointer: Point? = nil
  ) {
    environment = Environment(time: time, appearance: appearance, measurer: measurer, windowSize: size)
    viewpoint = Viewpoint(size: size, pointer: pointer ?? size.center, openArea: Rect(size))
  }

  /// The context of the part that draws on a canvas.
  init(drawingOn canvas: Canvas) {
    environment = canvas.environment
    viewpoint = canvas.viewpoint
    access = canvas.access
  }

  /// The time of the event or the frame, in seconds.
  public var time: Double { environment.time }
  /// The part's size.
  public var size: Size { viewpoint.size }
  /// What the window and the placements around the part leave visible of it. It may be empty.
  public var visibleArea: Rect { viewpoint.visibleArea }
  /// How the user wants things to look and move.
  public var appearance: Appearance { environment.appearance }
  /// Whether the user asked for no overshoot and no ornament. The kit's motions see to that by themselves.
  public var reducedMotion: Bool { environment.appearance.reducedMotion }
  /// Where the pointer last was, such as under a turning wheel.
  public var pointer: Point { viewpoint.pointer }
  /// Whether the part takes input. It takes none while it, or a part around it, is disabled, covered or leaving.
  public var isEnabled: Bool { access.isEnabled }
  /// Whether the key that is being handled has come through a selected item. See ``Members/item(isSelected:_:)``.
  public var isInSelectedItem: Bool { route.isInSelectedItem }

  /// While a key is being handled: whether the part has the focus, or a part inside it has.
  package var holdsFocus: Bool { route.node.map(route.snapshot.holdsFocus) ?? false }
  /// While an action is being handled: the parts with ids that lie between this part and the element.
  package var actionOwners: [String] { Array(route.actionOwners) }
  var measurer: (any Measurer)? { environment.measurer }
  var windowSize: Size { environment.windowSize }

  /// Asks the host for something.
  public mutating func request(_ request: Request) {
    outbox.send(.request(request, lead: 0))
  }

  /// A new identity for a question to a parent or an application, which gives it back with the answer.
  public mutating func makeTicket() -> Ticket {
    outbox.ticketCount += 1
    return Ticket(number: outbox.ticketCount)
  }

  /// Says that a question no longer needs its answer. An application cancels the work on it.
  public mutating func withdraw(_ ticket: Ticket) {
    outbox.send(.withdrawal(ticket))
  }

  /// Asks the parts around this one to bring some of it into view, as a scroll view and a sheet can.
  public mutating func reveal(_ area: Rect) {
    outbox.send(.reveal(area.usable))
  }

  /// Moves the focus on through the ``Focusable`` parts, as Tab does by one step, once the event has been handled.
  package mutating func moveFocus(by steps: Int) {
    if steps != 0 { outbox.send(.moveFocus(steps: steps)) }
  }

  mutating func reveal(y: Double, height: Double = 0) {
    reveal(Rect(x: 0, y: y, width: size.width, height: height))
  }

  /// When a wait ends: at once, or else no sooner than the shortest.
  func time(after seconds: Double) -> Double { seconds > 0 ? time + max(seconds, Self.shortestWait) : time }
}

// Reports, which need not be Sendable, leave a context before the call that made them returns to its host.
extension Context: @unchecked Sendable {}

/// The identity of one question, so that a late answer cannot be taken for that of another.
public struct Ticket: Hashable, Sendable {
  let number: Int
}
