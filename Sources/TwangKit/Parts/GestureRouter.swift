/// Finds the parts for drags, long presses and pinches, of which one at a time can be under way.
struct GestureRouter {
  private var arbiter = DragArbiter()
  /// A press that has not moved, on a part that wants it if it lasts.
  private var press: (part: PartAddress, point: Point, dueTime: Double)?
  private var pinch: (part: PartAddress, latest: Pinch)?
  /// Whether the latest press has become something else, and so ends in no tap.
  private(set) var isPressSpent: Bool = false

  var isBusy: Bool { arbiter.isActive || pinch != nil }
  var longPressDueTime: Double? { press?.dueTime }

  mutating func handle(_ drag: Drag, wanted: InputKinds, in root: inout some Part, context: inout Context) {
    if drag.phase != .moved || drag.axis != nil { press = nil }
    if drag.phase == .began {
      isPressSpent = false
      if let pinch { handle(pinch.latest.cancelled, in: &root, context: &context) }
      if wanted.contains(.longPress), !drag.isByTouchpad,
        let part = root.innermostPart(under: drag.start, wanting: .longPress, in: &context)
      {
        press = (part, drag.start, context.time + Director.longPressTime)
      }
    }
    arbiter.handle(drag, in: &root, context: &context)
  }

  mutating func recognizeLongPress(in root: inout some Part, context: inout Context) {
    guard let (part, point, _) = press.take() else { return }
    isPressSpent = true
    arbiter.award(to: part, in: &root, context: &context)
    root.send(.longPress(point - part.origin), to: part, in: &context)
  }

  mutating func handle(_ step: Pinch, in root: inout some Part, context: inout Context) {
    if step.phase == .began, let part = root.innermostPart(under: step.start, wanting: .pinch, in: &context) {
      press = nil
      isPressSpent = true
      arbiter.cancel(in: &root, context: &context)
      pinch = (part, step)
    }
    guard let part = pinch?.part else { return }
    pinch = step.isOver ? nil : (part, step)
    var local = step
    local.start = step.start - part.origin
    local.location = step.location - part.origin
    root.send(.pinch(local), to: part, in: &context)
  }
}
