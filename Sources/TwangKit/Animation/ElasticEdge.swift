/// An animated ``Wave``. It follows a drag, springs back on release, and can be grabbed again while it springs.
///
/// With reduced motion the edge stays flat, and the whole band is as thick as the peak would be.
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

  /// Starts following a drag. Pass the wave that you compute from the drag at its start. Any difference from the
  /// current shape fades out over 0.25 s, so the edge does not jump.
  public mutating func grab(at wave: Wave, in context: Context) {
    let wave = wave.adapted(to: context)
    if height.isAtRest, height.value == 0 { apex.jump(to: wave.apex) } else { apex.grab(at: wave.apex, in: context) }
    base.grab(at: wave.base, in: context)
    height.grab(at: wave.height, in: context)
  }

  /// Moves the edge to the `wave` that you compute from the drag. Call it for each move after ``grab(at:in:)``, whose
  /// difference goes on fading out. It tracks no velocity: pass the drag's speed to ``release(to:by:velocity:in:)``.
  public mutating func follow(_ wave: Wave, in context: Context) {
    let wave = wave.adapted(to: context)
    base.follow(wave.base)
    height.follow(wave.height)
    apex.follow(wave.apex)
  }

  /// Springs to a flat edge at `base`. Call it when the drag ends.
  ///
  /// `velocity` holds the speeds of the base and the height, in pixels a second. The apex stays where it is.
  public mutating func release(to base: Double, by spring: Spring, velocity: Wave? = nil, in context: Context) {
    let velocity = velocity?.adapted(to: context)
    self.base.spring(to: base, by: spring, velocity: velocity?.base, in: context)
    height.spring(to: 0, by: spring, velocity: velocity?.height, in: context)
    apex.jump(to: apex.value)
  }
}

extension Wave {
  /// Flattens the wave if the user asked for reduced motion.
  fileprivate func adapted(to context: Context) -> Wave {
    context.reducedMotion ? Wave(base: base + height, height: 0, apex: apex) : self
  }
}
