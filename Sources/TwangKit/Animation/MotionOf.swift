/// A ``Motion`` of a point, a size, a rectangle or a colour: `var center = MotionOf(Point.zero)`.
public struct MotionOf<Value: Animatable>: Moving, Sendable {
  var components: [Motion]

  /// Creates a motion at rest.
  public init(_ value: Value) {
    components = value.components.map(Motion.init)
  }

  /// The current value.
  public var value: Value { Value(components: components.map(\.value)) }
  /// The value at which the current animation ends. At rest it equals ``value``.
  public var target: Value { Value(components: components.map(\.target)) }
  /// The velocity of each component, in units a second. Movement from following a drag is not included.
  public var velocity: Value { Value(components: components.map(\.velocity)) }
  /// Whether no animation is running, and none is scheduled to start after a delay.
  public var isAtRest: Bool { components.allSatisfy(\.isAtRest) }
  /// Whether this motion caused the ``Event/motionEnded`` that is being handled. It is true only once every component
  /// has stopped.
  public var hasJustEnded: Bool { components.contains(where: \.hasJustEnded) && components.allSatisfy(\.isStill) }

  /// Brings ``value`` and ``velocity`` up to `time`.
  public mutating func advance(to time: Double) {
    for index in components.indices where !components[index].isAtRest { components[index].advance(to: time) }
  }

  /// Sets the value at once, and cancels any running or scheduled animation.
  public mutating func jump(to value: Value) {
    order(value) { $0.jump(to: $1) }
  }

  /// Starts following a gesture. Pass the value that you compute from the gesture at its start. Any difference from the
  /// current value fades out over 0.25 s, so the motion does not jump.
  public mutating func grab(at value: Value, in context: Context) {
    order(value) { $0.grab(at: $1, in: context) }
  }

  /// Moves to the `value` that you compute from the gesture. Call it for each update after ``grab(at:in:)``, whose
  /// difference continues to fade out.
  public mutating func follow(_ value: Value) {
    order(value) { $0.follow($1) }
  }

  /// Follows a `value` that you compute from the drag. Call it for every event of the drag. Any difference from the
  /// current value at the start of the drag fades out over 0.25 s.
  public mutating func follow(_ value: Value, during drag: Drag, in context: Context) {
    order(value) { $0.follow($1, during: drag, in: context) }
  }

  /// Moves to `distance` from the value at the start of the drag. Use it for a card: call it for every event of the
  /// drag, with a distance such as `drag.translation`.
  public mutating func follow(by distance: Value, during drag: Drag) {
    order(distance) { $0.follow(by: $1, during: drag) }
  }

  /// Springs to `target`. The spring starts with `velocity`, in units a second, or by default with the motion's current
  /// velocity. With reduced motion it does not overshoot.
  public mutating func spring(to target: Value, by spring: Spring, velocity: Value? = nil, in context: Context) {
    var speeds = velocity?.components.makeIterator()
    order(target) { $0.spring(to: $1, by: spring, velocity: speeds?.next(), in: context) }
  }

  /// Springs to `target`, unless the motion is already heading there. You can call this after every event.
  public mutating func aim(at target: Value, by spring: Spring, in context: Context) {
    order(target) { $0.aim(at: $1, by: spring, in: context) }
  }

  /// Springs to `target` after `delay` seconds. The current animation continues until then.
  public mutating func spring(to target: Value, by spring: Spring, after delay: Double, in context: Context) {
    order(target) { $0.spring(to: $1, by: spring, after: delay, in: context) }
  }

  /// Eases to `target` in `duration` seconds, starting after `delay`.
  public mutating func ease(
    to target: Value, duration: Double, curve: Curve = .easeInOut, after delay: Double = 0, in context: Context
  ) {
    order(target) { $0.ease(to: $1, duration: duration, curve: curve, after: delay, in: context) }
  }

  /// Calls `body` with each component's motion and the matching component of `value`.
  private mutating func order(_ value: Value, _ body: (inout Motion, Double) -> Void) {
    for (index, number) in zip(components.indices, value.components) { body(&components[index], number) }
  }
}

/// A value made of several motions, each with a name such as `x` or `width`.
package protocol MotionGroup {
  var namedMotions: [(name: String, motion: Motion)] { get }
}

extension MotionOf: MotionGroup {
  package var namedMotions: [(name: String, motion: Motion)] {
    let labels = Mirror(reflecting: target).children.compactMap(\.label)
    return components.enumerated().map { (labels.count == components.count ? labels[$0] : String($0), $1) }
  }
}
