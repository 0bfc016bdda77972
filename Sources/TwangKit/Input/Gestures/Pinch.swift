/// One step of a pinch by two fingers, on a touch screen or a touchpad. It begins and ends as a ``Drag`` does.
public struct Pinch: Hashable, Sendable {
  /// The stage that the pinch has reached.
  public internal(set) var phase: Drag.Phase
  /// The midpoint between the fingers when the pinch began. On a touchpad, this is the pointer's position.
  public internal(set) var start: Point
  /// The current midpoint between the fingers.
  public internal(set) var location: Point
  /// The distance between the fingers, as a multiple of what it was at first.
  public internal(set) var scale: Double = 1
  /// The midpoint's velocity, in pixels per second.
  public internal(set) var velocity: Point = .zero
  /// The change of ``scale`` per second.
  public internal(set) var scaleVelocity: Double = 0

  /// How far the midpoint has moved since the pinch began, in pixels.
  public var translation: Point { location - start }
  /// Whether this is the pinch's last step.
  public var isOver: Bool { phase == .ended || phase == .cancelled }

  package var cancelled: Pinch { Pinch(phase: .cancelled, start: start, location: location, scale: scale) }

  /// The same step, converted by `toLocal` into a part's coordinates.
  func seen(through toLocal: PointMap) -> Pinch {
    Pinch(
      phase: phase, start: toLocal.apply(to: start), location: toLocal.apply(to: location), scale: scale,
      velocity: toLocal.affine.carry(velocity), scaleVelocity: scaleVelocity)
  }
}

/// Turns the midpoint and the spread of two fingers into the steps of a ``Pinch``.
package struct PinchRecognizer: Sendable {
  package private(set) var pinch: Pinch
  private var places = VelocityTracker()
  private var scales = VelocityTracker()

  package init(at point: Point, time: Double) {
    pinch = Pinch(phase: .began, start: point, location: point)
    places.add(point, at: time)
    scales.add(Point(1, 0), at: time)
  }

  package mutating func move(to point: Point, scale: Double, time: Double) {
    places.add(point, at: time)
    scales.add(Point(scale, 0), at: time)
    place(at: point, scale: scale)
    enter(.moved, time: time)
  }

  /// Moves the pinch without taking a sample, so that its velocities stay as they are.
  package mutating func place(at point: Point, scale: Double) {
    pinch.location = point
    pinch.scale = scale
  }

  package mutating func release(time: Double) {
    enter(.ended, time: time)
  }

  private mutating func enter(_ phase: Drag.Phase, time: Double) {
    pinch.phase = phase
    pinch.velocity = places.velocity(at: time)
    pinch.scaleVelocity = scales.velocity(at: time).x
  }
}
