import TwangKit

/// Moving and pouring the card, by hand and by keys.
extension JellyCard {
  /// What a drag moves, and where that was at the press.
  enum Hold {
    case card(center: Point)
    case pouring(from: Double)
  }

  /// An arrow key throws the card at this many pixels a second.
  private static var nudge: Double { 600 }

  /// Claims drags that start on the card or, while the card pours, anywhere between it and its icon.
  public var dragClaim: DragClaim? {
    let card = frame.inset(by: -JellyShape.margin)
    let area = poured.value >= 1 ? dock.icon : card.union(poured.value > 0 ? dock.icon : card)
    return DragClaim.everything.starting(in: area).yieldingToTaps()
  }

  /// Follows drags. Keys move and minimise the card unless a part inside handles them.
  public mutating func handle(_ event: Event, in context: inout Context) {
    if case .drag(let drag) = event {
      follow(drag, in: context)
      return
    }
    forwardToMembers(event, in: &context)
    guard !context.isHandled, hold == nil else { return }
    switch event {
    case .key("m") where usesLetterKeys && icon != nil: isMinimized.toggle()
    case .action("minimize", _): isMinimized = true
    case _ where isMinimized: return
    case .key(.left), .action("move-left", _): push(Point(-1, 0), in: context)
    case .key(.right), .action("move-right", _): push(Point(1, 0), in: context)
    case .key(.up), .action("move-up", _): push(Point(0, -1), in: context)
    case .key(.down), .action("move-down", _): push(Point(0, 1), in: context)
    default: return
    }
    context.isHandled = true
  }

  mutating func pour(velocity: Double, in context: Context) {
    let goal: Double = isMinimized ? 1 : 0
    let way = goal - poured.value
    guard way != 0 else {
      poured.jump(to: goal)
      return
    }
    // The curve starts at the given velocity, even if that points the other way, and ends at rest.
    let time = duration * sqrt(abs(way))
    let lift = (velocity * time / way / 3).clamped(to: -1e3...1)
    poured.ease(to: goal, duration: time, curve: Curve(1 / 3, lift, 2 / 3, 1), in: context)
  }

  private mutating func follow(_ drag: Drag, in context: Context) {
    if drag.phase == .began { take(at: drag.start, in: context) }
    let isDeliberate = drag.phase == .ended && drag.axis != nil
    switch hold {
    case .card(let start):
      let place = start + drag.translation
      x.move(to: place.x, in: context)
      y.move(to: place.y, in: context)
      guard drag.isOver else { return }
      hold = nil
      coast(velocity: drag.velocity, in: context)
      if isDeliberate, icon != nil, dock.isHit(from: drag.location, velocity: drag.velocity) { isMinimized = true }
    case .pouring(let start):
      let height = max(dock.icon.midY - frame.minY, frame.height)
      poured.jump(to: (start + drag.translation.y / height).clamped(to: 0...1))
      guard drag.isOver else { return }
      hold = nil
      if isDeliberate { isMinimized = poured.value.projected(by: drag.velocity.y / height) > 0.5 }
      pour(velocity: drag.velocity.y / height, in: context)
    case nil: break
    }
  }

  private mutating func take(at place: Point, in context: Context) {
    let shape = shape(in: context)
    if poured.value > 0 {
      let card = shape.warp.outline(in: Rect(frame.size)).moved(by: frame.origin)
      guard dock.icon.contains(place) || card.contains(place) || (context.reducedMotion && frame.contains(place)) else {
        return
      }
      hold = .pouring(from: poured.value)
      return
    }
    let point = shape.point(at: place)
    guard Rect(center: .zero, size: frame.size).contains(point) else { return }
    setGrip(point, in: context)
    hold = .card(center: center)
  }

  /// The wobble leaves the grip in place. So the card's centre moves by as much as the new grip was displaced.
  private mutating func setGrip(_ point: Point, in context: Context) {
    let shift = shape(in: context).displacement(of: point)
    grip = point
    x.take(at: point, shift: shift.x, in: context)
    y.take(at: point, shift: shift.y, in: context)
  }

  /// Pulls the card by its leading edge.
  private mutating func push(_ direction: Point, in context: Context) {
    let velocity = Point(x.position.velocity, y.position.velocity) / 2 + direction * Self.nudge
    setGrip(Point(direction.x * frame.width, direction.y * frame.height) / 2, in: context)
    coast(velocity: velocity, in: context)
  }

  private mutating func coast(velocity: Point, in context: Context) {
    let range = restingArea
    x.coast(velocity: velocity.x, within: range.x, in: context)
    y.coast(velocity: velocity.y, within: range.y, in: context)
  }
}
