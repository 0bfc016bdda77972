extension Double {
  /// Where a fling from this position would stop. Use it to choose a target when a drag ends.
  ///
  /// `velocity` is in units a second, and `rate` is the fraction of the speed that is kept each millisecond. A list's
  /// rate is 0.998, which gives a distance of 0.499 s × `velocity`. With 0.99 the fling stops sooner.
  public func projected(by velocity: Double, rate: Double = 0.998) -> Double {
    let rate = rate.clamped(to: 0...0.999_999)
    return self + velocity / 1000 * rate / (1 - rate)
  }

  /// The nearest of `stops`, or this number if there is none.
  fileprivate func nearest(in stops: [Double]) -> Double { stops.min { abs($0 - self) < abs($1 - self) } ?? self }
}

extension Point {
  /// Where a fling from this point would stop. Use it to choose a target when a drag ends.
  ///
  /// `velocity` is in pixels a second, and `rate` is the fraction of the speed that is kept each millisecond.
  public func projected(by velocity: Point, rate: Double = 0.998) -> Point {
    Point(x.projected(by: velocity.x, rate: rate), y.projected(by: velocity.y, rate: rate))
  }

  /// The nearest of `stops`, or this point if there is none.
  fileprivate func nearest(in stops: [Point]) -> Point { stops.min { ($0 - self).length < ($1 - self).length } ?? self }
}

extension Motion {
  /// The softest spring of a coast to a stop, in seconds of response. It is the one that a free fling needs.
  private static let slowestCoastResponse: Double = 1.6
  private static let quickestCoastResponse: Double = 0.5

  /// Slows down as a flung list does, and comes to rest on the stop nearest to where that fling would end. Use it where
  /// a fling passes many stops, as on a picker wheel. `velocity` is in the motion's own units per second.
  ///
  /// A fling that is too fast for the last stop overshoots it by at most 0.03 s × `velocity`, and springs back. If the
  /// motion followed a drag that was cancelled, it returns to its former stop.
  public mutating func coast(velocity: Double, to stops: [Double], in context: Context) {
    let stop = landing(velocity: velocity).nearest(in: stops)
    var response = Self.quickestCoastResponse
    if velocity != 0, stop != value.nearest(in: stops) {
      // A critically damped spring never speeds up if ω ≤ 2 × velocity ÷ distance.
      response = (.pi * (stop - value) / velocity).clamped(to: response...Self.slowestCoastResponse)
    }
    spring(to: stop, by: Spring(response: response, dampingRatio: 1), velocity: velocity, in: context)
  }

  /// Springs to the stop nearest to where a fling at `velocity` would end. Call it when a drag is over. If the motion
  /// followed a drag that was cancelled, it returns to its former stop.
  ///
  /// The spring takes the same time for any distance, which suits a few stops, such as open and shut. For many stops,
  /// use ``coast(velocity:to:in:)``.
  public mutating func snap(to stops: [Double], by spring: Spring, velocity: Double, in context: Context) {
    self.spring(to: landing(velocity: velocity).nearest(in: stops), by: spring, velocity: velocity, in: context)
  }

  /// The place by which a stop is chosen.
  fileprivate func landing(velocity: Double) -> Double { targetAfterCancel ?? value.projected(by: velocity) }
}

extension MotionOf<Point> {
  /// Springs to the stop nearest to where a fling at `velocity` would end. Call it when a drag is over. If the motion
  /// followed a drag that was cancelled, it returns to its former stop.
  public mutating func snap(to stops: [Point], by spring: Spring, velocity: Point, in context: Context) {
    let landing = Point(components[0].landing(velocity: velocity.x), components[1].landing(velocity: velocity.y))
    self.spring(to: landing.nearest(in: stops), by: spring, velocity: velocity, in: context)
  }
}
