import TwangKit
import TwangRuntime

/// Simulated pointer and keyboard input. Points are in window coordinates.
extension PartDriver {
  /// Presses and releases at `point`.
  public mutating func tap(at point: Point) {
    press(at: point)
    release()
  }

  /// Presses the pointer at `point`, and keeps it down. For a long press, follow this with `wait(0.5)`.
  public mutating func press(at point: Point) {
    finger = point
    send(.down(point))
  }

  /// Moves the pressed pointer by `distance` over `seconds`, at a constant speed.
  public mutating func move(by distance: Point, seconds: Double = 0.2) {
    let start = finger
    sample(for: seconds) { .move(start + distance * $0) }
    finger = start + distance
  }

  /// Releases the pointer. The drag ends with the velocity of the last move, unless time has passed since that move.
  public mutating func release() {
    send(.up)
  }

  /// Cancels the current gesture, as a compositor may.
  public mutating func cancel() {
    send(.cancel)
  }

  /// Presses, moves by `distance`, pauses and releases. The pause makes the drag end with no velocity.
  public mutating func drag(from point: Point, by distance: Point) {
    press(at: point)
    move(by: distance)
    wait(0.1)
    release()
  }

  /// Drags for 0.1 s and releases at `velocity`, in pixels a second.
  public mutating func fling(from point: Point, velocity: Point) {
    press(at: point)
    move(by: velocity * 0.1, seconds: 0.1)
    release()
  }

  /// Pinches until the fingers are `scale` times as far apart as at the start, then pauses and releases.
  public mutating func pinch(at point: Point, scale: Double) {
    send(.pinch(point, scale: 1))
    sample(for: 0.2) { .pinch(point, scale: 1.mixed(with: scale, by: $0)) }
    wait(0.1)
    send(.pinchEnd)
  }

  /// Moves the pointer to `point` with no button pressed. Pass `nil` to move the pointer out of the window.
  public mutating func hover(at point: Point?) {
    send(point.map(Input.hover) ?? .leave)
  }

  /// Scrolls the wheel with the pointer at `point`. One click down is `Point(0, 64)`.
  public mutating func wheel(by distance: Point, at point: Point) {
    send(.move(point), .wheel(distance))
  }

  /// Presses a key, with any `modifiers` held.
  public mutating func key(_ key: Key, with modifiers: Chord.Modifiers = []) {
    send(modifiers.isEmpty ? .key(key) : .chord(Chord(modifiers, key)))
  }

  /// Types text, a character at a time.
  public mutating func type(_ text: String) {
    for character in text { send(.text(String(character))) }
  }

  /// Sends `input(fraction)` at even steps over `seconds`: 50 times a second, and at least ten times in all.
  private mutating func sample(for seconds: Double, _ input: (Double) -> Input) {
    let count = seconds > 0.2 ? (min(seconds, 3600) * 50).rounded(.up) : 10
    for step in stride(from: 1, through: count, by: 1) {
      wait(seconds / count)
      send(input(step / count))
    }
  }
}
