/// Runs a tree of parts: it routes drags, lays the tree out after each event, and raises timed events at their times.
package struct Director {
  /// Parts that answer each other for ever, or at no delay, are stopped after this many rounds.
  private static let mostRounds: Int = 64

  /// When an alarm will ring, or a listed motion will start or end.
  package private(set) var dueTime: Double?
  private var arbiter: DragArbiter = DragArbiter()
  private var ticketCount: Int = 0

  package init() {}

  package mutating func handle(_ event: Event, in root: inout some Part, context: inout Context) {
    context.ticketCount = max(context.ticketCount, ticketCount)
    if case .drag(let drag) = event {
      arbiter.handle(drag, in: &root, context: &context)
    } else {
      root.receive(event, in: &context)
    }
    layOut(&root, context: &context)
  }

  /// Lets something other than an event change the tree.
  package mutating func change<Root: Part>(
    _ root: inout Root, context: inout Context, _ body: (inout Root, inout Context) -> Void
  ) {
    context.ticketCount = max(context.ticketCount, ticketCount)
    body(&root, &context)
    layOut(&root, context: &context)
  }

  /// Advances to the next timed event, and raises it. `context` has its time.
  package mutating func raiseDueEvents(in root: inout some Part, context: inout Context) {
    for _ in 0..<Self.mostRounds {
      root.advance(to: context.time)
      change(&root, context: &context) { $0.announceWhatIsDue(in: &$1) }
      guard let dueTime, dueTime <= context.time else { return }
    }
    dueTime = nil
  }

  /// A parent that hears a report may change parts that are already laid out, so that takes another round.
  private mutating func layOut(_ root: inout some Part, context: inout Context) {
    let hadPassedReport = context.hasPassedReport
    for _ in 0..<Self.mostRounds {
      context.hasPassedReport = false
      dueTime = root.layOutTree(in: &context).map { max($0, context.time) }
      guard context.hasPassedReport else { break }
    }
    context.hasPassedReport = hadPassedReport
    ticketCount = context.ticketCount
  }
}
