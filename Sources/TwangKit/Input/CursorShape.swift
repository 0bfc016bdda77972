/// A pointer image from the user's cursor theme. A part chooses one with ``Part/cursor``.
@nonexhaustive
public enum CursorShape: Sendable {
  /// The usual arrow.
  case arrow
  /// The hand over a link or a button.
  case pointingHand
  /// An open and a closed hand.
  case grab, grabbing
  /// The I-beam over text.
  case text
  /// A thin cross.
  case crosshair
  /// Arrows in all four directions, to both sides, and up and down.
  case move, resizeHorizontal, resizeVertical
  /// The sign that something cannot be done.
  case notAllowed
}
