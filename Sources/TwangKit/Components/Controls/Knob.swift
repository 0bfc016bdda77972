/// What a hand moves along a slider or a toggle. It can be caught and thrown, and a rubber band holds it at the ends.
struct Knob: Sendable {
  private static let spring = Spring(duration: 0.32, bounce: 0.2)
  private static let band = RubberBand(extent: 16)
  /// A slower release, in pixels a second, leaves it just where it is.
  private static let slowestThrow: Double = 250

  /// How many pixels it travels from end to end.
  var length: Double = 1 { didSet { length = max(length.usableLength, 1) } }
  /// From 0 to 1 along its way, and beyond as far as the hand has gone.
  private var place: Motion
  /// The place that a hand which has not moved would give it.
  private var origin: Double?
  private var hasSetOut: Bool = false

  init(at place: Double) {
    self.place = Motion(place)
  }

  /// Where it shows.
  var position: Double { Self.band.limit(place.value * length, to: 0...length) / length }
  var isAtRest: Bool { place.isAtRest }

  mutating func list(members: inout Members) {
    members.add(&place)
  }

  mutating func aim(at target: Double, in context: Context) {
    if origin == nil { place.aim(at: target, by: Self.spring, in: context) }
  }

  /// Stops it for a press. If that is beside it, `pressed` says where, and it goes there once the hand moves.
  mutating func hold(pressed: Double? = nil) {
    if pressed == nil { place.jump(to: place.value) }
    origin = pressed ?? place.value
    hasSetOut = false
  }

  /// Follows a drag, and returns the place from 0 to 1 that it asks for: at its end, where a throw would land.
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
