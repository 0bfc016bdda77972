/// The draggable knob of a slider or a toggle. It can be caught and thrown, and a rubber band resists at the ends.
struct Knob: Sendable {
  private static let spring = Spring(duration: 0.32, bounce: 0.2)
  private static let band = RubberBand(extent: 16)
  /// A release at or below this speed, in pixels per second, leaves the knob where it is.
  private static let slowestThrow: Double = 250

  /// How many pixels the knob travels from end to end.
  var length: Double = 1 { didSet { length = max(length.usableLength, 1) } }
  /// The position from 0 to 1, before the rubber band is applied. A drag can take it outside that range.
  private var place: Motion
  /// The value of `place` for a drag with no translation. It is `nil` unless the knob is being held.
  private var origin: Double?
  private var hasSetOut: Bool = false

  init(at place: Double) {
    self.place = Motion(place)
  }

  /// The displayed position: from 0 to 1, and a little beyond while the rubber band is stretched.
  var position: Double { Self.band.limit(place.value * length, to: 0...length) / length }
  var isAtRest: Bool { place.isAtRest }

  mutating func list(members: inout Members) {
    members.add(&place)
  }

  mutating func aim(at target: Double, in context: Context) {
    if origin == nil { place.aim(at: target, by: Self.spring, in: context) }
  }

  /// Begins a press. A press on the knob stops the knob. For a press beside the knob, pass its position from 0 to 1 as
  /// `pressed`; the knob goes there once the pointer moves.
  mutating func hold(pressed: Double? = nil) {
    if pressed == nil { place.jump(to: place.value) }
    origin = pressed ?? place.value
    hasSetOut = false
  }

  /// Follows a drag, and returns the position from 0 to 1 that the drag selects. At the release, this is where a throw
  /// would land. Returns `nil` until the pointer has moved, and for a cancelled drag.
  mutating func follow(_ drag: Drag, in context: Context) -> Double? {
    guard let origin, drag.phase != .cancelled, hasSetOut || drag.translation.x != 0 else { return nil }
    let wanted = origin + drag.translation.x / length
    if !hasSetOut { place.grab(at: origin, in: context) }
    hasSetOut = true
    place.follow(wanted)
    let isThrown = drag.isOver && abs(drag.velocity.x) > Self.slowestThrow
    return wanted.projected(by: isThrown ? drag.velocity.x / length : 0, rate: 0.99).clamped(to: 0...1)
  }

  mutating func release(to target: Double, after drag: Drag, in context: Context) {
    guard origin.take() != nil else { return }
    place.spring(to: target, by: Self.spring, velocity: hasSetOut ? drag.velocity.x / length : nil, in: context)
  }
}
