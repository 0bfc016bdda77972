/// What a tree of parts wants of its window, besides showing its picture.
package struct Wishes {
  /// When it has something to do without any input.
  package var wakeTime: Double?
  /// A part that chooses a cursor needs the hovering pointer too.
  package var inputs: InputKinds = []
  package var cursor: CursorShape?
  /// Where the pointer is a hand, unless a cursor is chosen.
  package var grabArea: Rect?
  var hasFocusableParts: Bool = false

  package init() {}

  package mutating func wake(at time: Double?) {
    if let time, time < wakeTime ?? .infinity { wakeTime = time }
  }
}
