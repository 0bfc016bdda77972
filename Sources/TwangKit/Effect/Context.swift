/// The circumstances of an event, and the way to ask the host for something.
public struct Context {
  /// Timed events that each bring about the next must get somewhere.
  static let shortestWait: Double = 0.001

  /// The time of the event, in seconds.
  public package(set) var time: Double
  /// The part's size.
  public var size: Size { viewpoint.size }
  /// What the window and the placements around the part leave visible of it, as of this event. It may be empty.
  public var visibleArea: Rect { viewpoint.visibleArea }
  /// Whether the user asked for no overshoot and no ornament. The kit's motions see to that by themselves.
  public var reducedMotion: Bool { appearance.reducedMotion }
  /// How the user wants things to look and move.
  public let appearance: Appearance
  /// Where the pointer last was, such as under a turning wheel.
  public package(set) var pointer: Point {
    get { viewpoint.pointer }
    set { viewpoint.pointer = newValue }
  }
  /// Set it after using a tap, a key or a wheel, so that no other part uses it too.
  public var isHandled: Bool = false
  /// Whether an ``Event/feed(_:)`` answers the latest request. One that the host sends unasked ends no refresh.
  package var isAnswer: Bool = false
  /// The bytes of an ``Event/composing(_:)`` that the input method's cursor covers, unless that is at the end.
  package var draftCursor: Range<Int>?
  /// The parts with ids around the element that an ``Event/action(_:item:)`` is for, from the outermost still to reach.
  package var actionOwners: ArraySlice<String> = []

  package var outbox: Outbox = .init()
  package var measurer: (any Measurer)?
  var viewpoint: Viewpoint
  private(set) var windowSize: Size
  var ticketCount: Int = 0
  /// How many presses, wheel turns and keys the tree has had.
  var gestureCount: Int = 0
  /// Whether a key is on its way through the selected item of a collection.
  var isInSelectedItem: Bool = false
  /// The step of a drag that an item wants its collection to move it by.
  var carried: (drag: Drag, axis: Drag.Axis?)?
  var wantsToGoBack: Bool = false
  var hasPassedReport: Bool = false
  var hasForwarded: Bool = false
  /// What the part wants the user to see, in its own frame.
  var areaToReveal: Rect?
  /// Whether the part, or any around it, takes no input. A drag that is under way still reaches it.
  var isDisabled: Bool = false
  /// How many places on the focus is asked to go.
  var focusSteps: Int = 0

  package init(time: Double, size: Size, appearance: Appearance = Appearance()) {
    self.time = time
    self.appearance = appearance
    viewpoint = Viewpoint(size: size, pointer: size.center, openArea: Rect(size))
    windowSize = size
  }

  /// Asks the host for something.
  public mutating func request(_ request: Request) {
    outbox.requests.append((request, 0))
  }

  /// A new identity for a question to a parent or an application, which gives it back with the answer.
  public mutating func makeTicket() -> Ticket {
    ticketCount += 1
    return Ticket(number: ticketCount)
  }

  /// Says that a question no longer needs its answer. An application cancels the work on it.
  public mutating func withdraw(_ ticket: Ticket) {
    outbox.withdrawn.append(ticket)
  }

  /// Asks the parts around this one to bring some of it into view, as a scroll view and a sheet can.
  public mutating func reveal(_ area: Rect) {
    areaToReveal = area.usable
  }

  /// Moves the focus to the next ``Focusable`` part or the one before, as Tab does, once the event has been handled.
  package mutating func moveFocus(forward: Bool) {
    focusSteps += forward ? 1 : -1
  }

  mutating func reveal(y: Double, height: Double = 0) {
    reveal(Rect(x: 0, y: y, width: size.width, height: height))
  }

  /// When a wait ends: at once, or else no sooner than the shortest.
  func time(after seconds: Double) -> Double { seconds > 0 ? time + max(seconds, Self.shortestWait) : time }

  /// The same circumstances at another time, with nothing asked yet.
  func at(_ time: Double) -> Context {
    var other = Context(time: time, size: size, appearance: appearance)
    other.viewpoint = viewpoint
    other.windowSize = windowSize
    other.measurer = measurer
    return other
  }

  static var initial: Context { Context(time: 0, size: .defaultWindow) }
}

// Reports, which need not be Sendable, leave a context before the call that made them returns to its host.
extension Context: @unchecked Sendable {}

/// The identity of one question, so that a late answer cannot be taken for that of another.
public struct Ticket: Hashable, Sendable {
  let number: Int
}
