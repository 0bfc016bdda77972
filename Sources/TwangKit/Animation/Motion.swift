/// An animated number. It can follow a drag, spring, ease or coast, and does not jump when it switches between them.
///
/// The value is a closed-form function of time, so every frame rate gives the same values. List the motion among a
/// part's members, and Twang advances it.
public struct Motion: Moving, Sendable {
  private enum MotionModel: Sendable {
    case spring(Spring, distance: Double, velocity: Double)
    case curve(Curve, distance: Double)
    case coast(velocity: Double)
  }

  /// A spring or an ease that starts after a delay.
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

  /// The target that the motion had before the drag that it follows. A jump or an animation discards it.
  private struct FormerTarget: Sendable {
    let value: Double
    let isDragCancelled: Bool
  }

  /// The decay rate of a coast, per second. A flung list keeps 0.998 of its speed each millisecond.
  private static let friction: Double = -1000 * log(0.998)
  /// A coast ends when its speed falls to this many pixels a second.
  private static let crawl: Double = 6

  var ending = Announcement()
  private var model: MotionModel?
  private var scheduled: ScheduledMotion?
  /// Whether the running spring is the one that `grab` starts to close the gap to the pointer. The author did not ask
  /// for that spring, so its end sends no `motionEnded`.
  private var isCatchingUp: Bool = false
  /// The value at the start of the drag, for `follow(by:during:)`.
  private var origin: Double?
  private var formerTarget: FormerTarget?
  /// The environment's `gestureCount` when an animation was last started or scheduled.
  private(set) var gesture: Int = 0
  private var startTime: Double = 0
  private var displacement: Double = 0
  private(set) var endTime: Double = 0

  /// The value at which the current animation ends. At rest it equals ``value``.
  public private(set) var target: Double
  /// The velocity in units a second. Movement from following a drag is not included.
  public private(set) var velocity: Double = 0
  /// The current value.
  public var value: Double { target + displacement }
  /// Whether no animation is running, and none is scheduled to start after a delay.
  public var isAtRest: Bool { model == nil && scheduled == nil }
  /// Whether this motion caused the ``Event/motionEnded`` that is being handled. Use it to tell several motions apart.
  public var hasJustEnded: Bool { ending.isCurrent }

  /// Whether no animation is running. Unlike `isAtRest`, this is true while one is only scheduled.
  var isStill: Bool { model == nil }
  /// Where the motion belongs if the drag that it followed was cancelled, and `nil` otherwise.
  var targetAfterCancel: Double? { formerTarget.flatMap { $0.isDragCancelled ? $0.value : nil } }

  /// The spring or curve that is running, if the author started it.
  package var timing: Timing? {
    switch model {
    case .spring(let spring, _, _) where !isCatchingUp: .spring(spring)
    case .curve(let curve, _): .curve(curve, duration: endTime - startTime)
    default: nil
    }
  }

  /// When an animation next starts or ends. It is minus infinity while an end is waiting to be announced.
  var dueTime: Double? {
    if ending.isPending { return -.infinity }
    guard model != nil, !isCatchingUp else { return scheduled?.startTime }
    return min(endTime, scheduled?.startTime ?? .infinity)
  }

  /// When the running animation ends. If none is running, when the scheduled one starts.
  public var nextLayoutTime: Double? { isStill ? scheduled?.startTime : endTime }

  /// Creates a motion at rest.
  public init(_ value: Double = 0) {
    target = value
  }

