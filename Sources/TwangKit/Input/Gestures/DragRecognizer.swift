/// Turns a press, its moves and its release into the steps of a ``Drag``.
package struct DragRecognizer: Sendable {
  /// Within this many pixels of the press, the drag has no axis and can still be a tap.
  private static let slop: Double = 6
  /// A thumb wobbles as it lands, so the axis is not final within this many pixels. The value comes from libadwaita.
  private static let finalAxisDistance: Double = 16
  /// The pointer has rested once it has been still for longer than this many seconds.
  private static let shortestRest: Double = 0.02

  package private(set) var drag: Drag
  private var tracker = VelocityTracker()
  private var movedTime: Double

  package init(pressAt point: Point, time: Double, isByTouchpad: Bool = false) {
    drag = Drag(phase: .began, start: point, location: point, isByTouchpad: isByTouchpad)
    movedTime = time
    tracker.add(point, at: time)
  }

  package mutating func move(to point: Point, time: Double) {
    tracker.add(point, at: time)
    noteRest(until: time)
    if point != drag.location { movedTime = time }
    drag.phase = .moved
    drag.location = point
    drag.velocity = tracker.velocity(at: time)
    let way = drag.translation
    guard !drag.isAxisFinal, way.length > Self.slop else { return }
    drag.isAxisFinal = way.length > Self.finalAxisDistance
    if drag.axis == nil || drag.isAxisFinal { drag.axis = abs(way.x) > abs(way.y) ? .horizontal : .vertical }
  }

  /// Moves the drag without taking a sample, so that its velocity and its axis stay as they are.
  package mutating func place(at point: Point) {
    drag.location = point
  }

  package mutating func release(time: Double) {
    noteRest(until: time)
    drag.phase = .ended
    drag.velocity = tracker.velocity(at: time)
  }

  package mutating func cancel() {
    drag.phase = .cancelled
    drag.velocity = .zero
  }

  private mutating func noteRest(until time: Double) {
    if time - movedTime > Self.shortestRest + 1e-9 { drag.hasRested = true }
  }
}
