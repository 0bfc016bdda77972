import TwangKit
import Wayland

/// A touch screen. The first finger owns the gesture, and the others are ignored.
///
/// Events take effect at once, not at `frame`: mutter sends none after the last finger's `up`.
final class Touch: Device {
  private let proxy: WlTouch
  private let seat: WlSeat
  private let dispatcher: InputDispatcher
  private var finger: (id: Int32, surface: WlSurface?)?

  init(seat: WlSeat, context: DeviceContext) {
    self.seat = seat
    dispatcher = context.dispatcher
    proxy = seat.getTouch()
    proxy.onEvent = { [unowned self] in handle($0) }
  }

  func unplug() {
    handle(.cancel)
    proxy.release()
  }

  private func handle(_ event: WlTouch.Event) {
    switch event {
    // A second `down` for the same id means that its `up` went elsewhere, as after a move of the window.
    case .down(let serial, let stamp, let surface, let id, let x, let y)
    where !dispatcher.isOwner(self) || finger?.id == id:
      handle(.cancel)
      finger = (id, surface)
      let press = Press(spot: Spot(surface: surface, point: Point(x, y)), seat: seat, serial: serial, isTouch: true)
      send(.press(press), stamp)
    case .motion(let stamp, let id, let x, let y) where id == finger?.id:
      send(.move(Spot(surface: finger?.surface, point: Point(x, y))), stamp)
    case .up(_, let stamp, let id) where id == finger?.id:
      send(.release, stamp)
      finger = nil
    case .cancel where finger != nil:
      send(.cancel, nil)
      finger = nil
    default: break
    }
  }

  private func send(_ event: DeviceEvent, _ stamp: UInt32?) {
    dispatcher.handle(event, from: self, stamp: stamp)
    // A finger that was handed to the compositor, to move or resize the window, may never be heard of again.
    if !dispatcher.isOwner(self) { finger = nil }
  }
}
