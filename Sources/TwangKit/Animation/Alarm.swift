/// A one-shot timer. List it among a part's members, and the part gets ``Event/alarm`` at exactly the time that was
/// set. No frames are drawn for the wait.
public struct Alarm: Sendable {
  var dueTime: Double?
  var ringing = Announcement()
  private var secondsLeftAtPause: Double?

  /// Creates an alarm that is not set.
  public init() {}

  /// Whether the alarm is counting down. A paused alarm is not set.
  public var isSet: Bool { dueTime != nil }
  /// Whether this alarm caused the ``Event/alarm`` that is being handled. Use it to tell several alarms apart.
  public var isRinging: Bool { ringing.isCurrent }

  /// Sets the alarm to ring once, after `seconds`, and replaces any earlier setting. The wait is at least 1 ms.
  public mutating func set(after seconds: Double, in context: Context) {
    dueTime = context.time + max(Context.shortestWait, seconds)
    secondsLeftAtPause = nil
  }

  /// The seconds until the alarm rings, or the seconds that were left when it was paused. The result is `nil` if the
  /// alarm is neither set nor paused.
  ///
  /// An alarm causes no frames to be drawn, so a visible countdown also needs a ``Motion``.
  public func remaining(in context: Context) -> Double? {
    dueTime.map { max($0 - context.time, 0) } ?? secondsLeftAtPause
  }

  /// Pauses the countdown, as a toast does while the pointer is over it. ``isSet`` is false until the alarm resumes.
  public mutating func pause(in context: Context) {
    secondsLeftAtPause = remaining(in: context)
    dueTime = nil
  }

  /// Continues a paused countdown with the time that was left. Does nothing if the alarm is not paused.
  public mutating func resume(in context: Context) {
    if let secondsLeftAtPause { set(after: secondsLeftAtPause, in: context) }
  }

  /// Cancels the countdown, whether it is running or paused.
  public mutating func cancel() {
    dueTime = nil
    secondsLeftAtPause = nil
  }

  /// Rings the alarm if it is due by `time`, and returns whether it rang.
  mutating func ring(at time: Double) -> Bool {
    guard let dueTime, dueTime <= time else { return false }
    self.dueTime = nil
    ringing.isPending = true
    return ringing.announce()
  }
}

/// A one-time notification, such as an alarm ringing or a motion ending. It is pending until its event is sent, and
/// current while the part handles that event.
struct Announcement: Sendable {
  var isPending: Bool = false
  private(set) var isCurrent: Bool = false

  /// Makes a pending notification current, and returns whether one was pending.
  mutating func announce() -> Bool {
    isCurrent = isPending
    isPending = false
    return isCurrent
  }

  mutating func forget() {
    isCurrent = false
  }
}
