/// A timer. List it among a part's members, and the part gets ``Event/alarm`` at its exact time. Waiting costs no
/// frames.
public struct Alarm: Sendable {
  var dueTime: Double?
  var ringing = Announcement()
  private var secondsLeftAtPause: Double?

  /// Creates an alarm that is not set.
  public init() {}

  /// Whether it will ring.
  public var isSet: Bool { dueTime != nil }
  /// Whether it is a cause of the ``Event/alarm`` that is being handled.
  public var isRinging: Bool { ringing.isCurrent }

  /// Sets it to ring once, at least a millisecond from now, in place of any earlier time.
  public mutating func set(after seconds: Double, in context: Context) {
    dueTime = context.time + max(Context.shortestWait, seconds)
    secondsLeftAtPause = nil
  }

  /// The seconds until it rings, or that were left when it was paused; otherwise `nil`.
  ///
  /// An alarm draws no frames, so a countdown that shows needs a ``Motion`` beside it.
  public func remaining(in context: Context) -> Double? {
    dueTime.map { max($0 - context.time, 0) } ?? secondsLeftAtPause
  }

  /// Stops its clock, as a toast does under the pointer. It is not set until it resumes.
  public mutating func pause(in context: Context) {
    secondsLeftAtPause = remaining(in: context)
    dueTime = nil
  }

  /// Lets it run for the time that was left, if it is paused.
  public mutating func resume(in context: Context) {
    if let secondsLeftAtPause { set(after: secondsLeftAtPause, in: context) }
  }

  /// Keeps it from ringing.
  public mutating func cancel() {
    dueTime = nil
    secondsLeftAtPause = nil
  }

  mutating func ring(at time: Double) -> Bool {
    guard let dueTime, dueTime <= time else { return false }
    self.dueTime = nil
    ringing.isPending = true
    return ringing.announce()
  }
}

/// News that a part is told once, and can ask about while it handles that event.
struct Announcement: Sendable {
  var isPending: Bool = false
  private(set) var isCurrent: Bool = false

  mutating func announce() -> Bool {
    isCurrent = isPending
    isPending = false
    return isCurrent
  }

  mutating func forget() {
    isCurrent = false
  }
}
