/// A valid caret position, between two user-perceived characters.
package struct CaretStop {
  /// In Unicode scalars from the start of the text.
  package let offset: Int
  /// Whether Backspace deletes only the scalar before this stop, such as a Thai tone mark, and not the whole character.
  package let erasesOneScalar: Bool

  package init(offset: Int, erasesOneScalar: Bool) {
    self.offset = offset
    self.erasesOneScalar = erasesOneScalar
  }
}

/// One laid-out line of text, in any writing direction. Caret stops are numbered from 0, and x is measured from the
/// line's left end.
package protocol CaretLine {
  var width: Double { get }
  var isRightToLeft: Bool { get }

  func x(ofStop stop: Int) -> Double
  func stop(nearest x: Double) -> Int
  /// The next stop to the right or the left. Returns `stop` itself if the line ends there.
  func stop(beside stop: Int, toRight: Bool) -> Int
  /// The x ranges that the text between two stops covers. Bidirectional text can give several ranges.
  func spans(from first: Int, to last: Int) -> [ClosedRange<Double>]
}
