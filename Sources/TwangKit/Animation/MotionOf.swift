/// A ``Motion`` of a point, a size, a rectangle or a colour: `var center = MotionOf(Point.zero)`.
public struct MotionOf<Value: Animatable>: Moving, Sendable {
  var components: [Motion]

  /// Creates a motion at rest.
  public init(_ value: Value) {
    components = value.components.map(Motion.init)
  }

  /// The value now.
  public var value: Value { Value(components: components.map(\.value)) }
  /// Where it is heading.
  public var target: Value { Value(components: components.map(\.target)) }
  /// How fast each of its numbers changes, in units a second. Following the hand does not count.
  public var velocity: Value { Value(components: components.map(\.velocity)) }
  /// Whether it has arrived, and waits to start nothing else.
  public var isAtRest: Bool { components.allSatisfy(\.isAtRest) }
  /// Whether it is a cause of the ``Event/motionEnded`` that is being handled.
  public var hasJustEnded: Bool { components.contains(where: \.hasJustEnded) && components.allSatisfy(\.isStill) }

  /// Brings ``value`` and ``velocity`` up to `time`.
  public mutating func advance(to time: Double) {
    for index in components.indices where !components[index].isAtRest { components[index].advance(to: time) }
  }

  /// Stops at `value` at once.
  public mutating func jump(to value: Value) {
    order(value) { $0.jump(to: $1) }
  }

  /// Catches the motion for a gesture whose formula now gives `value`. The difference fades in a quarter of a second.
  public mutating func grab(at value: Value, in context: Context) {
    order(value) { $0.grab(at: $1, in: context) }
  }

  /// Moves with a gesture's formula, keeping what is left of the difference from ``grab(at:in:)``.
  public mutating func follow(_ value: Value) {
    order(value) { $0.follow($1) }
  }

  /// Goes to `value` through a drag. Any gap at the press fades in a quarter of a second.
  public mutating func follow(_ value: Value, during drag: Drag, in context: Context) {
    order(value) { $0.follow($1, during: drag, in: context) }
  }

  /// Moves by `distance` from wherever it was when the drag began, as a card does.
  public mutating func follow(by distance: Value, during drag: Drag) {
    order(distance) { $0.follow(by: $1, during: drag) }
  }

  /// Springs to `target`, starting with `velocity` or else its own. With reduced motion it does not overshoot.
  public mutating func spring(to target: Value, by spring: Spring, velocity: Value? = nil, in context: Context) {
    var speeds = velocity?.components.makeIterator()
    order(target) { $0.spring(to: $1, by: spring, velocity: speeds?.next(), in: context) }
  }

  /// Springs to `target`, unless it is heading there already.
  public mutating func aim(at target: Value, by spring: Spring, in context: Context) {
    order(target) { $0.aim(at: $1, by: spring, in: context) }
  }

  /// Springs to `target` after `delay` seconds. Until then it goes on as it was.
  public mutating func spring(to target: Value, by spring: Spring, after delay: Double, in context: Context) {
    order(target) { $0.spring(to: $1, by: spring, after: delay, in: context) }
  }

  /// Eases to `target` in `duration` seconds, starting after `delay`.
  public mutating func ease(
    to target: Value, duration: Double, curve: Curve = .easeInOut, after delay: Double = 0, in context: Context
  ) {
    order(target) { $0.ease(to: $1, duration: duration, curve: curve, after: delay, in: context) }
  }

  private mutating func order(_ value: Value, _ body: (inout Motion, Double) -> Void) {
    for (index, number) in zip(components.indices, value.components) { body(&components[index], number) }
  }
}

/// Some motions that belong together.
package protocol MotionGroup {
  var namedMotions: [(name: String, motion: Motion)] { get }
}

extension MotionOf: MotionGroup {
  package var namedMotions: [(name: String, motion: Motion)] {
    let labels = Mirror(reflecting: target).children.compactMap(\.label)
    return components.enumerated().map { (labels.count == components.count ? labels[$0] : String($0), $1) }
  }
}
