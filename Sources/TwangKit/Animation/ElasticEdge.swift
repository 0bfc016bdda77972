/// A ``Wave`` in motion: it follows the hand, springs when let go, and can be caught on the way.
///
/// With reduced motion it stays flat, at the depth of the peak.
public struct ElasticEdge: Moving, Sendable {
  private var base: Motion
  private var height = Motion()
  private var apex = Motion()

  /// Creates a flat edge at rest.
  public init(base: Double) {
    self.base = Motion(base)
  }

  /// The shape now.
  public var wave: Wave { Wave(base: base.value, height: height.value, apex: apex.value) }
  /// Whether it has stopped moving.
  public var isAtRest: Bool { base.isAtRest && height.isAtRest && apex.isAtRest }

  /// Brings ``wave`` up to `time`.
  public mutating func advance(to time: Double) {
    base.advance(to: time)
    height.advance(to: time)
    apex.advance(to: time)
  }

  /// Catches the edge for a drag whose formula now gives `wave`. The difference fades in a quarter of a second.
  public mutating func grab(at wave: Wave, in context: Context) {
    let wave = wave.adapted(to: context)
    if height.isAtRest, height.value == 0 { apex.jump(to: wave.apex) } else { apex.grab(at: wave.apex, in: context) }
    base.grab(at: wave.base, in: context)
    height.grab(at: wave.height, in: context)
  }

  /// Moves with a drag's formula.
  public mutating func follow(_ wave: Wave, in context: Context) {
    let wave = wave.adapted(to: context)
    base.follow(wave.base)
    height.follow(wave.height)
    apex.follow(wave.apex)
  }

  /// Springs flat at `base`. `velocity` says how fast the base and the height were changing; the apex stays.
  public mutating func release(to base: Double, by spring: Spring, velocity: Wave? = nil, in context: Context) {
    let velocity = velocity?.adapted(to: context)
    self.base.spring(to: base, by: spring, velocity: velocity?.base, in: context)
    height.spring(to: 0, by: spring, velocity: velocity?.height, in: context)
    apex.jump(to: apex.value)
  }
}

extension Wave {
  fileprivate func adapted(to context: Context) -> Wave {
    context.reducedMotion ? Wave(base: base + height, height: 0, apex: apex) : self
  }
}
