import TwangKit
import Wayland

/// A place on one of our surfaces.
struct SurfacePoint {
  var surface: WlSurface?
  var point: Point
}

/// A button or a finger going down, with what the compositor wants back to start a move or a resize.
struct Press {
  let location: SurfacePoint
  let seat: WlSeat
  let serial: UInt32
  var isPrimary: Bool = true
  var isTouch: Bool = false
}

/// What a mouse, a touchpad, a pen, a touch screen or a keyboard did, free of each protocol's details.
enum DeviceEvent {
  case press(Press)
  case move(SurfacePoint)
  case release
  /// The device has left the window or the system, or the compositor has taken its gesture.
  case cancel
  case scroll(Point, at: SurfacePoint)
  case scrollEnd
  /// Fingers have come down on a touchpad, and rest there. It ends as a scroll does.
  case hold(at: SurfacePoint)
  case wheel(Point, at: SurfacePoint)
  /// A pinch, at the midpoint of the two fingers. On a touch screen, the first finger also keeps sending `move`.
  case pinchBegin(SurfacePoint)
  case pinch(SurfacePoint, scale: Double)
  case pinchEnd(isCancelled: Bool)
  /// A key with the modifiers that are held, if any.
  case key(Chord)
  case text(String)
  case composing(String, cursor: Range<Int>?)
  case erase(bytes: Int)
}
