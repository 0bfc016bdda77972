/// A place between two of the characters that a reader sees.
package struct CaretStop {
  /// In Unicode scalars from the start of the text.
  package let offset: Int
  /// Whether Backspace takes only the scalar before it, such as a Thai tone mark, and not the whole character.
  package let erasesOneScalar: Bool

  package init(offset: Int, erasesOneScalar: Bool) {
    self.offset = offset
    self.erasesOneScalar = erasesOneScalar
  }
}

/// One line of text as it is drawn, in any direction. Its caret stops are numbered from 0, and x is from its left end.
package protocol CaretLine {
  var width: Double { get }
  var isRightToLeft: Bool { get }

  func x(ofStop stop: Int) -> Double
  func stop(nearest x: Double) -> Int
  /// The next stop to one side, or the same one at that end of the line.
  func stop(beside stop: Int, toRight: Bool) -> Int
  /// What the text between two stops covers. With mixed directions it is in several pieces.
  func spans(from first: Int, to last: Int) -> [ClosedRange<Double>]
}
