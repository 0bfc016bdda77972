/// A value that changes with time: a ``Motion``, a ``Scroller``, or a struct of your own.
///
///     struct Stopwatch: Moving {
///       var seconds = 0.0
///       var isAtRest: Bool { seconds >= 60 }
///       mutating func advance(to time: Double) { seconds = min(time, 60) }
///     }
///
/// List it with `members.add(&stopwatch)`, and Twang brings it up to the time of each frame and each event. For a
/// motion that never ends, use a ``Loop``.
public protocol Moving {
  /// Updates the state for `time`, in seconds. The result must not depend on how often this method is called.
  mutating func advance(to time: Double)

  /// Whether the state will stay unchanged until the next event. Twang draws frames while this is false.
  var isAtRest: Bool { get }

  /// The time at which the movement next stops or changes course. Twang lays the parts out again at that time, which
  /// also updates what is under the pointer. The default is `nil`.
  var nextLayoutTime: Double? { get }
}

extension Moving {
  /// The default, `nil`, which asks for no extra layout.
  public var nextLayoutTime: Double? { nil }
}
