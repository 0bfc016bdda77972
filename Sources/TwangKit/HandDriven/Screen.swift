/// A tree of parts that is driven by hand, through `handle`, `advance`, `draw` and `isAtRest` alone.
///
/// It arbitrates its own drags and keeps its own time, and its parameters go by their own names, without their path.
/// Twang does the first two for any effect, so one needs a screen only to keep such names, or to be driven by hand.
public struct Screen<Root: Part>: Part {
  /// The tree. After a change from outside, its layout follows with the next event.
  public var root: Root
  private var director = Director()
  private var latest: Context = .initial
  /// Wakes whatever runs this screen, so that what was asked for between two events does not wait for the next.
  private var alarm = Alarm()

  /// Creates a screen.
  public init(_ root: Root) {
    self.root = root
  }

  /// Whether the tree rests.
  public var isAtRest: Bool { root.isAtRest }

  /// What the tree wants, but for long presses, which it times itself.
  public var wantedInputs: InputKinds { director.wishes.inputs.subtracting(.longPress) }
  /// The tree's choice.
  public var cursor: CursorShape? { director.wishes.cursor }

  /// Lists nothing of the tree, which it runs itself.
  public mutating func list(members: inout Members) {
    members.add(&alarm)
  }

  /// Gives the tree an event. What its root reports, this screen reports.
  public mutating func handle(_ event: Event, in context: inout Context) {
    context.outbox.append(latest.outbox)
    latest = context.at(context.time)
    switch event {
    case .alarm, .motionEnded: break
    default: director.handle(event, in: &root, context: &context)
    }
    alarm.dueTime = director.wishes.wakeTime
  }

  /// Brings the tree up to `time`, through each timed event on the way.
  public mutating func advance(to time: Double) {
    while let due = director.wishes.wakeTime, due <= time {
      latest.time = due
      director.raiseDueEvents(in: &root, context: &latest)
    }
    root.advance(to: time)
  }

  /// Draws the tree.
  public func draw(in canvas: inout Canvas) {
    root.draw(in: &canvas)
  }

  /// What the root reports.
  public typealias Report = Root.Report
}

/// A ``Screen``, whatever its root. No listing leads into it.
package protocol HandDrivenTree: FlatParameterScope {
  var tree: any Part { get }
}

extension Screen: HandDrivenTree {
  package var tree: any Part { root }
}
