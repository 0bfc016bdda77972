/// A timer. List it among a part's members, and the part gets ``Event/alarm`` at its exact time. Waiting costs no frames.
public struct Alarm: Sendable {
  var dueTime: Double?
  var ringing = Announcement()

  /// Creates an alarm that is not set.
  public init() {}

  /// Whether it will ring.
  public var isSet: Bool { dueTime != nil }
  /// Whether it is a cause of the ``Event/alarm`` that is being handled.
  public var isRinging: Bool { ringing.isCurrent }

  /// Sets it to ring once, at least a millisecond from now, in place of any earlier time.
  public mutating func set(after seconds: Double, in context: Context) {
    dueTime = context.time + max(Context.shortestWait, seconds)
  }

  /// Keeps it from ringing.
  public mutating func cancel() {
    dueTime = nil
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
