import TwangKit
import Wayland

/// A place on one of our surfaces.
struct Spot {
  var surface: WlSurface?
  var point: Point
}

/// A button or a finger going down, with what the compositor wants back to start a move or a resize.
struct Press {
  let spot: Spot
  let seat: WlSeat
  let serial: UInt32
  var isPrimary: Bool = true
  var isTouch: Bool = false
}

/// What a mouse, a touchpad, a touch screen or a keyboard did, free of each protocol's details.
enum DeviceEvent {
  case press(Press)
  case move(Spot)
  case release
  /// The device has left the window or the system, or the compositor has taken its gesture.
  case cancel
  case scroll(Point, at: Spot)
  case scrollEnd
  /// Fingers have come down on a touchpad, and rest there. It ends as a scroll does.
  case hold(at: Spot)
  case wheel(Point, at: Spot)
  /// Two fingers, by their middle. On a touch screen, the first one's moves go on beside these.
  case pinchBegin(Spot)
  case pinch(Spot, scale: Double)
  case pinchEnd(isCancelled: Bool)
  /// A key with whatever is held, which may be nothing.
  case key(Chord)
  case text(String)
  case composing(String, cursor: Range<Int>?)
  case erase(bytes: Int)
}
