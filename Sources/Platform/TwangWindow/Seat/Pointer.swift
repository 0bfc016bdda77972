import TwangKit
import TwangSystem
import Wayland

/// A mouse or a touchpad.
final class Pointer: Device {
  /// The axis events of one `wl_pointer.frame`.
  private struct AxisFrame {
    var distance: Point = .zero
    /// Zero, not `nil`, from a fine wheel that is between two whole clicks.
    var clicks: Point?
    var source: WlPointer.AxisSource?
    var stamp: UInt32?
    var hasStopped: Bool = false
  }

  /// BTN_LEFT and BTN_RIGHT in linux/input-event-codes.h.
  private static let leftButton: UInt32 = 0x110
  private static let rightButton: UInt32 = 0x111
  private static let pixelsPerClick: Double = 64
  /// What libinput reports for one click of a usual wheel.
  private static let unitsPerClick: Double = 15
  private static let quietSpell: Double = 0.3

  /// The time at which a scroll counts as over, for a device that may never send a stop event.
  private(set) var quietTime: Double?
  private let proxy: WlPointer
  private let seat: WlSeat
  private let dispatcher: InputDispatcher
  private let cursor: Cursor
  private let hold: ZwpPointerGestureHoldV1?
  private let pinch: ZwpPointerGesturePinchV1?
  /// The current centre of a pinch.
  private var pinchSpot = SurfacePoint(point: .zero)
  private var isHolding: Bool = false
  /// How far a fine wheel has scrolled since its last whole click, in clicks.
  private var partialClicks: Point = .zero
  private var location = SurfacePoint(point: .zero)
  private var frame = AxisFrame()
  /// Whether the device has ever reported fingers lifting. If so, a pause does not end a scroll.
  private var reportsStops: Bool = false

  init(seat: WlSeat, context: DeviceContext) {
    self.seat = seat
    dispatcher = context.dispatcher
    proxy = seat.getPointer()
    cursor = Cursor(pointer: proxy, source: context.cursors)
    hold = context.gestures.flatMap { [proxy] in $0.version >= 3 ? $0.getHoldGesture(pointer: proxy) : nil }
    pinch = context.gestures?.getPinchGesture(pointer: proxy)
    proxy.onEvent = { [unowned self] in handle($0) }
    hold?.onEvent = { [unowned self] in handle($0) }
    pinch?.onEvent = { [unowned self] in handle($0) }
  }

  func unplug() {
    send(.cancel)
    cursor.destroy()
    hold?.destroy()
    pinch?.destroy()
    proxy.release()
  }

  func showCursor() {
    cursor.show(dispatcher.cursor(at: location), scale: dispatcher.scale)
  }

  func endScrollIfQuiet() {
    guard let quietTime, quietTime <= Clock.now else { return }
    self.quietTime = nil
    send(.scrollEnd)
  }

  private func handle(_ event: WlPointer.Event) {
    switch event {
    case .enter(let serial, let surface, let x, let y):
      location = SurfacePoint(surface: surface, point: Point(x, y))
      cursor.enter(serial: serial)
      send(.move(location))
    case .leave:
      cursor.leave()
      send(.cancel)
    case .motion(let stamp, let x, let y):
      location.point = Point(x, y)
      send(.move(location), stamp)
    case .button(let serial, let stamp, let button, .pressed)
    where button == Self.leftButton || button == Self.rightButton:
      send(.press(Press(location: location, seat: seat, serial: serial, isPrimary: button == Self.leftButton)), stamp)
    case .button(_, let stamp, Self.leftButton, .released):
      send(.release, stamp)
      // The pointer hovers again, wherever the drag has left it.
      send(.move(location), stamp)
    case .axis(let stamp, let axis, let value):
      frame.distance = frame.distance + Self.along(axis, value)
      frame.stamp = stamp
      // Frames came with version 5.
      if proxy.version < 5 { endFrame() }
    case .axisSource(let source): frame.source = source
    case .axisStop(let stamp, _):
      frame.hasStopped = true
      frame.stamp = stamp
    case .axisDiscrete(let axis, let clicks): frame.clicks = (frame.clicks ?? .zero) + Self.along(axis, Double(clicks))
    case .axisValue120(let axis, let value):
      frame.clicks = (frame.clicks ?? .zero) + Self.along(axis, Double(value) / 120)
    case .frame: endFrame()
    default: break
    }
  }

  private func handle(_ event: ZwpPointerGestureHoldV1.Event) {
    switch event {
    case .begin(_, let stamp, _, _):
      isHolding = true
      send(.hold(at: location), stamp)
    case .end(_, let stamp, _):
      if isHolding { send(.scrollEnd, stamp) }
      isHolding = false
    }
  }

  private func handle(_ event: ZwpPointerGesturePinchV1.Event) {
    switch event {
    case .begin(_, let stamp, _, _):
      pinchSpot = location
      send(.pinchBegin(pinchSpot), stamp)
    case .update(let stamp, let x, let y, let scale, _):
      pinchSpot.point = pinchSpot.point + Point(x, y)
      send(.pinch(pinchSpot, scale: scale), stamp)
    case .end(_, let stamp, let cancelled): send(.pinchEnd(isCancelled: cancelled != 0), stamp)
    }
  }

  /// The clicks of this frame. A whole click counts only for what the fractions before it have left.
  private func takeWheelTurn() -> Point {
    func wheelDistance(_ axis: WritableKeyPath<Point, Double>) -> Double {
      let whole = frame.clicks?[keyPath: axis] ?? 0
      guard whole != 0 else {
        let fraction = frame.distance[keyPath: axis] / Self.unitsPerClick
        partialClicks[keyPath: axis] += fraction
        return fraction
      }
      let rest = whole - partialClicks[keyPath: axis].clamped(to: min(whole, 0)...max(whole, 0))
      partialClicks[keyPath: axis] = 0
      return rest
    }
    return Point(wheelDistance(\.x), wheelDistance(\.y))
  }

  private func endFrame() {
    defer { frame = AxisFrame() }
    guard frame.stamp != nil else { return }
    if frame.source == .wheel || frame.source == .wheelTilt || frame.clicks != nil && frame.source != .finger {
      send(.wheel(takeWheelTurn() * Self.pixelsPerClick, at: location), frame.stamp)
    } else if frame.distance != .zero {
      isHolding = false
      // A stop that comes with movement is only for the other axis.
      send(.scroll(frame.distance, at: location), frame.stamp)
      quietTime = reportsStops && frame.source == .finger ? nil : Clock.now + Self.quietSpell
    } else if frame.hasStopped {
      reportsStops = true
      quietTime = nil
      send(.scrollEnd, frame.stamp)
    }
  }

  private func send(_ event: DeviceEvent, _ stamp: UInt32? = nil) {
    dispatcher.handle(event, from: self, stamp: stamp)
    showCursor()
  }

  private static func along(_ axis: WlPointer.Axis, _ value: Double) -> Point {
    axis == .horizontalScroll ? Point(value, 0) : Point(0, value)
  }
}
