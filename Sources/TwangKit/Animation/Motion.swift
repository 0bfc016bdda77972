/// A number that follows the hand, springs or eases, and never jumps between them.
///
/// It is a closed form of time, so every frame rate gives the same values. List it among a part's members.
public struct Motion: Moving, Sendable {
  private enum MotionModel: Sendable {
    case spring(Spring, distance: Double, velocity: Double)
    case curve(Curve, distance: Double)
    case coast(velocity: Double)
  }

  /// A motion that waits for its time.
  private struct ScheduledMotion: Sendable {
    enum Kind: Sendable {
      case spring(Spring)
      case curve(Curve, duration: Double)
    }

    let kind: Kind
    let target: Double
    let startTime: Double
    let reducedMotion: Bool
  }

  /// A flung list slows by 0.998 a millisecond.
  private static let friction: Double = -1000 * log(0.998)
  /// Coasting ends at this many pixels a second.
  private static let crawl: Double = 6

  var ending = Announcement()
  private var law: MotionModel?
  private var plan: ScheduledMotion?
  /// Catching up with the hand is no motion that an author started, so its end is not announced.
  private var isCatchingUp: Bool = false
  /// The value when the drag that it follows began.
  private var origin: Double?
  /// The number of the gesture during which it was last told to move.
  private(set) var gesture: Int = 0
  private var startTime: Double = 0
  private var displacement: Double = 0
  private(set) var endTime: Double = 0

  /// Where it is heading.
  public private(set) var target: Double
  /// The speed in units a second. Following the hand does not count.
  public private(set) var velocity: Double = 0
  /// The number now.
  public var value: Double { target + displacement }
  /// Whether it has arrived, and waits to start nothing else.
  public var isAtRest: Bool { law == nil && plan == nil }
  /// Whether it is a cause of the ``Event/motionEnded`` that is being handled.
  public var hasJustEnded: Bool { ending.isCurrent }

  var isStill: Bool { law == nil }

  /// The spring or curve that it was told to run, while it does.
  package var timing: Timing? {
    switch law {
    case .spring(let spring, _, _) where !isCatchingUp: .spring(spring)
    case .curve(let curve, _): .curve(curve, duration: endTime - startTime)
    default: nil
    }
  }

  /// When it next starts or ends.
  var dueTime: Double? {
    if ending.isPending { return -.infinity }
    guard law != nil, !isCatchingUp else { return plan?.startTime }
    return min(endTime, plan?.startTime ?? .infinity)
  }

  /// When it ends, or else starts.
  public var nextLayoutTime: Double? { isStill ? plan?.startTime : endTime }

  /// Creates a motion at rest.
  public init(_ value: Double = 0) {
    target = value
  }

  /// Brings ``value`` and ``velocity`` up to `time`.
  public mutating func advance(to time: Double) {
    if let plan, plan.startTime <= time { start(plan) }
    guard let law else { return }
    guard time < endTime else { return arrive(at: target, announcing: !isCatchingUp) }
    let elapsed = max(time - startTime, 0)
    switch law {
    case .spring(let spring, let distance, let initial):
      let state = spring.state(from: distance, velocity: initial, after: elapsed)
      displacement = state.displacement
      velocity = state.velocity
    case .curve(let curve, let distance):
      let duration = endTime - startTime
      let progress = curve.value(at: elapsed / duration)
      displacement = distance * (1 - progress)
      velocity = distance * (progress - curve.value(at: elapsed / duration + 1e-3)) / (1e-3 * duration)
    case .coast(let initial):
      velocity = initial * exp(-Self.friction * elapsed)
      displacement = (Double(signOf: initial, magnitudeOf: Self.crawl) - velocity) / Self.friction
    }
  }

  /// Stops at `value` at once.
  public mutating func jump(to value: Double) {
    plan = nil
    arrive(at: value, announcing: false)
  }

  /// Catches the motion for a drag whose formula now gives `value`. The difference fades in a quarter of a second.
  public mutating func grab(at value: Double, in context: Context) {
    spring(to: value, by: .handover, velocity: 0, in: context)
    isCatchingUp = true
    ending.isPending = false
  }

  /// Moves with a drag's formula, keeping what is left of the difference from ``grab(at:in:)``.
  public mutating func follow(_ value: Double) {
    target = value
  }

  /// Moves by `distance` from wherever it was when the drag began, as a knob or a card does.
  public mutating func follow(by distance: Double, during drag: Drag) {
    let start = drag.phase == .began ? value : origin ?? value
    origin = drag.isOver ? nil : start
    jump(to: start + distance)
  }

  /// Goes to `value` through a drag. Any gap at the press fades in a quarter of a second.
  public mutating func follow(_ value: Double, during drag: Drag, in context: Context) {
    if drag.phase == .began { grab(at: value, in: context) } else { follow(value) }
  }

