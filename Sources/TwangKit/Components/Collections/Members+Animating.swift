extension Members {
  /// Adds a part in its animator's frame, moved by `offset` and placed by `outer`. A leaving part is only drawn: a gesture on it is
  /// cancelled, and its reports are discarded.
  mutating func add<Child: Part>(
    _ part: inout Child, id: some Hashable, on animator: inout ItemAnimator, by style: Choreography,
    movedBy offset: Point = .zero,
    widenedBy growth: Double = 0, placed outer: Placement? = nil, isEnabled: Bool = true,
    letsPressesThrough: Bool = false,
    isDescribed: Bool = true
  ) -> [Child.Report] {
    add(itemAnimator: &animator)
    // The collection drops the item at its next layout, which may come a little later.
    guard !animator.hasLeft else { return [] }
    if let (former, opacity) = animator.afterimage {
      draw { $0.undescribed { $0.faded(to: opacity) { $0.draw(part, in: former.moved(by: offset)) } } }
    }
    var frame = animator.frame.moved(by: offset)
    frame.width += growth
    var placements = animator.placements(of: frame, by: style, reducedMotion: context.reducedMotion)
    if var outer {
      outer.elevation += placements[0].elevation
      placements.insert(outer, at: 0)
    }
    raise(part, in: frame, placed: &placements, by: animator.rise.value)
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

  /// Advances an item's animator, and asks for a layout near the time at which it changes course.
  private mutating func add(itemAnimator animator: inout ItemAnimator) {
    guard pass == .advance || pass == .layout else { return }
    animator.advance(to: context.time)
    if !animator.isAtRest { activity.isSettled = false }
    guard pass == .layout, let time = animator.nextLayoutTime, time > context.time else { return }
    activity.wake(notBefore: time)
  }

  /// Brings a part in front of its siblings as `rise` goes from 0 to 1. In between, the part is drawn at both depths
  /// and dissolves from one to the other, so that the order never changes with a jump.
  private mutating func raise(_ part: some Part, in frame: Rect, placed placements: inout [Placement], by rise: Double)
  {
    guard rise > 0 else { return }
    var front = placements
    front[0].elevation += 1000
    guard rise < 1 else {
      placements = front
      return
    }
    front[front.count - 1].opacity *= rise.progress(from: 0, to: 0.7)
    placements[placements.count - 1].opacity *= 1 - rise.progress(from: 0.7, to: 1)
    // The part itself is listed at the depth that shows more, and so takes the presses there.
    let copy = rise > 0.5 ? placements : front
    if rise > 0.5 { placements = front }
    nest(in: frame, placed: copy[...]) { members, frame in
      members.draw { $0.undescribed { $0.draw(part, in: frame) } }
    }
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
