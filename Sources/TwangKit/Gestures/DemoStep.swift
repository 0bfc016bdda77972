/// One step of the gesture that shows an effect off, in `--demo` and `twang render`.
@nonexhaustive
public enum DemoStep: Sendable {
  /// Puts the finger down.
  case press(Point)
  /// Moves the finger, starting and ending gently.
  case glide(to: Point, seconds: Double)
  /// Lifts the finger.
  case release
  /// Presses and lifts in one place.
  case tap(Point)
  /// Does nothing for a while.
  case wait(seconds: Double)
}
