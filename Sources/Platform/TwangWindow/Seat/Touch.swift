import TwangKit
import Wayland

/// A touch screen. The first finger owns the gesture, a second makes a pinch with it, and any others are ignored.
///
/// Events take effect at once, not at `frame`: mutter sends none after the last finger's `up`.
final class Touch: Device {
  private struct Finger {
    let id: Int32
    var location: SurfacePoint
  }

  /// The smallest starting distance of a pinch, in logical pixels. A smaller one would give an enormous scale.
  private static let leastSpan: Double = 16

  private let proxy: WlTouch
  private let seat: WlSeat
  private let dispatcher: InputDispatcher
  private var first: Finger?
  private var second: Finger?
  /// The distance between the two fingers when the second came down.
  private var firstSpan: Double = leastSpan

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

  private var pair: (middle: SurfacePoint, span: Double)? {
    guard let a = first?.location, let b = second?.location else { return nil }
    return (
      SurfacePoint(surface: a.surface, point: (a.point + b.point) / 2), max((a.point - b.point).length, Self.leastSpan)
    )
  }

  private func handle(_ event: WlTouch.Event) {
    switch event {
    // A second `down` for the same id means that its `up` went elsewhere, as after a move of the window.
    case .down(let serial, let stamp, let surface, let id, let x, let y)
    where !dispatcher.isOwner(self) || first?.id == id:
      handle(.cancel)
      let location = SurfacePoint(surface: surface, point: Point(x, y))
      first = Finger(id: id, location: location)
      send(.press(Press(location: location, seat: seat, serial: serial, isTouch: true)), stamp)
    case .down(_, let stamp, let surface, let id, let x, let y)
    where second == nil && surface === first?.location.surface:
      second = Finger(id: id, location: SurfacePoint(surface: surface, point: Point(x, y)))
      guard let pair else { return }
      firstSpan = pair.span
      send(.pinchBegin(pair.middle), stamp)
    case .motion(let stamp, let id, let x, let y) where id == first?.id || id == second?.id:
      if id == second?.id { second?.location.point = Point(x, y) } else { first?.location.point = Point(x, y) }
      if let pair { send(.pinch(pair.middle, scale: pair.span / firstSpan), stamp) }
      if let first, first.id == id { send(.move(first.location), stamp) }
    case .up(_, let stamp, let id) where id == first?.id || id == second?.id:
      if second.take() != nil { send(.pinchEnd(isCancelled: false), stamp) }
      if id == first?.id { send(.release, stamp) }
    case .cancel where first != nil: send(.cancel, nil)
    default: break
    }
  }

  private func send(_ event: DeviceEvent, _ stamp: UInt32?) {
    dispatcher.handle(event, from: self, stamp: stamp)
    // The gesture is over, or the compositor has taken it over and may send no more events for its fingers.
    guard !dispatcher.isOwner(self) else { return }
    first = nil
    second = nil
  }
}
