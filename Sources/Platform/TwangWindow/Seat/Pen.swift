import TwangKit
import Wayland

/// A pen, an eraser or another tool of a graphics tablet. It acts as a pointer whose left button is the tool's tip.
final class Pen {
  /// BTN_STYLUS and BTN_STYLUS2 in linux/input-event-codes.h, which act as the right button.
  private static let barrelButtons: Set<UInt32> = [0x14B, 0x14C]
  /// BTN_LEFT and BTN_RIGHT, which a tablet's mouse has.
  private static let leftButton: UInt32 = 0x110
  private static let rightButton: UInt32 = 0x111

  var onRemoved: () -> Void = {}
  private let proxy: ZwpTabletToolV2
  private let seat: WlSeat
  private let dispatcher: InputDispatcher
  private let cursor: Cursor
  private var location = SurfacePoint(point: .zero)
  private var hasMoved: Bool = false
  /// The events of the current frame, besides its motion. Only the frame's end has a timestamp.
  private var pending: [ZwpTabletToolV2.Event] = []

  init(_ proxy: ZwpTabletToolV2, seat: WlSeat, context: DeviceContext) {
    self.proxy = proxy
    self.seat = seat
    dispatcher = context.dispatcher
    cursor = Cursor(tool: proxy, source: context.cursors)
    proxy.onEvent = { [unowned self] in handle($0) }
  }

  func unplug() {
    dispatcher.handle(.cancel, from: self, stamp: nil)
    cursor.destroy()
    proxy.destroy()
  }

  func showCursor() {
    cursor.show(dispatcher.cursor(at: location), scale: dispatcher.scale)
  }

  private func handle(_ event: ZwpTabletToolV2.Event) {
    switch event {
    case .proximityIn(let serial, _, let surface):
      location.surface = surface
      cursor.enter(serial: serial)
    case .motion(let x, let y):
      location.point = Point(x, y)
      hasMoved = true
    case .down, .up, .button, .proximityOut: pending.append(event)
    case .frame(let stamp): endFrame(stamp: stamp)
    case .removed: onRemoved()
    default: break
    }
  }

  private func endFrame(stamp: UInt32) {
    func send(_ event: DeviceEvent) { dispatcher.handle(event, from: self, stamp: stamp) }
    if hasMoved { send(.move(location)) }
    for event in pending {
      switch event {
      case .down(let serial), .button(let serial, Self.leftButton, .pressed):
        send(.press(Press(location: location, seat: seat, serial: serial)))
      case .button(let serial, let button, .pressed)
      where Self.barrelButtons.contains(button) || button == Self.rightButton:
        send(.press(Press(location: location, seat: seat, serial: serial, isPrimary: false)))
      case .up, .button(_, Self.leftButton, .released):
        send(.release)
        send(.move(location))
      case .proximityOut:
        cursor.leave()
        send(.cancel)
      default: break
      }
    }
    pending.removeAll()
    hasMoved = false
    showCursor()
  }
}
