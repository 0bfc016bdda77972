/// One step of the gesture that shows an effect off, in `--demo` and `twang render`.
@nonexhaustive
public enum DemoStep: Sendable {
  /// Puts the finger down.
  case press(Point)
  /// Moves the finger, starting and ending gently.
  case glide(to: Point, seconds: Double)
  /// Lifts the finger.
  case release
  /// Moves the finger at exactly `velocity`, in pixels per second, and lifts it while moving. It takes at least 0.1 s.
  case fling(velocity: Point, seconds: Double = 0.1)
  /// Puts the finger down, and holds it until that counts as a long press.
  case longPress(Point)
  /// Moves the pointer with nothing pressed, starting and ending gently.
  case hover(to: Point, seconds: Double)
  /// Takes the hovering pointer away.
  case leave
  /// Puts two fingers down around a point, spreads them gently to `scale`, and lifts them.
  case pinch(at: Point, scale: Double, seconds: Double)
  /// Presses and lifts in one place.
  case tap(Point)
  /// Types some text, ten characters a second.
  case text(String)
  /// Presses a key.
  case key(Key)
  /// Does nothing for a while.
  case wait(seconds: Double)
  /// Marks the moment that `twang browse` shows as the effect's picture. The default is the end of the longest press.
  case poster
}
