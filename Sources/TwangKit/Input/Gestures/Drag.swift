/// One step of a drag by mouse, finger or touchpad.
///
/// Every drag has one `began`, at the press, and ends with one `ended` or `cancelled`. If members without ids have
/// changed under a drag, the pressed one cannot be told from the others, so all of them get a motionless `cancelled`.
public struct Drag: Hashable, Sendable {
  /// Where in its life a drag is.
  public enum Phase: Sendable {
    /// The press. Nothing has moved yet.
    case began
    /// The pointer moved.
    case moved
    /// The release, with the hand's velocity.
    case ended
    /// The drag was taken away: go back, and start nothing.
    case cancelled
  }

  /// The direction in which a drag set out.
  public enum Axis: Sendable {
    /// Mostly sideways, or mostly up or down.
    case horizontal, vertical
  }

  /// Where in its life the drag is.
  public internal(set) var phase: Phase
  /// Where the press was.
  public let start: Point
  /// Where the pointer is.
  public internal(set) var location: Point
  /// The hand's speed in pixels a second; zero after a pause and in a cancelled drag.
  public internal(set) var velocity: Point = .zero
  /// The direction in which it set out, or `nil` while it could still be a tap. It may change once, at 16 px.
  public internal(set) var axis: Axis?
  /// Fingers that rest on a touchpad press nothing.
  package internal(set) var isByTouchpad: Bool = false
  var isAxisFinal: Bool = false
  /// Whether the hand has been still for a moment since the press.
  var hasRested: Bool = false

  /// The way from the press to the pointer.
  public var translation: Point { location - start }
  /// Whether this is the drag's last step.
  public var isOver: Bool { phase == .ended || phase == .cancelled }
  /// The same step as if the hand had stayed at the press, for a part that the drag should stop but not move.
  public var motionless: Drag { Drag(phase: phase, start: start, location: start) }
}

extension Drag {
  /// Whether a tap follows it. A slow click counts, as it does on a desktop.
  package var endsInTap: Bool { phase == .ended && axis == nil && !isByTouchpad }
  var cancelled: Drag { Drag(phase: .cancelled, start: start, location: location, axis: axis) }

  /// The same step in the frame of a part whose points are `toLocal` of these.
  func seen(through toLocal: Transform) -> Drag {
    Drag(
      phase: phase, start: toLocal.apply(to: start), location: toLocal.apply(to: location),
      velocity: toLocal.carry(velocity), axis: axis?.seen(through: toLocal), isByTouchpad: isByTouchpad,
      isAxisFinal: isAxisFinal, hasRested: hasRested)
  }
}

extension Drag.Axis {
  /// The other one, for a part that lies more on its side than upright.
  func seen(through transform: Transform) -> Drag.Axis {
    guard abs(transform.xy) > abs(transform.xx) else { return self }
    return self == .horizontal ? .vertical : .horizontal
  }
}
