/// The next `.alarm` or `.motionEnded` of one part.
struct TimedEvent {
  let time: Double
  /// The number of the gesture during which the motion was started. An alarm counts as older than any gesture.
  let gesture: Int
}

/// Listing the values that change with time.
extension Members {
  /// Adds a motion, so that Twang advances it. The part gets ``Event/motionEnded`` each time the motion finishes.
  public mutating func add(_ motion: inout Motion) {
    switch pass {
    case .advance:
      motion.advance(to: context.time)
      if !motion.isStill { activity.isSettled = false }
    case .layout:
      motion.advance(to: context.time)
      motion.ending.forget()
      if !motion.isStill { activity.isSettled = false }
      schedule(at: motion.dueTime, gesture: motion.gesture)
    case .dispatch:
      if case .timedEvents = dispatch, motion.ending.announce() { scope.hasEndedMotion = true }
    case .draw: break
    }
  }

  /// Adds an array of motions, such as one for each item of a staggered animation.
  public mutating func add(_ motions: inout [Motion]) {
    guard pass != .draw else { return }
    for index in motions.indices { add(&motions[index]) }
  }

  /// Adds a motion of a value with several components, such as a point. The part gets ``Event/motionEnded`` when all
  /// the components have finished.
  public mutating func add<Value>(_ motion: inout MotionOf<Value>) {
    let hadEnded = scope.hasEndedMotion
    add(&motion.components)
    if scope.hasEndedMotion { scope.hasEndedMotion = hadEnded || motion.hasJustEnded }
  }

  /// Adds a loop, so that Twang advances it.
  public mutating func add(_ loop: inout Loop) {
    guard pass == .advance || pass == .layout else { return }
    loop.advance(to: context.time)
    if pass == .layout { loop.applySettings(in: context) }
    activity.loopPeriod = max(activity.loopPeriod, loop.runningPeriod ?? 0)
  }

  /// Adds an alarm. The part gets ``Event/alarm`` whenever it rings.
  public mutating func add(_ alarm: inout Alarm) {
    switch pass {
    case .layout:
      alarm.ringing.forget()
      schedule(at: alarm.dueTime, gesture: .min)
    case .dispatch:
      if case .timedEvents = dispatch, alarm.ring(at: context.time) { scope.hasRingingAlarm = true }
    case .advance, .draw: break
    }
  }

  /// Adds another value that moves, such as a ``Scroller``, an ``ElasticEdge`` or a ``Moving`` of your own.
  public mutating func add(_ value: inout some Moving) {
    guard pass == .advance || pass == .layout else { return }
    value.advance(to: context.time)
    if !value.isAtRest { activity.isSettled = false }
    guard pass == .layout, let time = value.nextLayoutTime, time > context.time else { return }
    activity.wake(at: time)
  }

  /// Requests a wake-up at `time`, and records the event if it is the part's earliest.
  private mutating func schedule(at time: Double?, gesture: Int) {
    guard let time else { return }
    activity.wake(at: time)
    if let next = scope.nextEvent, (next.time, next.gesture) <= (time, gesture) { return }
    scope.nextEvent = TimedEvent(time: time, gesture: gesture)
  }
}
