import TwangKit
import TwangSystem
import Wayland

/// What every input device needs from the window.
struct DeviceContext {
  let dispatcher: InputDispatcher
  let display: WlDisplay
  let cursors: CursorSource
  let gestures: ZwpPointerGesturesV1?
  let tablets: ZwpTabletManagerV2?
  let textInputs: ZwpTextInputManagerV3?
  let clipboards: WlDataDeviceManager?
  let loop: EventLoop
}

/// The seats, which like their devices may come and go at any time.
final class Seats {
  private let makeContext: (InputDispatcher) -> DeviceContext
  private var context: DeviceContext?
  private var seats: [Seat] = []

  init(
    display: WlDisplay, cursors: CursorSource, gestures: ZwpPointerGesturesV1?, tablets: ZwpTabletManagerV2?,
    textInputs: ZwpTextInputManagerV3?,
    clipboards: WlDataDeviceManager?, loop: EventLoop
  ) {
    makeContext = {
      DeviceContext(
        dispatcher: $0, display: display, cursors: cursors, gestures: gestures, tablets: tablets,
        textInputs: textInputs,
        clipboards: clipboards, loop: loop
      )
    }
  }

  /// Gives the devices somewhere to send their events. There are none until then.
  func attach(_ dispatcher: InputDispatcher) {
    let context = makeContext(dispatcher)
    self.context = context
    for seat in seats { seat.update(context: context) }
  }

  func add(_ proxy: WlSeat, name: UInt32) {
    let seat = Seat(proxy: proxy, name: name)
    seats.append(seat)
    proxy.onEvent = { [unowned self, unowned seat] event in
      guard case .capabilities(let capabilities) = event else { return }
      seat.capabilities = capabilities
      if let context { seat.update(context: context) }
    }
  }

  func remove(name: UInt32) {
    guard let index = seats.firstIndex(where: { $0.name == name }) else { return }
    let seat = seats.remove(at: index)
    seat.capabilities = WlSeat.Capability(rawValue: 0)
    if let context { seat.update(context: context) }
    seat.tablets?.unplug()
    seat.proxy.release()
  }

  /// When a key will repeat or a scroll will have gone quiet, on the monotonic clock; infinity for never.
  var deadline: Double {
    seats.reduce(.infinity) { min($0, $1.keyboard?.repeatTime ?? .infinity, $1.pointer?.quietTime ?? .infinity) }
  }

  func showCursors() {
    for seat in seats {
      seat.pointer?.showCursor()
      seat.tablets?.showCursors()
    }
  }

  func showCaret(_ caret: Caret?) {
    for seat in seats { seat.textInput?.show(caret) }
  }

  /// Prepares the keymaps while idle, so that the first key press does not wait for them.
  func prepareKeymaps() {
    for seat in seats { seat.keyboard?.prepareKeymap() }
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
  var capabilities = WlSeat.Capability(rawValue: 0)
  /// A tablet computer has this even without a keyboard.
  private(set) var textInput: TextInput?
  private(set) var pointer: Pointer?
  private(set) var keyboard: Keyboard?
  private(set) var tablets: Tablets?
  private var touch: Touch?

  init(proxy: WlSeat, name: UInt32) {
    self.name = name
    self.proxy = proxy
  }

  func update(context: DeviceContext) {
    func update<Kind: Device>(_ device: inout Kind?, _ capability: WlSeat.Capability) {
      guard capabilities.contains(capability) != (device != nil) else { return }
      device?.unplug()
      device = device == nil ? Kind(seat: proxy, context: context) : nil
    }
    update(&pointer, .pointer)
    update(&keyboard, .keyboard)
    update(&touch, .touch)
    tablets = tablets ?? Tablets(seat: proxy, context: context)
    textInput = textInput ?? TextInput(seat: proxy, context: context)
  }
}

protocol Device: AnyObject {
  init(seat: WlSeat, context: DeviceContext)
  /// Cancels whatever it was doing, and releases its objects.
  func unplug()
}
