/// Why Twang is running a part's listing. Every pass has the true time, size, appearance and fonts.
enum Pass {
  /// Brings each listed value up to the context's time, and finds out whether all of them rest.
  case advance
  /// Calls `updateLayout` on each part, and records a ``LayoutSnapshot``.
  case layout
  /// Takes an event to the parts that it is for. ``Dispatch`` says which.
  case dispatch
  /// Draws, on a copy of the part.
  case draw
}

/// Whether some members need frames, and when they next need to be woken if no input arrives.
struct Activity {
  /// Whether nothing moves, apart from loops.
  var isSettled: Bool = true
  /// The longest period of the loops that are running, or 0 if there is none.
  var loopPeriod: Double = 0
  /// Whether there are items whose spots follow other moving values.
  var hasSpots: Bool = false
  private var exactWakeTime: Double?
  /// From the earliest to the latest of the times that were given to `wake(notBefore:)`.
  private var looseWakeTimes: ClosedRange<Double>?

  var isAtRest: Bool { isSettled && loopPeriod == 0 }

  var wakeTime: Double? {
    // Each layout serves a quarter of the span that is left, so a stagger of n items needs about log n layouts.
    guard let loose = looseWakeTimes else { return exactWakeTime }
    let span = loose.upperBound - loose.lowerBound
    return min(span < 0.1 ? loose.upperBound : loose.lowerBound + span / 4, exactWakeTime ?? .infinity)
  }

  mutating func wake(at time: Double?) {
    if let time, time < exactWakeTime ?? .infinity { exactWakeTime = time }
  }

  /// Asks for a layout that may come late, so that one layout can serve many such requests.
  mutating func wake(notBefore time: Double) {
    looseWakeTimes = min(looseWakeTimes?.lowerBound ?? time, time)...max(looseWakeTimes?.upperBound ?? time, time)
  }

  mutating func include(_ other: Activity) {
    isSettled = isSettled && other.isSettled
    loopPeriod = max(loopPeriod, other.loopPeriod)
    hasSpots = hasSpots || other.hasSpots
    wake(at: other.exactWakeTime)
    guard let times = other.looseWakeTimes else { return }
    wake(notBefore: times.lowerBound)
    wake(notBefore: times.upperBound)
  }
}

extension Part {
  /// Runs the advance pass, and returns what still moves. A frame skips the members that are listed as still.
  mutating func runAdvancePass(in context: Context, isForFrame: Bool) -> Activity {
    var members = Members(.advance, context: context)
    members.isForFrame = isForFrame
    list(members: &members)
    return members.activity
  }

  /// Runs the layout pass once. `isSought` picks the members to copy into the snapshot's matches.
  mutating func runLayoutPass(in context: inout Context, seeking isSought: ((MemberName) -> Bool)? = nil)
    -> LayoutSnapshot
  {
    var members = Members(.layout, context: context)
    members.isSought = isSought
    let name = MemberName(of: self, id: Never?.none, line: 0)
    members.recordNode(name: name, options: MemberOptions(place: ResolvedPlacement(members.bounds, nil))) {
      $0.layOutContents(of: &self)
    }
    context = members.context
    members.snapshot.finish(with: members.activity)
    return members.snapshot
  }

  /// Lays out a copy of the part as if it filled a window of the context's size, and discards what the copy reports.
  func layoutOfCopy(in context: Context, seeking isSought: ((MemberName) -> Bool)? = nil) -> LayoutSnapshot {
    var copy = self
    var context = context
    context.viewpoint = Viewpoint(size: context.size, pointer: context.pointer, openArea: Rect(context.size))
    return copy.runLayoutPass(in: &context, seeking: isSought)
  }
}
