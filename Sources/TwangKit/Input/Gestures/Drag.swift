/// One step of a drag by mouse, finger or touchpad.
///
/// Every drag has one `began`, at the press, and ends with one `ended` or `cancelled`. If members without ids change
/// during a drag, Twang cannot tell which of them was pressed, so all of them get a motionless `cancelled`.
public struct Drag: Hashable, Sendable {
  /// The stages of a drag, from the press to the release.
  public enum Phase: Sendable {
    /// The press. Nothing has moved yet.
    case began
    /// The pointer moved.
    case moved
    /// The release. The drag's `velocity` is that of the pointer at this moment.
    case ended
    /// The drag was interrupted. Return to the state before the drag, and trigger no action.
    case cancelled
  }

  /// The main direction of a drag's first movement.
  public enum Axis: Sendable {
    /// Mostly sideways.
    case horizontal
    /// Mostly up or down.
    case vertical
  }

  /// The stage that the drag has reached.
  public internal(set) var phase: Phase
  /// Where the press was.
  public let start: Point
  /// Where the pointer is.
  public internal(set) var location: Point
  /// The pointer's velocity in pixels per second. It is zero after a pause, and in a cancelled drag.
  public internal(set) var velocity: Point = .zero
  /// The direction of the first movement, or `nil` while the drag could still be a tap. The axis may change once, when
  /// the pointer is 16 px from the press. It is `nil` in the last step of any drag that ends in a tap.
  public internal(set) var axis: Axis?
  /// Whether this is a two-finger touchpad drag. Such a drag does not count as a press.
  package internal(set) var isByTouchpad: Bool = false
  var isAxisFinal: Bool = false
  /// Whether the pointer has paused for more than 20 ms at some time since the press.
  var hasRested: Bool = false
  /// Whether the pointer has been released, and the drag goes on by its momentum.
  var isMomentum: Bool = false

  /// The offset from the press to the pointer, in pixels.
  public var translation: Point { location - start }
  /// Whether this is the drag's last step.
  public var isOver: Bool { phase == .ended || phase == .cancelled }
  /// The same step as if the pointer had stayed at the press. Use it for a part that the drag should stop but not move.
  var motionless: Drag { Drag(phase: phase, start: start, location: start) }
}

extension Drag {
  /// Whether a tap follows this step. A slow click counts, as it does on a desktop.
  package var endsInTap: Bool { phase == .ended && axis == nil && !isByTouchpad }
  /// Whether this is the release of a press that has moved too far for a plain tap, but never more than 16 px.
  var isSlip: Bool { phase == .ended && axis != nil && !isAxisFinal && !isByTouchpad }
  /// The same release as that of a click, which a tap follows.
  var asClick: Drag { Drag(phase: phase, start: start, location: location, hasRested: hasRested) }
  var cancelled: Drag { Drag(phase: .cancelled, start: start, location: location, axis: axis) }

  /// The same step, converted by `toLocal` into a part's coordinates.
  func seen(through toLocal: PointMap) -> Drag {
    Drag(
      phase: phase, start: toLocal.apply(to: start), location: toLocal.apply(to: location),
      velocity: toLocal.affine.carry(velocity), axis: axis?.seen(through: toLocal.affine), isByTouchpad: isByTouchpad,
      isAxisFinal: isAxisFinal, hasRested: hasRested, isMomentum: isMomentum)
  }
}

extension Drag.Axis {
  /// The axis after `transform`. The axes swap if the part is rotated closer to sideways than to upright.
  func seen(through transform: Transform) -> Drag.Axis {
    guard abs(transform.xy) > abs(transform.xx) else { return self }
    return self == .horizontal ? .vertical : .horizontal
  }
}

extension Point {
  /// The point that lies `distance` along an axis.
  init(_ distance: Double, along axis: Drag.Axis) {
    self = axis == .horizontal ? Point(distance, 0) : Point(0, distance)
  }

  subscript(axis: Drag.Axis) -> Double {
    get { axis == .horizontal ? x : y }
    set { if axis == .horizontal { x = newValue } else { y = newValue } }
  }
}

extension Size {
  subscript(axis: Drag.Axis) -> Double { axis == .horizontal ? width : height }
}
