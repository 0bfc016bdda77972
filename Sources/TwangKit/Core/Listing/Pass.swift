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
  var isAtRest: Bool = true
  private(set) var wakeTime: Double?

  mutating func wake(at time: Double?) {
    if let time, time < wakeTime ?? .infinity { wakeTime = time }
  }

  mutating func include(_ other: Activity) {
    isAtRest = isAtRest && other.isAtRest
    wake(at: other.wakeTime)
  }
}

extension Part {
  /// Runs the advance pass, and returns whether everything rests. A frame skips the members that are listed as still.
  mutating func runAdvancePass(in context: Context, isForFrame: Bool) -> Bool {
    var members = Members(.advance, context: context)
    members.isForFrame = isForFrame
    list(members: &members)
    return members.activity.isAtRest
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