  /// Brings ``value`` and ``velocity`` up to `time`.
  public mutating func advance(to time: Double) {
    if let scheduled, scheduled.startTime <= time { start(scheduled) }
    guard let model else { return }
    guard time < endTime else {
      arrive(at: target, announcing: !isCatchingUp)
      return
    }
    let elapsed = max(time - startTime, 0)
    switch model {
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

  /// Sets the value at once, and cancels any running or scheduled animation. No ``Event/motionEnded`` is sent.
  public mutating func jump(to value: Double) {
    scheduled = nil
    formerTarget = nil
    arrive(at: value, announcing: false)
  }

  /// Starts following a drag. Pass the value that you compute from the drag at its start. Any difference from the
  /// current value fades out over 0.25 s, so the motion does not jump.
  public mutating func grab(at value: Double, in context: Context) {
    spring(to: value, by: .handover, velocity: 0, in: context)
    isCatchingUp = true
    ending.isPending = false
  }

  /// Moves to the `value` that you compute from the drag. Call it for each move after ``grab(at:in:)``, whose
  /// difference continues to fade out.
  public mutating func follow(_ value: Double) {
    target = value
  }

  /// Moves to `distance` from the value at the start of the drag. Use it for a knob or a card: call it for every event
  /// of the drag, with a distance such as `drag.translation.x`.
  public mutating func follow(by distance: Double, during drag: Drag) {
    let start = drag.phase == .began ? value : origin ?? value
    let former = formerTarget(after: drag)
    origin = drag.isOver ? nil : start
    jump(to: start + distance)
    formerTarget = former
  }

  /// Follows a `value` that you compute from the drag. Call it for every event of the drag. Any difference from the
  /// current value at the start of the drag fades out over 0.25 s.
  public mutating func follow(_ value: Double, during drag: Drag, in context: Context) {
    let former = formerTarget(after: drag)
    if drag.phase == .began { grab(at: value, in: context) } else { follow(value) }
    formerTarget = former
  }

  /// Springs to `target`. The spring starts with `velocity`, in units a second, or by default with the motion's current
  /// velocity. With reduced motion it does not overshoot.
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
    guard distance != 0 || velocity != 0 else {
      arrive(at: target, announcing: true)
      return
    }
    begin(.spring(spring, distance: distance, velocity: velocity), to: target, for: spring.settlingTime, in: context)
  }

  /// Springs to `target`, unless the motion is already heading there or is scheduled to. Repeating the call does not
  /// restart the spring, so you can make it after every event.
  public mutating func aim(at target: Double, by spring: Spring, in context: Context) {
    if target != scheduled?.target ?? self.target { self.spring(to: target, by: spring, in: context) }
  }

  /// Springs to `target` after `delay` seconds. The current animation continues until then. Starting or scheduling
  /// another animation, or a jump, cancels the delayed spring.
  public mutating func spring(to target: Double, by spring: Spring, after delay: Double, in context: Context) {
    schedule(.spring(spring), to: target, after: delay, in: context)
  }

  /// Eases to `target` in `duration` seconds, starting after `delay` seconds. The current animation continues until
  /// then. Starting or scheduling another animation, or a jump, cancels the delayed ease.
  public mutating func ease(
    to target: Double, duration: Double, curve: Curve = .easeInOut, after delay: Double = 0, in context: Context
  ) {
    schedule(.curve(curve, duration: duration), to: target, after: delay, in: context)
  }

  /// Coasts from `velocity`, in pixels a second, and slows by friction as a flung list does.
  public mutating func coast(velocity: Double, in context: Context) {
    takeOver(in: context)
    guard abs(velocity) > Self.crawl else {
      arrive(at: value, announcing: true)
      return
    }
    let travel = (velocity - Double(signOf: velocity, magnitudeOf: Self.crawl)) / Self.friction
    let duration = log(abs(velocity) / Self.crawl) / Self.friction
    begin(.coast(velocity: velocity), to: value + travel, for: duration, in: context)
  }

  /// Offsets both the value and the target, without restarting the animation.
  mutating func shift(by distance: Double) {
    target += distance
  }

  var isCoasting: Bool {
    if case .coast = model { true } else { false }
  }

  /// When a coasting motion passes `position`, which lies between its start and its target.
  func coastingTime(at position: Double) -> Double {
    max(endTime - log(1 + abs(target - position) * Self.friction / Self.crawl) / Self.friction, startTime)
  }

  /// What to remember after one step of a drag. Call it before the step changes the target.
  private func formerTarget(after drag: Drag) -> FormerTarget? {
    guard drag.phase != .ended else { return nil }
    let known = drag.phase == .began ? nil : formerTarget?.value
    return FormerTarget(value: known ?? scheduled?.target ?? target, isDragCancelled: drag.phase == .cancelled)
  }

  private mutating func schedule(
    _ kind: ScheduledMotion.Kind, to target: Double, after delay: Double, in context: Context
  ) {
    gesture = context.environment.gestureCount
    scheduled = ScheduledMotion(
      kind: kind, target: target, startTime: context.time(after: delay), reducedMotion: context.reducedMotion)
    advance(to: context.time)
  }

  private mutating func start(_ scheduled: ScheduledMotion) {
    self.scheduled = nil
    var context = Context(
      time: scheduled.startTime, size: .defaultWindow, appearance: Appearance(reducedMotion: scheduled.reducedMotion))
    context.environment.gestureCount = gesture
    switch scheduled.kind {
    case .spring(let spring): self.spring(to: scheduled.target, by: spring, in: context)
    case .curve(let curve, let duration):
      startEasing(to: scheduled.target, duration: duration, curve: curve, in: context)
    }
  }

  private mutating func startEasing(to target: Double, duration: Double, curve: Curve, in context: Context) {
    takeOver(in: context)
    guard value != target else {
      arrive(at: target, announcing: true)
      return
    }
    let curve = context.reducedMotion ? curve.withoutOvershoot : curve
    begin(.curve(curve, distance: value - target), to: target, for: duration, in: context)
  }

  /// Prepares for a new animation: advances to the context's time, and drops any scheduled animation or pending end.
  private mutating func takeOver(in context: Context) {
    advance(to: context.time)
    gesture = context.environment.gestureCount
    scheduled = nil
    formerTarget = nil
    isCatchingUp = false
    ending.isPending = false
  }

  /// Stops at `value`. With `announcing`, the part will get `motionEnded`.
  private mutating func arrive(at value: Double, announcing: Bool) {
    model = nil
    target = value
    displacement = 0
    velocity = 0
    ending.isPending = announcing
  }

  private mutating func begin(_ model: MotionModel, to target: Double, for duration: Double, in context: Context) {
    self.model = model
    self.target = target
    startTime = context.time
    endTime = context.time(after: duration)
    advance(to: context.time)
  }
}
