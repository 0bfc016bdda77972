import TwangKit

/// Where the user's fingers and pointer are.
package struct Hand {
  /// One point during a drag, and two during a pinch.
  package var fingers: [Point] = []
  /// The pointer, while it hovers.
  package var pointer: Point?
}

/// Turns the devices' inputs into well-formed drags, taps and pinches, whatever order they come in.
package struct InputRouter {
  /// The offset from a pinch's midpoint at which a finger is first shown. The input gives only the midpoint and the
  /// scale.
  private static let fingerOffset = Point(18, -24)

  private var pan: DragRecognizer?
  private var pinch: PinchRecognizer?
  private var isHovering: Bool = false
  private(set) var pointer: Point?

  package init() {}

  /// Whether a drag or a pinch is under way.
  package var isHeld: Bool { pan != nil || pinch != nil }

  var hand: Hand {
    if let pinch = pinch?.pinch {
      return Hand(fingers: [-1, 1].map { pinch.location + Self.fingerOffset * ($0 * pinch.scale) })
    }
    return Hand(fingers: pan.map { [$0.drag.location] } ?? [], pointer: isHovering ? pointer : nil)
  }

  /// Where the pinch or the drag is, once it has moved.
  func sample(at time: Double) -> HandSample? {
    if let pinch = pinch?.pinch {
      return pinch.phase == .moved ? HandSample(time: time, location: pinch.location, scale: pinch.scale) : nil
    }
    return pan?.drag.phase == .moved ? pan.map { HandSample(time: time, location: $0.drag.location) } : nil
  }

  /// Moves the pinch or the drag to a resampled place, and returns that step. Velocities and the axis stay as they are.
  mutating func step(to sample: HandSample) -> Event? {
    pinch?.place(at: sample.location, scale: sample.scale)
    if let pinch { return .pinch(pinch.pinch) }
    pan?.place(at: sample.location)
    return step.first
  }

  private var isScrolling: Bool { pan?.drag.isByTouchpad == true }
  private var step: [Event] { pan.map { [.drag($0.drag)] } ?? [] }

  package mutating func events(for input: Input, at time: Double, in size: Size) -> [Event] {
    switch input {
    case .down(let point): return press(at: point, time: time)
    case .longPress(let point): return press(at: point, time: time) + [.longPress(point)]
    case .move(let point):
      pointer = point
      if pan == nil { return [.hover(point)] }
      return isScrolling ? [] : move(to: point, time: time)
    case .hover(let point):
      guard pan == nil else { return [] }
      pointer = point
      isHovering = true
      return [.hover(point)]
    case .leave:
      isHovering = false
      return [.hover(nil)]
    case .up: return isScrolling ? [] : release(time: time)
    case .scroll(let distance):
      guard pan == nil || isScrolling else { return [] }
      let opening = pan == nil ? begin(at: pointer ?? size.center, time: time, isByTouchpad: true) : []
      return opening + move(to: (pan?.drag.location ?? .zero) - distance, time: time)
    case .scrollEnd: return isScrolling ? release(time: time) : []
    case .pinch(let point, let scale): return movePinch(to: point, scale: scale, time: time)
    case .pinchEnd:
      pinch?.release(time: time)
      return pinch.take().map { [.pinch($0.pinch)] } ?? []
    case .cancel: return cancel()
    default: return []
    }
  }

  private mutating func press(at point: Point, time: Double) -> [Event] {
    pointer = point
    return cancel() + begin(at: point, time: time, isByTouchpad: false)
  }

  private mutating func begin(at point: Point, time: Double, isByTouchpad: Bool) -> [Event] {
    pan = DragRecognizer(pressAt: point, time: time, isByTouchpad: isByTouchpad)
    return step
  }

  private mutating func move(to point: Point, time: Double) -> [Event] {
    pan?.move(to: point, time: time)
    return step
  }

  private mutating func release(time: Double) -> [Event] {
    pan?.release(time: time)
    defer { pan = nil }
    guard let drag = pan?.drag, drag.endsInTap else { return step }
    return step + [.tap(drag.start)]
  }

  private mutating func movePinch(to point: Point, scale: Double, time: Double) -> [Event] {
    var recognizer = pinch ?? PinchRecognizer(at: point, time: time)
    var events: [Event] = pinch == nil ? [.pinch(recognizer.pinch)] : []
    if pinch != nil || scale != 1 {
      recognizer.move(to: point, scale: scale, time: time)
      events.append(.pinch(recognizer.pinch))
    }
    pinch = recognizer
    return events
  }

  private mutating func cancel() -> [Event] {
    pan?.cancel()
    defer { pan = nil }
    return step + (pinch.take().map { [.pinch($0.pinch.cancelled)] } ?? [])
  }
}
