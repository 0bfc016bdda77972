/// The values that all parts share at one moment. Both `Context` and `Canvas` carry them.
struct Environment {
  var time: Double = 0
  var appearance = Appearance()
  var measurer: (any Measurer)?
  var windowSize: Size
  /// How many presses, pinches, wheel turns and keys the tree has received. This is the current gesture's number.
  var gestureCount: Int = 0
  /// During a step of a drag or a pinch, and the layout after it: how many pixels the hand has just moved.
  var handStep: Double = 0
  /// During an event and the layout after it: the latest feed, for a part that was not listed when that arrived.
  var feed: Feed?
}

/// A part's time, size and appearance. The part also uses its context to send requests to its ancestors or the host.
public struct Context {
  /// The shortest delay above zero, in seconds. It ensures that time advances in a chain of timed events.
  static let shortestWait: Double = 0.001

  /// Set this to `true` after using a tap, a key or a wheel event, so that no other part uses the event too.
  public var isHandled: Bool = false
  package var outbox: Outbox = .init()
  var environment: Environment
  var viewpoint: Viewpoint
  var access = InputAccess()
  var route = Route()
  var wheel = WheelRun()

  /// Creates the context of a root part. By default the pointer is in the middle of the window.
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
  /// The area of the part that the window and the surrounding placements leave visible. It may be empty.
  public var visibleArea: Rect { viewpoint.visibleArea }
  /// How the user wants things to look and move.
  public var appearance: Appearance { environment.appearance }
  /// Whether the user asked for no overshoot and no decorative animation. The kit's motions respect this automatically.
  public var reducedMotion: Bool { environment.appearance.reducedMotion }
  /// The pointer's last position, in the part's coordinates. Use it to find out where a wheel event happened.
  public var pointer: Point { viewpoint.pointer }
  /// Whether the part takes input. This is `false` while the part or an ancestor is disabled, covered or leaving.
  public var isEnabled: Bool { access.isEnabled }
  /// Whether the key that is being handled has come through a selected item. See ``Members/item(isSelected:_:)``.
  public var isInSelectedItem: Bool { route.isInSelectedItem }

  /// While the second tap of a double click is being handled, the time of the first tap. Otherwise it is `nil`.
  ///
  /// A part that has come under the pointer since that time should ignore the tap, which was not aimed at it.
  public var firstClickTime: Double? { route.firstClickTime }

  /// Whether the part or one of its descendants has the focus. Valid while a key is being handled.
  package var holdsFocus: Bool { route.node.map(route.snapshot.holdsFocus) ?? false }
  /// The parts with ids between this part and the action's element. Valid while an action is being handled.
  package var actionOwners: [String] { Array(route.actionOwners) }
  var measurer: (any Measurer)? { environment.measurer }
  var windowSize: Size { environment.windowSize }

  /// Sends a request to the host, such as `.refresh` to have the rows fetched again.
  public mutating func request(_ request: Request) {
    outbox.send(.request(request, lead: 0))
  }

  /// Creates a unique ticket to send with a request to a parent or an application. The answer brings the ticket back.
  public mutating func makeTicket() -> Ticket {
    outbox.ticketCount += 1
    return Ticket(number: outbox.ticketCount)
  }

  /// Withdraws a request whose answer is no longer needed. An application cancels its work on that request.
  public mutating func withdraw(_ ticket: Ticket) {
    outbox.send(.withdrawal(ticket))
  }

  /// Asks the ancestors, such as a scroll view or a sheet, to bring `area` of this part into view.
  public mutating func reveal(_ area: Rect) {
    outbox.send(.reveal(area.usable))
  }

  /// Moves the focus by `steps` ``Focusable`` parts once the event has been handled. Tab is one step.
  package mutating func moveFocus(by steps: Int) {
    if steps != 0 { outbox.send(.moveFocus(steps: steps)) }
  }

  mutating func reveal(y: Double, height: Double = 0) {
    reveal(Rect(x: 0, y: y, width: size.width, height: height))
  }

  /// The time at which a delay ends. Delays above zero are rounded up to `shortestWait`.
  func time(after seconds: Double) -> Double { seconds > 0 ? time + max(seconds, Self.shortestWait) : time }
}

// Reports, which need not be Sendable, leave a context before the call that made them returns to its host.
extension Context: @unchecked Sendable {}

/// Identifies one request, so that a late answer cannot be mistaken for the answer to another request.
public struct Ticket: Hashable, Sendable {
  let number: Int
}
