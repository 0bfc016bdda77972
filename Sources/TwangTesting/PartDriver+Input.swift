import TwangKit
import TwangRuntime

/// A hand and a keyboard. Points are in the window.
extension PartDriver {
  /// Presses and lets go in one place.
  public mutating func tap(at point: Point) {
    press(at: point)
    release()
  }

  /// Puts the hand down. Wait half a second for a long press.
  public mutating func press(at point: Point) {
    finger = point
    send(.down(point))
  }

  /// Moves the hand that is down, at an even speed.
  public mutating func move(by distance: Point, seconds: Double = 0.2) {
    let start = finger
    sample(for: seconds) { .move(start + distance * $0) }
    finger = start + distance
  }

  /// Lifts the hand. It keeps the speed of a move, unless time has passed since.
  public mutating func release() {
    send(.up)
  }

  /// Takes the gesture away, as a compositor may.
  public mutating func cancel() {
    send(.cancel)
  }

  /// A whole drag, which stops before it lets go.
  public mutating func drag(from point: Point, by distance: Point) {
    press(at: point)
    move(by: distance)
    wait(0.1)
    release()
  }

  /// A tenth of a second's drag that lets go at `velocity`, in pixels a second.
  public mutating func fling(from point: Point, velocity: Point) {
    press(at: point)
    move(by: velocity * 0.1, seconds: 0.1)
    release()
  }

  /// A whole pinch, which takes two fingers to `scale` times their distance, and stops before it lets go.
  public mutating func pinch(at point: Point, scale: Double) {
    send(.pinch(point, scale: 1))
    sample(for: 0.2) { .pinch(point, scale: 1.mixed(with: scale, by: $0)) }
    wait(0.1)
    send(.pinchEnd)
  }

  /// Moves the pointer with nothing pressed, or with `nil` out of the window.
  public mutating func hover(at point: Point?) {
    send(point.map(Input.hover) ?? .leave)
  }

  /// Turns the wheel with the pointer at a point. One click down is 64 pixels of y.
  public mutating func wheel(by distance: Point, at point: Point) {
    send(.move(point), .wheel(distance))
  }

  /// Presses a key, perhaps with others held.
  public mutating func key(_ key: Key, with modifiers: Chord.Modifiers = []) {
    send(modifiers.isEmpty ? .key(key) : .chord(Chord(modifiers, key)))
  }

  /// Types text, a character at a time.
  public mutating func type(_ text: String) {
    for character in text { send(.text(String(character))) }
  }

  /// Sends an input for each fraction of a span of time, 50 times a second and at least ten in all.
  private mutating func sample(for seconds: Double, _ input: (Double) -> Input) {
    let count = seconds > 0.2 ? (min(seconds, 3600) * 50).rounded(.up) : 10
    for step in stride(from: 1, through: count, by: 1) {
      wait(seconds / count)
      send(input(step / count))
    }
  }
}
