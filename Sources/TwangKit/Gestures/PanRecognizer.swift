/// Turns a press, its moves and its release into the steps of a ``Drag``.
package struct PanRecognizer: Sendable {
  /// A hand that stays this close to the press has not set out yet.
  private static let slop: Double = 6

  package private(set) var drag: Drag
  private var tracker = VelocityTracker()

  package init(pressAt point: Point, time: Double, isByTouchpad: Bool = false) {
    drag = Drag(phase: .began, start: point, location: point, isByTouchpad: isByTouchpad)
    tracker.add(point, at: time)
  }

  package mutating func move(to point: Point, time: Double) {
    tracker.add(point, at: time)
    drag.phase = .moved
    drag.location = point
    drag.velocity = tracker.velocity(at: time)
    let way = drag.translation
    if drag.axis == nil, way.length > Self.slop { drag.axis = abs(way.x) > abs(way.y) ? .horizontal : .vertical }
  }

  package mutating func release(time: Double) {
    drag.phase = .ended
    drag.velocity = tracker.velocity(at: time)
  }

  package mutating func cancel() {
    drag.phase = .cancelled
    drag.velocity = .zero
  }
}
