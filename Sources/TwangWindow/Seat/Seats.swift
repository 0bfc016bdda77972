import Wayland

/// What every input device needs from the window.
struct DeviceContext {
  let dispatcher: InputDispatcher
  let scale: SurfaceScale
  let cursors: CursorSource
  let gestures: ZwpPointerGesturesV1?
}

/// The seats, which like their devices may come and go at any time.
final class Seats {
  private let cursors: CursorSource
  private let gestures: ZwpPointerGesturesV1?
  private var context: DeviceContext?
  private var seats: [Seat] = []

  init(cursors: CursorSource, gestures: ZwpPointerGesturesV1?) {
    self.gestures = gestures
    self.cursors = cursors
  }

  /// Gives the devices somewhere to send their events. It must come before any event is dispatched.
  func attach(_ dispatcher: InputDispatcher, scale: SurfaceScale) {
    context = DeviceContext(dispatcher: dispatcher, scale: scale, cursors: cursors, gestures: gestures)
  }

  func add(_ proxy: WlSeat, name: UInt32) {
    let seat = Seat(proxy: proxy, name: name)
    seats.append(seat)
    proxy.onEvent = { [unowned self, unowned seat] event in
      if case .capabilities(let capabilities) = event, let context { seat.update(capabilities, context: context) }
    }
  }

  func remove(name: UInt32) {
    guard let index = seats.firstIndex(where: { $0.name == name }), let context else { return }
    let seat = seats.remove(at: index)
    seat.update(WlSeat.Capability(rawValue: 0), context: context)
    seat.proxy.release()
  }

  /// When a key will repeat or a scroll will have gone quiet, on the monotonic clock; infinity for never.
  var deadline: Double {
    seats.reduce(.infinity) { min($0, $1.keyboard?.repeatTime ?? .infinity, $1.pointer?.quietTime ?? .infinity) }
  }

  func showCursors() {
    for seat in seats { seat.pointer?.showCursor() }
  }

  func fireTimers() {
    for seat in seats {
      seat.keyboard?.repeatIfDue()
      seat.pointer?.endScrollIfQuiet()
    }
  }
}

private final class Seat {
  let proxy: WlSeat
  let name: UInt32
  private(set) var pointer: Pointer?
  private(set) var keyboard: Keyboard?
  private var touch: Touch?

  init(proxy: WlSeat, name: UInt32) {
    self.name = name
    self.proxy = proxy
  }

  func update(_ capabilities: WlSeat.Capability, context: DeviceContext) {
    func update<Kind: Device>(_ device: inout Kind?, _ capability: WlSeat.Capability) {
      guard capabilities.contains(capability) != (device != nil) else { return }
      device?.unplug()
      device = device == nil ? Kind(seat: proxy, context: context) : nil
    }
    update(&pointer, .pointer)
    update(&keyboard, .keyboard)
    update(&touch, .touch)
  }
}

protocol Device: AnyObject {
  init(seat: WlSeat, context: DeviceContext)
  /// Cancels whatever it was doing, and releases its objects.
  func unplug()
}
