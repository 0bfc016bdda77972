import TwangSystem

/// One time line for frames and input. It never runs backwards.
///
/// Input is stamped in wrapping milliseconds from an unknown origin. Only differences between stamps are used, counted
/// from the start of each gesture, so velocities are those of the hand however late the events are read.
package final class WindowClock {
  private let read: () -> Double
  /// How far a burst of delayed input has pushed the time line ahead of the monotonic clock.
  private var skew: Double = 0
  private var lastFrame: Double = 0
  private var anchor: (stamp: UInt32, time: Double)?
  /// The least time that the current gesture's inputs have taken to arrive. It is negative if their times run ahead.
  private var inputDelay: Double = 0

  package init(read: @escaping () -> Double = { Clock.now }) {
    self.read = read
  }

  package var now: Double { read() + skew }

  func monotonicTime(_ time: Double) -> Double { time - skew }

  package func frameTime(ahead lead: Double) -> Double {
    lastFrame = max(now + lead, lastFrame)
    return lastFrame
  }

  /// The time that an input would have if it arrived now, as promptly as the gesture's earlier inputs.
  package var handTime: Double { now - inputDelay }

  /// The time of an input; `nil` is one without a stamp of its own.
  package func time(of stamp: UInt32?, continuesGesture: Bool) -> Double {
    let now = now
    // A new gesture starts no earlier than the last frame, so that it acts on the picture that the user saw.
    var time = max(now, lastFrame, anchor?.time ?? 0)
    guard let stamp else { return time }
    if continuesGesture, let anchor {
      let stamped = anchor.time + Double(max(Int32(truncatingIfNeeded: stamp &- anchor.stamp), 0)) / 1000
      if (now - 1...now + 10).contains(stamped) { time = stamped }
    }
    // The least delay creeps up again, so that one stamp that was too early does not count for the whole gesture.
    let creep = 0.002 * (time - (anchor?.time ?? time))
    inputDelay = continuesGesture ? min(now - time, inputDelay + creep) : now - time
    anchor = (stamp, time)
    let push = max(time - max(now + 0.05, lastFrame), 0)
    skew += push
    inputDelay += push
    return time
  }
}
