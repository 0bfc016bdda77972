/// Finds the parts for drags, taps, long presses and pinches, of which one at a time can be under way.
struct GestureRouter {
  private var arbiter = DragArbiter()
  /// The way to the part on which the gesture began, until no tap can follow.
  private var trail: Trail?
  /// A press that has not moved, on a part that wants it if it lasts.
  private var press: (part: PartAddress, point: Point, dueTime: Double)?
  private var pinch: (part: PartAddress, latest: Pinch)?
  /// Whether the latest press has become something else, or has lost its part, and so ends in no tap.
  private var isPressSpent: Bool = false

  var isBusy: Bool { arbiter.isActive || pinch != nil }
  var longPressDueTime: Double? { press?.dueTime }

  mutating func handle(_ drag: Drag, wanted: InputKinds, in root: inout some Part, context: inout Context) {
    if drag.phase != .moved || drag.axis != nil { press = nil }
    guard drag.phase == .began else {
      arbiter.go(on: drag, in: &root, context: &context)
      if drag.isOver, !drag.endsInTap, pinch == nil { trail = nil }
      return
    }
    isPressSpent = false
    if let pinch { handle(pinch.latest.cancelled, in: &root, context: &context) }
    arbiter.cancel(in: &root, context: &context)
    let parts = root.parts(under: drag.start, in: &context)
    watch(parts[0], in: root, context: context)
    if wanted.contains(.longPress), !drag.isByTouchpad,
      let part = root.first(of: parts, wanting: .longPress, in: &context)
    {
      press = (part, drag.start, context.time + Director.longPressTime)
    }
    arbiter.begin(drag, on: parts, in: &root, context: &context)
  }

  /// Gives the root a tap, unless other ids or another control lie under it than were pressed.
  mutating func tap(at point: Point, in root: inout some Part, context: inout Context) {
    func ids(on path: [MemberKey]) -> [MemberKey] { path.filter { $0.name.id != nil } }
    let pressed = trail.take()?.path
    guard !isPressSpent else { return }
    if let pressed, case let now = root.parts(under: point, in: &context)[0].path, now != pressed {
      guard ids(on: now) == ids(on: pressed), now.last?.name.type.isControl != true else { return }
    }
    root.receive(.tap(point), in: &context)
  }

  mutating func recognizeLongPress(in root: inout some Part, context: inout Context) {
    guard let (part, point, _) = press.take() else { return }
    isPressSpent = true
    arbiter.award(to: part, in: &root, context: &context)
    root.send(.longPress(part.inward.apply(to: point)), to: part, in: &context)
  }

  mutating func handle(_ step: Pinch, in root: inout some Part, context: inout Context) {
    if step.phase == .began, case let parts = root.parts(under: step.start, in: &context),
      let part = root.first(of: parts, wanting: .pinch, in: &context)
    {
      press = nil
      isPressSpent = true
      watch(part, in: root, context: context)
      arbiter.cancel(in: &root, context: &context)
      pinch = (part, step)
    }
    guard let part = pinch?.part else { return }
    pinch = step.isOver ? nil : (part, step)
    if step.isOver { trail = nil }
    root.send(.pinch(step.seen(through: part.inward)), to: part, in: &context)
  }

  /// Cancels the gesture for the parts that have gone or shifted, and says whether there were any.
  mutating func dropLostParts(in root: inout some Part, context: inout Context, isThorough: Bool) -> Bool {
    guard let loss = trail?.follow(in: root, context: context, isThorough: isThorough) else { return false }
    isPressSpent = true
    arbiter.drop(loss, in: &root, context: &context)
    if let part = press?.part, loss.whereabouts(of: part) != nil { press = nil }
    if let (part, latest) = pinch, let places = loss.whereabouts(of: part) {
      pinch = nil
      for place in places { root.send(.pinch(latest.cancelled.seen(through: part.inward)), to: place, in: &context) }
    }
    return true
  }

  private mutating func watch(_ part: PartAddress, in root: some Part, context: Context) {
    trail = Trail(part.path)
    _ = trail?.follow(in: root, context: context)
  }
}
