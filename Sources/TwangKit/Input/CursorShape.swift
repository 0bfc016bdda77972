/// A pointer image from the user's cursor theme. A part chooses one with ``Part/cursor``.
@nonexhaustive
public enum CursorShape: Sendable {
  /// The usual arrow.
  case arrow
  /// The hand over a link or a button.
  case pointingHand
  /// An open hand, over something that can be dragged.
  case grab
  /// A closed hand, during a drag.
  case grabbing
  /// The I-beam over text.
  case text
  /// A thin cross.
  case crosshair
  /// Arrows in all four directions.
  case move
  /// Arrows to the left and the right.
  case resizeHorizontal
  /// Arrows up and down.
  case resizeVertical
  /// The sign that something cannot be done.
  case notAllowed
}