  /// Springs to `target`, starting with `velocity` or else its own. With reduced motion it does not overshoot.
  public mutating func spring(to target: Double, by spring: Spring, velocity: Double? = nil, in context: Context) {
    takeOver(in: context)
    let distance = value - target
    var velocity = velocity ?? self.velocity
    let spring = context.reducedMotion ? spring.withoutOvershoot : spring
    if context.reducedMotion {
      // Even a critically damped spring crosses its target when thrown at it faster than ω·distance.
      let limit = (-spring.frequency * distance).usableLength
      velocity = velocity.clamped(to: min(limit, 0)...max(limit, 0))
    }
    guard distance != 0 || velocity != 0 else { return arrive(at: target, announcing: true) }
    begin(.spring(spring, distance: distance, velocity: velocity), to: target, for: spring.settlingTime, in: context)
  }

  /// Springs to `target`, unless it is heading there already. So it can be told after every event where it should be.
  public mutating func aim(at target: Double, by spring: Spring, in context: Context) {
    if target != plan?.target ?? self.target { self.spring(to: target, by: spring, in: context) }
  }

  /// Springs to `target` after `delay` seconds. Until then it goes on as it was, and any other order calls this one
  /// off.
  public mutating func spring(to target: Double, by spring: Spring, after delay: Double, in context: Context) {
    schedule(.spring(spring), to: target, after: delay, in: context)
  }

  /// Eases to `target` in `duration` seconds, starting after `delay`. Until then it goes on as it was, and any other
  /// order calls this one off.
  public mutating func ease(
    to target: Double, duration: Double, curve: Curve = .easeInOut, after delay: Double = 0, in context: Context
  ) {
    schedule(.curve(curve, duration: duration), to: target, after: delay, in: context)
  }

  /// Slides on with `velocity` in pixels a second and slows by friction, as a flung list does.
  public mutating func coast(velocity: Double, in context: Context) {
    takeOver(in: context)
    guard abs(velocity) > Self.crawl else { return arrive(at: value, announcing: true) }
    let travel = (velocity - Double(signOf: velocity, magnitudeOf: Self.crawl)) / Self.friction
    let duration = log(abs(velocity) / Self.crawl) / Self.friction
    begin(.coast(velocity: velocity), to: value + travel, for: duration, in: context)
  }

  /// Moves it, and where it is heading, without disturbing it.
  mutating func shift(by distance: Double) {
    target += distance
  }

  var isCoasting: Bool {
    if case .coast = law { true } else { false }
  }

  /// When a coasting motion passes `position`, which lies between its start and its target.
  func coastingTime(at position: Double) -> Double {
    max(endTime - log(1 + abs(target - position) * Self.friction / Self.crawl) / Self.friction, startTime)
  }

  private mutating func schedule(
    _ kind: ScheduledMotion.Kind, to target: Double, after delay: Double, in context: Context
  ) {
    gesture = context.environment.gestureCount
    plan = ScheduledMotion(
      kind: kind, target: target, startTime: context.time(after: delay), reducedMotion: context.reducedMotion)
    advance(to: context.time)
  }

  private mutating func start(_ plan: ScheduledMotion) {
    self.plan = nil
    var context = Context(
      time: plan.startTime, size: .defaultWindow, appearance: Appearance(reducedMotion: plan.reducedMotion))
    context.environment.gestureCount = gesture
    switch plan.kind {
    case .spring(let spring): self.spring(to: plan.target, by: spring, in: context)
    case .curve(let curve, let duration): startEasing(to: plan.target, duration: duration, curve: curve, in: context)
    }
  }

  private mutating func startEasing(to target: Double, duration: Double, curve: Curve, in context: Context) {
    takeOver(in: context)
    guard value != target else { return arrive(at: target, announcing: true) }
    let curve = context.reducedMotion ? curve.withoutOvershoot : curve
    begin(.curve(curve, distance: value - target), to: target, for: duration, in: context)
  }

  /// Prepares for a new order, which replaces all earlier ones.
  private mutating func takeOver(in context: Context) {
    advance(to: context.time)
    gesture = context.environment.gestureCount
    plan = nil
    isCatchingUp = false
    ending.isPending = false
  }

  private mutating func arrive(at value: Double, announcing: Bool) {
    law = nil
    target = value
    displacement = 0
    velocity = 0
    ending.isPending = announcing
  }

  private mutating func begin(_ law: MotionModel, to target: Double, for duration: Double, in context: Context) {
    self.law = law
    self.target = target
    startTime = context.time
    endTime = context.time(after: duration)
    advance(to: context.time)
  }
}
