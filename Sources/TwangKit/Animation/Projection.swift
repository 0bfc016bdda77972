extension Double {
  /// Where something at this place would stop if it were flung at `velocity`, and kept `rate` of its speed each
  /// millisecond. A list keeps 0.998, and so goes 0.499 s × the velocity further on. With 0.99 it stops sooner.
  public func projected(by velocity: Double, rate: Double = 0.998) -> Double {
    let rate = rate.clamped(to: 0...0.999_999)
    return self + velocity / 1000 * rate / (1 - rate)
  }

  /// The nearest of `stops`, or this number if there is none.
  public func nearest(in stops: [Double]) -> Double { stops.min { abs($0 - self) < abs($1 - self) } ?? self }
}

extension Point {
  /// Where something at this place would stop if it were flung at `velocity`, and kept `rate` of its speed each
  /// millisecond.
  public func projected(by velocity: Point, rate: Double = 0.998) -> Point {
    Point(x.projected(by: velocity.x, rate: rate), y.projected(by: velocity.y, rate: rate))
  }

  /// The nearest of `stops`, or this point if there is none.
  public func nearest(in stops: [Point]) -> Point { stops.min { ($0 - self).length < ($1 - self).length } ?? self }
}

extension Motion {
  /// Springs to the stop that is nearest to where a fling at `velocity` would take it.
  public mutating func snap(to stops: [Double], by spring: Spring, velocity: Double, in context: Context) {
    self.spring(to: value.projected(by: velocity).nearest(in: stops), by: spring, velocity: velocity, in: context)
  }
}

extension MotionOf<Point> {
  /// Springs to the stop that is nearest to where a fling at `velocity` would take it.
  public mutating func snap(to stops: [Point], by spring: Spring, velocity: Point, in context: Context) {
    self.spring(to: value.projected(by: velocity).nearest(in: stops), by: spring, velocity: velocity, in: context)
  }
}
