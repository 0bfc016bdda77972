extension Members {
  /// Adds a part in its animator's frame, moved by `offset`. A leaving part is only drawn: a gesture on it is
  /// cancelled, and its reports are discarded.
  mutating func add<Child: Part>(
    _ part: inout Child, id: some Hashable, on animator: inout ItemAnimator, by style: Choreography,
    movedBy offset: Point = .zero,
    widenedBy growth: Double = 0, isEnabled: Bool = true, letsPressesThrough: Bool = false,
    isDescribed: Bool = true
  ) -> [Child.Report] {
    add(&animator)
    if let (former, opacity) = animator.afterimage {
      draw { $0.undescribed { $0.faded(to: opacity) { $0.draw(part, in: former.moved(by: offset)) } } }
    }
    var frame = animator.frame.moved(by: offset)
    frame.width += growth
    let placements = animator.placements(of: frame, by: style, reducedMotion: context.reducedMotion)
    // An item that has not faded in yet must not take a press that is meant for whatever is visible there.
    let isUnseen = placements.dropLast().reduce(1) { $0 * $1.opacity } <= Placement.faintestOpacity
    var reports: [Child.Report] = []
    leaving(if: animator.isLeaving) { members in
      members.nest(in: frame, placed: placements.dropLast()) { members, frame in
        reports = members.add(
          &part, id: id, in: frame, placed: placements.last, hitArea: isUnseen ? .zero : nil, isEnabled: isEnabled,
          letsPressesThrough: letsPressesThrough, isDescribed: isDescribed)
      }
    }
    return reports
  }

  /// Lists `content` inside nested groups, one for each placement. `content` gets its frame in the innermost group.
  mutating func nest(
    in frame: Rect, placed placements: ArraySlice<Placement>, _ content: (inout Members, Rect) -> Void
  ) {
    guard let outermost = placements.first else {
      content(&self, frame)
      return
    }
    group(in: frame, placed: outermost, letsPressesThrough: true) {
      $0.nest(in: Rect(frame.size), placed: placements.dropFirst(), content)
    }
  }
}
