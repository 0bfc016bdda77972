/// Predicts the scrolling, so that a collection creates only the parts that can be seen.
extension Scroller {
  private static let prefetchStep: Double = 1 / 120
  /// Extra pixels on each side, as content that reverses direction can move beyond the sampled positions.
  private static let prefetchMargin: Double = 16

  /// The range of y in the content that a viewport of `height` will show, and the time until which that holds. The
  /// prediction stops after one viewport of scrolling or one second. `until` is `nil` if the scrolling ends sooner: the
  /// range then holds until the next event.
  func prefetchRange(height: Double) -> (span: ClosedRange<Double>, until: Double?) {
    var tops = (least: -contentTop, most: -contentTop)
    var ahead = self
    var until: Double?
    while ahead.isScrolling, until == nil {
      ahead.advance(to: ahead.moment.time + Self.prefetchStep)
      tops = (min(tops.least, -ahead.contentTop), max(tops.most, -ahead.contentTop))
      if tops.most - tops.least > height || ahead.moment.time > moment.time + 1 { until = ahead.moment.time }
    }
    let margin = isScrolling ? Self.prefetchMargin : 0
    // Content that is anchored at its end shows more of its start when the viewport grows.
    let above = max(overhang, 0) + (isAnchoredAtEnd ? max(height - viewport, 0) : 0)
    return (tops.least - above - margin...tops.most + height + margin, until)
  }

  /// Skips all but the end of a spring scroll of more than three viewports, whose middle would be too fast to see.
  mutating func skipFarWay() {
    let longest = 3 * max(viewport, 1)
    let target = motion.target
    guard case .spring(let spring) = motion.timing, abs(offset - target) > longest else { return }
    leap(to: target + Double(signOf: offset - target, magnitudeOf: longest / 2))
    motion.spring(to: target, by: spring, in: moment.context)
  }
}
