/// A drag that goes on by itself after its release, and slows down exactly as a coasting ``Motion`` does.
struct Momentum {
  /// The seconds between the steps that the parts get. A frame between two steps takes one more, on a copy.
  private static let interval: Double = 1 / 120

  private let release: Drag
  private let axis: Drag.Axis
  /// The distance from the release along the axis.
  private var travel = Motion()
  private var time: Double

  init(after release: Drag, along axis: Drag.Axis, at time: Double) {
    self.release = release
    self.axis = axis
    self.time = time
    travel.coast(velocity: release.velocity[axis], in: Context(time: time, size: .zero))
  }

  var nextStepTime: Double { time + Self.interval }
  var remainingDistance: Double { travel.target - travel.value }

  /// The drag's present step.
  var drag: Drag {
    var drag = release
    drag.phase = .moved
    drag.location[axis] += travel.value
    drag.velocity = Point(travel.velocity, along: axis)
    drag.isMomentum = true
    return drag
  }

  /// Returns the distance since the last call.
  mutating func advance(to time: Double) -> Double {
    let before = travel.value
    travel.advance(to: time)
    self.time = time
    return travel.value - before
  }
}
