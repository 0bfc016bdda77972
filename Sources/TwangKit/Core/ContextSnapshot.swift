/// The fields of the latest ``Context`` that a value stores, so that it can start motions between two events.
///
/// This is plain data, so a value that stores it is copied as one block. Parts are copied several times per frame.
struct ContextSnapshot: Sendable {
  var time: Double = 0
  var size: Size = .defaultWindow
  var windowSize: Size = .defaultWindow
  var appearance = Appearance()

  var context: Context { Context(time: time, size: size, appearance: appearance) }
}

extension Context {
  var moment: ContextSnapshot {
    ContextSnapshot(time: time, size: size, windowSize: windowSize, appearance: appearance)
  }
}
