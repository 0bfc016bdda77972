/// What a value keeps of the latest ``Context``, to start motions between two events.
///
/// It is plain data, so what holds it is copied as one block. Parts are copied several times in each frame.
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
