/// A value that changes with time: a ``Motion``, a ``Scroller``, or a struct of your own.
///
///     struct Spinner: Moving {
///       var turns = 0.0
///       var isAtRest: Bool { false }
///       mutating func advance(to time: Double) { turns = time / 2 }
///     }
///
/// List it with `members.add(&spinner)`, and Twang brings it up to the time of each frame and each event.
public protocol Moving {
  /// Brings it up to `time`, in seconds. The result must not depend on how often this is called.
  mutating func advance(to time: Double)

  /// Whether it will stay as it is until the next event.
  var isAtRest: Bool { get }

  /// When it will stop or change its course. Twang lays the parts out again then, which also updates what is under the
  /// pointer. The default is `nil`.
  var nextLayoutTime: Double? { get }
}

extension Moving {
  /// Asks for no layout.
  public var nextLayoutTime: Double? { nil }
}
